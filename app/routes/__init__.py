"""A module or a folder for each part of the site. Routes read the request and leave the work to others."""
