"""An item's revisions, and who wrote them."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session, defer

from app.accounts.models import Account
from app.core.errors import NotFound
from app.course import store
from app.course.documents import AnyDocument
from app.course.drafts import Working, save_draft
from app.course.models import Item, Revision

LISTED = 100


@dataclass(frozen=True)
class History:
    """One revision beside the one before it, and the list around them."""

    rows: Sequence[tuple[Revision, str | None]]  # each with its author's name
    chosen: Revision
    document: AnyDocument
    before: AnyDocument | None


def history_of(session: Session, item: Item, revision_id: int | None) -> History:
    revisions = store.revisions_of(item)
    newest_first = revisions.order_by(Revision.id.desc())
    up_to_it = newest_first.where(Revision.id <= revision_id) if revision_id else newest_first
    if not (pair := session.scalars(up_to_it.limit(2)).all()):
        raise NotFound
    newer = revisions.with_only_columns(Revision.id).where(Revision.id >= pair[0].id)
    top = session.scalars(newer.order_by(Revision.id).limit(LISTED // 2)).all()[-1]
    listed = newest_first.add_columns(Account.name).outerjoin(Account).options(defer(Revision.document))
    rows = session.execute(listed.where(Revision.id <= top).limit(LISTED)).all()
    before = store.document_of(item, pair[1]) if pair[1:] else None
    return History(rows, pair[0], store.document_of(item, pair[0]), before)


def restore(session: Session, current: Working, revision_id: int, author_id: int) -> None:
    """It becomes the draft, and the draft that it replaces stays in the history."""
    revision = session.scalar(store.revisions_of(current.item).where(Revision.id == revision_id))
    if revision is None:
        raise NotFound
    save_draft(session, current, store.document_of(current.item, revision), author_id)


def published_document(session: Session, item: Item) -> AnyDocument | None:
    revision = session.get(Revision, item.published_id) if item.published_id else None
    return store.document_of(item, revision) if revision else None
