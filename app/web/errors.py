"""Errors as the reader should see them: a page, a message in place, or JSON."""

from contextlib import suppress

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from app.core.addresses import Url
from app.core.errors import NotFound, Problem, SignInNeeded
from app.db.outages import Outage, outage_from
from app.web.context import RequestContext
from app.web.templating import macros


def problem_response(context: RequestContext, problem: Problem) -> Response:
    if context.request.scope["path"].startswith("/api/"):
        error = {"error": problem.message.plain(context.language), "field": problem.field}
        return JSONResponse(error | {"suggestions": problem.suggestions}, problem.status)
    if context.wants_fragment:
        # The header tells static/site/live.js that this is our message, and not some proxy's error page.
        message = macros(context.language, "components/messages.html").problem(problem)
        return context.html(message, problem.status, {"Sullam-Message": "true"})
    if isinstance(problem, SignInNeeded) and context.request.method == "GET":
        here = context.request.url.path + "?" * bool(context.request.url.query) + context.request.url.query
        return context.redirect(context.url(Url.SIGN_IN, next=here))
    return context.page("error.html", problem.status, problem=problem)


def install_error_handlers(app: FastAPI) -> None:
    database_errors = SQLAlchemyError, app.state.sullam.database.engine.dialect.loaded_dbapi.Error

    def handle(request: Request, error: Exception) -> Response:
        context, problem = RequestContext(request), _as_problem(error)
        error.add_note(f"In answer to {request.method} {request.url.path}")  # for the log: never the query
        if not isinstance(problem, Outage):
            with suppress(*database_errors):
                return problem_response(context, problem)
        context.treat_as_guest()
        return problem_response(context, problem)

    def handle_outage(request: Request, error: Exception) -> Response:
        if (outage := outage_from(error)) is None:
            raise error
        outage.report()
        return handle(request, outage)

    # What only `Exception` catches is raised again afterwards, and the server logs its traceback.
    for kind in (Problem, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, handle)
    for kind in (*database_errors, OSError):
        app.add_exception_handler(kind, handle_outage)


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case HTTPException(__cause__=OSError() as cause) if outage := outage_from(cause):
            return outage  # an upload that found no room
        case HTTPException(status_code=404):
            return NotFound()
        case HTTPException() | RequestValidationError():
            problem = Problem("The request could not be understood. Reload the page and try again.")
            problem.status = getattr(error, "status_code", 422)
        case _:
            problem = Problem("Something went wrong on our side. Try again in a moment.")
            problem.status = 500
    return problem
