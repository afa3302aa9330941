"""What every route needs: the request context, dependencies, middleware, templates and the page cache."""
