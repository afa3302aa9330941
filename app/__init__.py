"""The web application and the command line, in the layers that docs/architecture.md describes."""
