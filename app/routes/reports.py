from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy import select, update

from app.core.clock import now
from app.core.errors import NotFound, Problem
from app.course.drafts import working_where
from app.course.models import Item
from app.course.published import Page
from app.reports.models import Report
from app.web.context import IN_A_LANGUAGE, Context, Form, RequestContext, RowId
from app.web.guards import INSTRUCTORS_ONLY
from app.web.templating import macros

router = APIRouter(prefix=IN_A_LANGUAGE)
MAX_LENGTH = 2_000
LISTED = 200


@router.get("/report/{page_id}/{block_id}")
def report_form(page_id: str, block_id: str, visit: Context) -> Response:
    return _panel(visit, _page_with(visit, page_id, block_id), block_id)


@router.post("/report/{page_id}/{block_id}")
def report(page_id: str, block_id: str, visit: Context, form: Form) -> Response:
    page, text = _page_with(visit, page_id, block_id), form["text"].replace("\r\n", "\n").strip()
    try:
        if not 0 < len(text) <= MAX_LENGTH:
            raise Problem("Say what is wrong, in up to %(limit)s characters.", limit=f"{MAX_LENGTH:,}").at(
                "text"
            )
        visit.site.rates.count("reports by visitor", visit.identity.guest_token)
        visit.site.rates.count("reports by address", visit.address)
    except Problem as problem:
        if visit.wants_fragment:
            raise
        return _panel(visit, page, block_id, text, problem)
    with visit.site.database.writing() as session:
        said = {
            "learner_id": visit.identity.find_or_create(session),
            "page_id": page_id,
            "block_id": block_id,
        }
        if not session.scalar(select(Report.id).filter_by(**said, text=text, resolved_at=None)):
            session.add(Report(**said, text=text))
    return _panel(visit, page, block_id, sent=True)


@router.get("/studio/inbox", dependencies=INSTRUCTORS_ONLY)
def inbox(visit: Context) -> Response:
    """Open reports first. A reporter stays anonymous."""
    in_order = select(Report).order_by(Report.resolved_at.is_not(None), Report.id.desc())
    with visit.site.database.reading() as session:
        reports = session.scalars(in_order.limit(LISTED)).all()
        pages = working_where(session, Item.id.in_({found.page_id for found in reports}))
    return visit.page("reports/inbox.html", reports=reports, pages={page.item.id: page for page in pages})


@router.post("/studio/inbox/{report_id}", dependencies=INSTRUCTORS_ONLY)
def resolve(report_id: RowId, visit: Context, form: Form) -> Response:
    with visit.site.database.writing() as session:
        session.execute(
            update(Report).filter_by(id=report_id).values(resolved_at=None if form["reopen"] else now())
        )
    return visit.redirect(f"/{visit.language}/studio/inbox")


def _page_with(visit: RequestContext, page_id: str, block_id: str) -> Page:
    page = visit.site.course.current().pages.get(page_id)
    if page is None or block_id not in page.anchors:
        raise NotFound
    return page


def _panel(
    visit: RequestContext,
    page: Page,
    block_id: str,
    text: str = "",
    problem: Problem | None = None,
    *,
    sent: bool = False,
) -> Response:
    panel = macros(visit.language, "reports/panel.html").panel(page, block_id, text, problem, sent)
    if visit.wants_fragment:
        return visit.html(panel)
    return visit.page("reports/report.html", problem.status if problem else 200, panel=panel)
