"""Writing revisions and publishing them. Callers own the transaction."""

import hashlib
import json

from sqlalchemy import select, update
from sqlalchemy.orm import Session, aliased

from app.accounts.models import Account
from app.core.clock import now
from app.course.documents import DOCUMENT_TYPES, AnyDocument
from app.course.models import Address, Item, Revision
from app.db.base import Installation, Json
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
    revision = Revision(item_id=item.id, document=stored_form(document), author_id=author_id)
    session.add(revision)
    session.flush()
    return revision


def publish(item: Item, revision: Revision) -> None:
    revision.published_at = revision.published_at or now()
    item.published_id, item.draft_id, item.withheld = revision.id, None, False


def announce_change(session: Session) -> None:
    """Every worker compares this number on each request, so a change shows at once in all of them."""
    session.execute(update(Installation).values(course_version=Installation.course_version + 1))
    _remember_addresses(session)


def course_version(session: Session) -> int:
    return session.scalar(select(Installation.course_version)) or 0


def author_name(session: Session, revision: Revision) -> str | None:
    return session.scalar(select(Account.name).where(Account.id == revision.author_id))


def _remember_addresses(session: Session) -> None:
    parent = aliased(Item)
    shown = (Item.kind != "question") & Item.published_id.is_not(None) & Item.deleted_at.is_(None)
    rows = select(Item.id, parent.slug, Item.slug).outerjoin(parent, parent.id == Item.parent_id).where(shown)
    known = {address.path: address for address in session.scalars(select(Address))}
    for item_id, *slugs in session.execute(rows).all():
        address = known.setdefault(path := "/".join(filter(None, slugs)), Address(path=path))
        address.item_id = item_id
        session.add(address)
