from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import SECRET
from app.core.clock import now
from app.db.base import Base, Json


class Memory(Base):
    """How one learner stands with one question, exercise family or recap card."""

    __tablename__ = "memory"
    # A class's results are read from this index alone.
    __table_args__ = (
        Index("ix_memory_results", "learner_id", "key", "first_score", "last_score", "first_misconception"),
    )

    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)  # see app/study/items.py
    fsrs: Mapped[Json]
    due: Mapped[datetime]
    first_seen_at: Mapped[datetime]
    reviewed_at: Mapped[datetime]
    occasion: Mapped[str]  # a second try on one occasion is no evidence of memory
    last_score: Mapped[float]  # of the first try on that occasion
    best_score: Mapped[float]
    first_score: Mapped[float] = mapped_column(server_default="0")
    first_picked: Mapped[str] = mapped_column(server_default="")  # answers' ids, with spaces between
    first_misconception: Mapped[str | None]


class Exam(Base):
    __tablename__ = "exam"

    id: Mapped[str] = mapped_column(
        primary_key=True
    )  # from the form that starts it, so a double click makes one
    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), index=True)
    language: Mapped[str]
    paper: Mapped[Json]  # from each item's key to its page and its ticket, in order
    # An option's id could betray the key. Once the exam ends, these are among the attempts.
    responses: Mapped[Json] = mapped_column(default=dict, info=SECRET)
    started_at: Mapped[datetime] = mapped_column(default=now)
    ends_at: Mapped[datetime]
    finished_at: Mapped[datetime | None]
    score: Mapped[float | None]


class Note(Base):
    """A private note or bookmark on a block. It keeps the block's opening words, in case the block goes."""

    __tablename__ = "note"

    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), primary_key=True)
    page_id: Mapped[str] = mapped_column(ForeignKey("item.id"), primary_key=True)
    block_id: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str]
    excerpt: Mapped[str]
    updated_at: Mapped[datetime] = mapped_column(default=now, onupdate=now)
