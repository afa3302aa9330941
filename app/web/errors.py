"""Errors as the reader should see them: a page, a message in place, or JSON."""

import re
from contextlib import suppress

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from app.core.addresses import Url
from app.core.errors import MaybeYours, NotFound, Problem, SignInNeeded
from app.db.outages import Outage, outage_from
from app.web.context import RequestContext
from app.web.held import HeldRequest, address_of
from app.web.templating import macros
from app.web.views.accounts import entering_page


def problem_response(context: RequestContext, problem: Problem) -> Response:
    if context.request.scope["path"].startswith("/api/"):
        error = {"error": problem.message.plain(context.language), "field": problem.field}
        return JSONResponse(error | {"suggestions": problem.suggestions}, problem.status)
    if context.wants_fragment:
        # The header tells static/site/live.js that this is our message, and not some proxy's error page.
        message = macros(context.language, "components/messages.html").problem(problem)
        return context.html(message, problem.status, {"Sullam-Message": "true"})
    if isinstance(problem, SignInNeeded):
        return _ask_to_sign_in(context, problem)
    return context.page("error.html", problem.status, problem=problem)


def _ask_to_sign_in(context: RequestContext, problem: SignInNeeded) -> Response:
    request = context.request
    if request.method != "GET" or context.stamp.visitor:
        held = HeldRequest.of(request)
        back = re.sub("^https?://[^/]*", "", request.headers.get("referer", ""))
        form = {"next": back, "held": held.model_dump_json() if held else "null"}
        return entering_page(context, "sign-in", form, problem)
    if context.login_has_ended:
        context.set_login("")  # they have been told once, and may go on as a guest
    if isinstance(problem, MaybeYours):
        return entering_page(context, "sign-in", {"next": address_of(request)}, problem)
    return context.go_to(Url.SIGN_IN, next=address_of(request))


def error_response(request: Request, error: Exception) -> Response:
    if outage := outage_from(error):
        outage.report()
    context, problem = RequestContext(request), outage or _as_problem(error)
    error.add_note(f"In answer to {request.method} {request.url.path}")  # for the log: never the query
    if not isinstance(problem, Outage):
        with suppress(*_database_errors(request.app)):
            return problem_response(context, problem)
    context.treat_as_guest()
    return problem_response(context, problem)


def install_error_handlers(app: FastAPI) -> None:
    def handle_outage(request: Request, error: Exception) -> Response:
        if outage_from(error) is None:
            raise error
        return error_response(request, error)

    # What only `Exception` catches is raised again afterwards, and the server logs its traceback.
    for kind in (Problem, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, error_response)
    for fault in (*_database_errors(app), OSError):
        app.add_exception_handler(fault, handle_outage)


def _database_errors(app: FastAPI) -> tuple[type[Exception], ...]:
    return SQLAlchemyError, app.state.sullam.database.engine.dialect.loaded_dbapi.Error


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
