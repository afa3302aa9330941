"""Lectures, pages and questions share two tables, so drafts, history and deletion are written once."""

from datetime import datetime

from sqlalchemy import ForeignKey, ForeignKeyConstraint, String, false
from sqlalchemy.orm import Mapped, mapped_column

from app.core.clock import now
from app.course.documents import ItemKind
from app.db.base import Base, Json

FIRST_COURSE = 1  # every site has it; the shipped pages and the plain addresses are its


class Course(Base):
    __tablename__ = "course"

    id: Mapped[int] = mapped_column(primary_key=True)
    slug: Mapped[str] = mapped_column(unique=True)
    title: Mapped[Json]  # a Text
    version: Mapped[int] = mapped_column(default=0)  # raised by every change that readers can see


def course_lock(course_id: int) -> str:
    """For `Database.writing`: names which items the course has, where they stand, and what is published."""
    return f"course {course_id}"


def refers_to_item(column: str) -> ForeignKeyConstraint:
    """An item's id is unique only within its course, so that two courses can begin as copies."""
    return ForeignKeyConstraint([column, "course_id"], ["item.id", "item.course_id"])


class Item(Base):
    __tablename__ = "item"
    __table_args__ = (refers_to_item("parent_id"),)

    id: Mapped[str] = mapped_column(primary_key=True)  # permanent, whatever happens to slug and position
    course_id: Mapped[int] = mapped_column(ForeignKey("course.id"), primary_key=True)
    kind: Mapped[ItemKind] = mapped_column(String)
    parent_id: Mapped[str | None] = mapped_column(index=True)
    position: Mapped[int]  # the number that readers see; there may be gaps
    slug: Mapped[str]
    draft_id: Mapped[int | None] = mapped_column(ForeignKey("revision.id", use_alter=True))
    published_id: Mapped[int | None] = mapped_column(ForeignKey("revision.id", use_alter=True))
    deleted_at: Mapped[datetime | None]
    withheld: Mapped[bool] = mapped_column(server_default=false())  # unpublished on purpose
    source: Mapped[str | None]  # the file last imported, which an export gives back while it is still true
    shipped_hash: Mapped[str | None]  # of the document that a release last put here
    shipped_place: Mapped[str | None]  # and where it put it


class Revision(Base):
    """A document as it stood. It never changes, and its id is never used again, so it can key any cache."""

    __tablename__ = "revision"
    __table_args__ = (refers_to_item("item_id"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int]
    item_id: Mapped[str] = mapped_column(index=True)
    document: Mapped[Json]
    created_at: Mapped[datetime] = mapped_column(default=now)
    published_at: Mapped[datetime | None]  # None if no reader was ever shown it
    author_id: Mapped[int | None] = mapped_column(ForeignKey("account.id", ondelete="SET NULL"), index=True)
    from_files: Mapped[bool] = mapped_column(server_default=false())  # imported or shipped, not typed here


class EditorSave(Base):
    """The last form that one of the studio's editors saved."""

    __tablename__ = "editor_save"

    key: Mapped[str] = mapped_column(primary_key=True)
    edits: Mapped[int]
    fields: Mapped[Json]
    saved_at: Mapped[datetime] = mapped_column(index=True)


class KnownAddress(Base):
    """Every address that a lecture or a page has had, so that old links keep working."""

    __tablename__ = "address"
    __table_args__ = (refers_to_item("item_id"),)

    course_id: Mapped[int] = mapped_column(primary_key=True)
    path: Mapped[str] = mapped_column(primary_key=True)  # `n-grams`, or `n-grams/kneser-ney`
    item_id: Mapped[str]


class Media(Base):
    __tablename__ = "media"

    course_id: Mapped[int] = mapped_column(ForeignKey("course.id"), primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    media_type: Mapped[str]
    content: Mapped[bytes]
    as_imported: Mapped[bytes | None] = mapped_column(deferred=True)  # never served
