"""The things that several routes show, as HTML."""
