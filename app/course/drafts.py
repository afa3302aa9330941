"""Items as instructors see them: the draft where there is one, and otherwise what is published."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from rapidfuzz.distance import Postfix, Prefix
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from app.core.clock import now
from app.core.errors import NotFound
from app.course import store
from app.course.documents import AnyDocument, PageDocument
from app.course.files import Entry
from app.course.models import Item, Revision, course_lock
from app.course.naming import name_of
from app.db.base import Json
from app.db.database import Database
from app.text.bilingual import Text

LISTED_AT_ONCE = 200
_SITTING = timedelta(minutes=5)
_A_FEW_WORDS = 40


@dataclass(frozen=True)
class Working:
    item: Item
    revision: Revision

    @cached_property
    def document(self) -> AnyDocument:
        return store.document_of(self.item, self.revision)

    @property
    def name(self) -> Text:
        return name_of(self.document)

    @property
    def entry(self) -> Entry:
        item = self.item
        return Entry(item.id, item.kind, item.parent_id, item.position, item.slug, self.document)

    @property
    def state(self) -> str:
        if self.item.deleted_at:
            return "deleted"
        if self.item.published_id is None:
            return "withheld" if self.item.withheld else "new"
        return "changed" if self.item.draft_id else "published"


@dataclass(frozen=True)
class Stretch:
    first_id: str
    first: int
    last: int
    is_shown: bool


def working_where(session: Session, course_id: int, *conditions: ColumnElement[bool]) -> list[Working]:
    """In order, the deleted ones included."""
    rows = select(Item, Revision).join(
        Revision, Revision.id == func.coalesce(Item.draft_id, Item.published_id)
    )
    return [
        Working(*row)
        for row in session.execute(
            rows.where(Item.course_id == course_id, *conditions).order_by(Item.position, Item.id)
        )
    ]


def children_around(session: Session, parent: Item, child_id: str) -> tuple[list[Working], list[Stretch]]:
    """The stretch of a long list that holds this child, or else the first, and all the stretches."""
    of_parent = select(Item.id, Item.position).filter_by(course_id=parent.course_id, parent_id=parent.id)
    rows = session.execute(of_parent.order_by(Item.position, Item.id)).all()
    chunks = [rows[start : start + LISTED_AT_ONCE] for start in range(0, len(rows), LISTED_AT_ONCE)]
    shown = next((c for c in chunks if any(row.id == child_id for row in c)), chunks[0] if chunks else [])
    stretches = [Stretch(c[0].id, c[0].position, c[-1].position, c is shown) for c in chunks]
    return working_where(session, parent.course_id, Item.id.in_([row.id for row in shown])), stretches


def working(session: Session, course_id: int, item_id: str) -> Working:
    if found := working_where(session, course_id, Item.id == item_id):
        return found[0]
    raise NotFound


def live_children(session: Session, parent: Item) -> list[Working]:
    return working_where(session, parent.course_id, Item.parent_id == parent.id, Item.deleted_at.is_(None))


def pages_with_drafted_questions(session: Session, course_id: int) -> set[str | None]:
    drafted = Item.draft_id.is_not(None) & Item.deleted_at.is_(None) & ~Item.withheld
    questions = select(Item.parent_id).filter_by(course_id=course_id, kind="question")
    return set(session.scalars(questions.where(drafted)))


@contextmanager
def editing(
    database: Database, course_id: int, item_id: str, *locks: str
) -> Iterator[tuple[Session, Working]]:
    """A transaction on one item's draft. Edits of other items run beside it."""
    with database.writing(f"item {course_id} {item_id}", *locks, read=[course_lock(course_id)]) as session:
        yield session, working(session, course_id, item_id)


def lineage(session: Session, current: Working) -> list[Working]:
    """From the lecture down to the item itself."""
    parent_id = current.item.parent_id
    return [
        *(lineage(session, working(session, current.item.course_id, parent_id)) if parent_id else ()),
        current,
    ]


def page_around(session: Session, current: Working) -> PageDocument | None:
    """The page that it is, or is on."""
    documents = (around.document for around in lineage(session, current))
    return next((document for document in documents if isinstance(document, PageDocument)), None)


def save_draft(
    session: Session, current: Working, document: AnyDocument, author_id: int | None, *, typing: bool = False
) -> Working:
    """While someone is `typing`, each save takes the place of their last, unless that would lose words."""
    item, last, stored = current.item, current.revision, store.stored_form(document)
    if stored == last.document:
        return current
    published = session.get(Revision, item.published_id) if item.published_id else None
    if published and published.document == stored:
        item.draft_id = None
        return Working(item, published)
    revision = store.add_revision(session, item, document, author_id)
    item.draft_id = revision.id
    same_sitting = (
        last.author_id == author_id and not last.published_at and now() - last.created_at < _SITTING
    )
    if typing and same_sitting and _keeps_the_words(last.document, stored):
        revision.created_at = last.created_at
        session.flush()
        session.delete(last)
    return Working(item, revision)


def _keeps_the_words(old: Json | list[Json] | str, new: object) -> bool:
    """Whether `new` is `old` with things added, and at most a few words taken out of any one text."""
    if old == new:
        return True
    if isinstance(old, dict):
        inner = new if isinstance(new, dict) else {}
        return all(
            _keeps_the_words(v, inner.get(k, "")) for k, v in old.items() if not k.endswith("_matches")
        )
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(_keeps_the_words, old, new))
    if not isinstance(old, str):
        return True
    # Only its two ends count: the scattered letters of a short text can be found in any long one.
    start = Prefix.similarity(old, text := str(new))
    return len(old) - start - Postfix.similarity(old[start:], text[start:]) <= _A_FEW_WORDS
