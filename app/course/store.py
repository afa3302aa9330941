"""Writing revisions and publishing them. Callers own the transaction."""

import hashlib
import json

from sqlalchemy import Select, select, update
from sqlalchemy.orm import Session, aliased

from app.accounts.models import Account
from app.core.clock import now
from app.course.documents import DOCUMENT_TYPES, AnyDocument
from app.course.files import Entry
from app.course.models import Course, Item, KnownAddress, Revision
from app.db.base import Json
from app.text.bilingual import Document


def stored_form(document: Document) -> Json:
    """Defaults are left out, so a later release can add a field without changing any document's hash."""
    return document.model_dump(mode="json", exclude_defaults=True)


def digest(stored: Json) -> str:
    return hashlib.sha256(json.dumps(stored, sort_keys=True).encode()).hexdigest()


def document_of(item: Item, revision: Revision) -> AnyDocument:
    return DOCUMENT_TYPES[item.kind].model_validate(revision.document)


def add_revision(
    session: Session, item: Item, document: AnyDocument, author_id: int | None = None
) -> Revision:
    revision = Revision(
        course_id=item.course_id, item_id=item.id, document=stored_form(document), author_id=author_id
    )
    session.add(revision)
    session.flush()
    return revision


def publish(item: Item, revision: Revision) -> None:
    revision.published_at = revision.published_at or now()
    item.published_id, item.draft_id, item.withheld = revision.id, None, False


def publish_from_files(
    session: Session, item: Item, document: AnyDocument, author_id: int | None = None
) -> None:
    revision = add_revision(session, item, document, author_id)
    revision.from_files = True
    publish(item, revision)


def announce_change(session: Session, course_id: int) -> None:
    """Every worker compares this number on each request, so a change shows at once in all of them."""
    session.execute(update(Course).filter_by(id=course_id).values(version=Course.version + 1))
    _remember_addresses(session, course_id)


def course_version(session: Session, course_id: int) -> int:
    return session.scalars(select(Course.version).filter_by(id=course_id)).one()


def items_of(session: Session, course_id: int) -> dict[str, Item]:
    """By id, the deleted ones included."""
    return {item.id: item for item in session.scalars(select(Item).filter_by(course_id=course_id))}


def revisions_of(item: Item) -> Select[Revision]:
    return select(Revision).where(Revision.course_id == item.course_id, Revision.item_id == item.id)


def item_once_at(session: Session, course_id: int, path: str) -> str | None:
    address = session.get(KnownAddress, (course_id, path))
    return address.item_id if address else None


def known_addresses(session: Session, course_id: int) -> dict[str, str]:
    """From each path to the id of the item that last had it."""
    return {
        it.path: it.item_id for it in session.scalars(select(KnownAddress).filter_by(course_id=course_id))
    }


def place_of(item: Item | Entry) -> str:
    return f"{item.parent_id}/{item.position}/{item.slug}"


def author_name(session: Session, revision: Revision) -> str | None:
    return session.scalar(select(Account.name).where(Account.id == revision.author_id))


def _remember_addresses(session: Session, course_id: int) -> None:
    parent = aliased(Item)
    shown = (Item.kind != "question") & Item.published_id.is_not(None) & Item.deleted_at.is_(None)
    rows = (
        select(Item.id, parent.slug, Item.slug)
        .outerjoin(parent, (parent.id == Item.parent_id) & (parent.course_id == course_id))
        .where(Item.course_id == course_id, shown)
    )
    known = {it.path: it for it in session.scalars(select(KnownAddress).filter_by(course_id=course_id))}
    for item_id, *slugs in session.execute(rows).all():
        path = "/".join(filter(None, slugs))
        address = known.setdefault(path, KnownAddress(course_id=course_id, path=path))
        address.item_id = item_id
        session.add(address)
