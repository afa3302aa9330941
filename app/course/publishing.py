"""Publishing a draft, with all that goes out with it."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, false, func, select
from sqlalchemy.orm import Session, aliased

from app.accounts.models import Account
from app.course import store
from app.course.drafts import Working, lineage, working_where
from app.course.models import Item, Revision


def going_out_with(session: Session, current: Working) -> list[Working]:
    """A page takes its questions' drafts along, and its lecture if no reader has seen that yet."""
    return [current] * bool(current.item.draft_id) + working_where(
        session, current.item.course_id, _taken_along(current.item)
    )


def count_going_out_with(session: Session, current: Working) -> int:
    """Without reading them: each save asks, and a page may have thousands."""
    others = session.scalar(select(func.count()).where(_taken_along(current.item)).select_from(Item)) or 0
    return bool(current.item.draft_id) + others


def _taken_along(item: Item) -> ColumnElement[bool]:
    if item.kind != "page":
        return false()
    questions = (Item.parent_id == item.id) & Item.deleted_at.is_(None)
    new_lecture = (Item.id == item.parent_id) & Item.published_id.is_(None)
    return (
        (Item.course_id == item.course_id)
        & (questions | new_lecture)
        & Item.draft_id.is_not(None)
        & ~Item.withheld
    )


def hidden_by(session: Session, current: Working) -> Working | None:
    """The lecture or page around it that keeps it from readers, whatever its own state."""
    hiding = {"deleted", "withheld"} | ({"new"} if current.item.kind == "question" else set())
    return next((around for around in lineage(session, current)[:-1] if around.state in hiding), None)


def other_authors(session: Session, course_id: int, drafts: Sequence[Working], account_id: int) -> list[str]:
    """Who else has written in these since they were last published, if they ever were."""
    shown = aliased(Revision)
    last_shown = select(func.max(shown.id)).where(
        shown.course_id == Revision.course_id,
        shown.item_id == Revision.item_id,
        shown.published_at.is_not(None),
    )
    authors = select(Account.name).join(Revision, Revision.author_id == Account.id)
    chosen = Revision.item_id.in_([draft.item.id for draft in drafts]) & (
        Revision.id > func.coalesce(last_shown.scalar_subquery(), 0)
    )
    return list(
        session.scalars(
            authors.where(Revision.course_id == course_id, chosen, Account.id != account_id).distinct()
        )
    )


def fingerprint(drafts: Sequence[Working]) -> str:
    """Tells whether these are still the drafts that someone reviewed."""
    return store.digest({draft.item.id: draft.revision.id for draft in drafts})[:20]


def publish(session: Session, course_id: int, drafts: Sequence[Working]) -> None:
    for draft in drafts:
        store.publish(draft.item, draft.revision)
    store.announce_change(session, course_id)
