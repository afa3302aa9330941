"""Reviewing and publishing drafts, looking back, and the translation board."""

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy import select
from sqlalchemy.orm import Session, defer

from app.accounts.models import Account
from app.core.errors import NotFound, Problem
from app.course import store
from app.course.documents import AnyDocument
from app.course.drafts import Working, lineage, save_draft, working
from app.course.models import Item, Revision
from app.course.texts import texts_of, with_flags
from app.demos.training.requests import request_pretraining
from app.studio import publishing, translation
from app.studio.differences import differences
from app.studio.parts import OWN_FIELDS, mark_of
from app.web.context import Context, Form, RequestContext, RowId
from app.web.guards import Instructor
from app.web.views.studio import item_url

router = APIRouter()
LISTED = 100


@router.get("/item/{item_id}/changes")
def review(item_id: str, visit: Context, author: Instructor) -> Response:
    return _review(visit, item_id, author.id)


@router.post("/item/{item_id}/publish")
def publish(item_id: str, visit: Context, author: Instructor, form: Form) -> Response:
    """Goes by way of the review if a check fails or a colleague has written in it, unless that was `seen`."""
    site = visit.site
    with site.database.reading() as session:
        drafts = publishing.going_out_with(session, working(session, item_id))
        colleagues = publishing.other_authors(session, drafts, author.id)
    is_seen = form["seen"] == _mark(drafts)
    if not is_seen and (
        colleagues or publishing.findings_in(drafts, site.course.current(), site.library.shelf())
    ):
        return visit.redirect(item_url(visit, item_id) + "/changes")
    with site.database.writing() as session:
        current = working(session, item_id)
        checked, drafts = drafts, publishing.going_out_with(session, current)
        if _mark(drafts) != _mark(checked):
            return visit.redirect(item_url(visit, item_id) + "/changes")
        publishing.publish(session, drafts)
    request_pretraining(site.jobs, site.settings)
    if page := site.course.current().pages.get(item_id):
        anchor = (
            f"#{form['block']}" if any(block.id == form["block"] for block in page.document.blocks) else ""
        )
        return visit.redirect(page.url(visit.language) + anchor)
    return visit.redirect(item_url(visit, current.item.parent_id, focus=f"open-{item_id}"))


@router.get("/item/{item_id}/history")
def history(item_id: str, visit: Context, revision: RowId = 0) -> Response:
    """One revision beside the one before it, and the list around them."""
    of_item = select(Revision).where(Revision.item_id == item_id).order_by(Revision.id.desc())
    with visit.site.database.reading() as session:
        current = working(session, item_id)
        pair = session.scalars(of_item.where(Revision.id <= (revision or 2**31 - 1)).limit(2)).all()
        if not pair:
            raise NotFound
        newer = of_item.with_only_columns(Revision.id).where(Revision.id >= pair[0].id).order_by(None)
        top = session.scalars(newer.order_by(Revision.id).limit(LISTED // 2)).all()[-1]
        listed = of_item.add_columns(Account.name).outerjoin(Account).options(defer(Revision.document))
        rows = session.execute(listed.where(Revision.id <= top).limit(LISTED)).all()
        trail = lineage(session, current)
    chosen, before = (
        store.document_of(current.item, found) if found else None for found in (*pair, None)[:2]
    )
    context = {"rows": rows, "chosen": pair[0], "changes": differences(before, chosen), "document": chosen}
    return visit.page("studio/history.html", current=current, trail=trail, before=before, **context)


@router.post("/item/{item_id}/history/{revision_id}")
def restore(item_id: str, revision_id: RowId, visit: Context, author: Instructor) -> Response:
    """It becomes the draft, and the draft that it replaces stays in the history."""
    with visit.site.database.writing() as session:
        current, revision = working(session, item_id), session.get(Revision, revision_id)
        if revision is None or revision.item_id != item_id:
            raise NotFound
        save_draft(session, current, store.document_of(current.item, revision), author.id)
    return visit.redirect(item_url(visit, item_id))


@router.get("/translation")
def board(visit: Context) -> Response:
    with visit.site.database.reading() as session:
        tasks = list(translation.tasks(session))
    return visit.page("studio/translation.html", tasks=tasks[:LISTED], total=len(tasks), mark_of=mark_of)


@router.post("/item/{item_id}/agrees")
def confirm_translation(item_id: str, visit: Context, author: Instructor, form: Form) -> Response:
    with visit.site.database.writing() as session:
        current = working(session, item_id)
        if mark_of(texts_of(current.document).get(form["path"])) != form["mark"]:
            raise Problem("This text has changed since the page was shown. Reload the page and try again.")
        was_published = current.state == "published"
        current = save_draft(
            session, current, with_flags(current.document, current.document, [form["path"]]), author.id
        )
        if was_published:  # no word changes, so there is nothing to review
            publishing.publish(session, [current])
    return visit.redirect(f"/{visit.language}/studio/translation")


def _review(visit: RequestContext, item_id: str, account_id: int) -> Response:
    with visit.site.database.reading() as session:
        current = working(session, item_id)
        drafts = publishing.going_out_with(session, current)
        before = [_published(session, draft.item) for draft in drafts[:LISTED]]
        colleagues, trail = publishing.other_authors(session, drafts, account_id), lineage(session, current)
    return visit.page(
        "studio/review.html",
        current=current,
        trail=trail,
        changes=[
            (new, old, differences(old, new.document)) for new, old in zip(drafts, before, strict=False)
        ],
        unlisted=len(drafts) - len(before),
        findings=publishing.findings_in(drafts, visit.site.course.current(), visit.site.library.shelf()),
        colleagues=colleagues,
        seen=_mark(drafts),
        own_fields=OWN_FIELDS,
    )


def _published(session: Session, item: Item) -> AnyDocument | None:
    return (
        store.document_of(item, session.get_one(Revision, item.published_id)) if item.published_id else None
    )


def _mark(drafts: list[Working]) -> str:
    return store.digest({draft.item.id: draft.revision.id for draft in drafts})[:20]
