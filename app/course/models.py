"""Lectures, pages and questions share two tables, so drafts, history and deletion are written once."""

from datetime import datetime

from sqlalchemy import ForeignKey, String, false
from sqlalchemy.orm import Mapped, mapped_column

from app.core.clock import now
from app.course.documents import ItemKind
from app.db.base import Base, Json


class Item(Base):
    __tablename__ = "item"

    id: Mapped[str] = mapped_column(primary_key=True)  # permanent, whatever happens to slug and position
    kind: Mapped[ItemKind] = mapped_column(String)
    parent_id: Mapped[str | None] = mapped_column(ForeignKey("item.id"), index=True)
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
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    item_id: Mapped[str] = mapped_column(ForeignKey("item.id"), index=True)
    document: Mapped[Json]
    created_at: Mapped[datetime] = mapped_column(default=now)
    published_at: Mapped[datetime | None]  # None if no reader was ever shown it
    author_id: Mapped[int | None] = mapped_column(ForeignKey("account.id", ondelete="SET NULL"), index=True)


class Address(Base):
    """Every address that a lecture or a page has had, so that old links keep working."""

    __tablename__ = "address"

    path: Mapped[str] = mapped_column(primary_key=True)  # `n-grams`, or `n-grams/kneser-ney`
    item_id: Mapped[str] = mapped_column(ForeignKey("item.id"))


class Media(Base):
    __tablename__ = "media"

    name: Mapped[str] = mapped_column(primary_key=True)
    media_type: Mapped[str]
    content: Mapped[bytes]
    as_imported: Mapped[bytes | None] = mapped_column(deferred=True)  # never served
