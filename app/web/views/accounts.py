"""The form for signing in, and those for the other ways into an account."""

from fastapi.responses import Response

from app.classes.guests import work_of
from app.core.errors import Problem
from app.web.context import RequestContext


def entering_page(
    context: RequestContext, way: str, form: dict[str, str], problem: Problem | None = None
) -> Response:
    with context.state.database.reading() as session:
        guest_id = context.guest.find(session)
        guest_work = work_of(session, guest_id) if guest_id else None
    status = problem.status if problem else 200
    return context.page(
        "accounts/enter.html", status, way=way, form=form, problem=problem, guest_work=guest_work
    )
