"""Making, ordering, moving, withdrawing and deleting items. These take effect at once, without a draft."""

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from app.core.clock import now
from app.core.errors import NotFound, Problem
from app.course import store
from app.course.documents import AnyDocument, ItemKind, QuestionDocument
from app.course.ids import new_id, slug_of
from app.course.models import Item

MAX_NUMBER = 9_000
CHILD_KIND: dict[ItemKind | None, ItemKind] = {None: "lecture", "lecture": "page", "page": "question"}


def create(
    session: Session, course_id: int, parent: Item | None, document: AnyDocument, author_id: int | None
) -> Item:
    kind = CHILD_KIND[parent.kind if parent else None]
    item = Item(
        id=new_id(kind), course_id=course_id, kind=kind, parent_id=parent.id if parent else None, slug=""
    )
    if not isinstance(document, QuestionDocument):
        item.slug = slug_of(document.title.en) or item.id
    item.position = after_the_last(session, item)
    make_place(session, item)
    session.add(item)
    session.flush()
    item.draft_id = store.add_revision(session, item, document, author_id).id
    return item


def swap_with_neighbour(session: Session, item: Item, *, later: bool) -> None:
    order = sorted([item, *_siblings(session, item)], key=lambda other: (other.position, other.id))
    index = order.index(item) + (1 if later else -1)
    if 0 <= index < len(order):
        item.position, order[index].position = order[index].position, item.position
        make_place(session, item)


def relocate(session: Session, item: Item, parent_id: str | None, number: int, slug: str) -> None:
    if parent_id != item.parent_id:
        parent = session.get(Item, (parent_id or "", item.course_id))
        if parent is None or CHILD_KIND.get(parent.kind) != item.kind or parent.deleted_at:
            raise NotFound
        item.parent_id = parent_id
        number = after_the_last(session, item) if number == item.position else number
    else:
        _close_up(session, item, number)
    if item.kind != "question":
        if not (slug := slug_of(slug)):
            raise Problem("Use Latin letters, digits and hyphens here.").at("slug")
        if any(other.slug == slug for other in _siblings(session, item)):
            raise Problem("The address “%(slug)s” is in use there. Choose another.", slug=slug).at("slug")
        item.slug = slug
    item.position = number
    make_place(session, item)


def unpublish(item: Item) -> None:
    item.draft_id, item.published_id, item.withheld = item.draft_id or item.published_id, None, True


def delete(item: Item) -> None:
    item.deleted_at = item.deleted_at or now()


def restore(session: Session, item: Item) -> None:
    item.deleted_at = None
    if (item.shipped_hash or "").startswith("retired"):
        item.shipped_hash = None  # a release dropped it, and an instructor has adopted it
    make_place(session, item)


def make_place(session: Session, item: Item) -> None:
    """Siblings with its number move on by one, as far as the first gap. It gives way on the address."""
    siblings = _siblings(session, item)
    wanted = item.position
    for other in siblings:
        if item.position <= other.position <= wanted:
            other.position = wanted = wanted + 1
    taken = {other.slug for other in siblings}
    stem, suffix = item.slug[:56], 1
    while item.slug and item.slug in taken:
        item.slug = f"{stem}-{(suffix := suffix + 1)}"


def _close_up(session: Session, item: Item, number: int) -> None:
    """Frees a later number for the item: the siblings that it passes move back, as far as the first gap."""
    for other in reversed(_siblings(session, item)):
        if item.position < other.position == number:
            other.position = number = number - 1


def _siblings(session: Session, item: Item) -> list[Item]:
    return list(session.scalars(select(Item).where(*_beside(item)).order_by(Item.position, Item.id)))


def after_the_last(session: Session, item: Item) -> int:
    return (session.scalar(select(func.max(Item.position)).where(*_beside(item))) or 0) + 1


def _beside(item: Item) -> tuple[ColumnElement[bool], ...]:
    same_parent = (Item.course_id == item.course_id) & (Item.parent_id == item.parent_id)
    return same_parent, Item.id != item.id, Item.deleted_at.is_(None)
