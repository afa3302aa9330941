from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from app.core.clock import now
from app.course.models import refers_to_item
from app.db.base import Base, Json


class Memory(Base):
    """How one learner stands with one subject. It is a cache, made from the marks in memories.py."""

    __tablename__ = "memory"
    # A class's results are read from this index alone.
    __table_args__ = (
        Index(
            "ix_memory_results",
            *("learner_id", "course_id", "subject", "first_score", "last_score"),
            *("first_misconception", "first_picked"),
        ),
    )

    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("course.id"), primary_key=True)
    subject: Mapped[str] = mapped_column(primary_key=True)
    fsrs: Mapped[Json]
    due: Mapped[datetime]
    first_seen_at: Mapped[datetime]
    reviewed_at: Mapped[datetime]
    occasion: Mapped[str]  # a second try on one occasion is no evidence of memory
    last_score: Mapped[float]  # of the first try on that occasion
    best_score: Mapped[float]
    first_score: Mapped[float]
    first_picked: Mapped[str]
    first_misconception: Mapped[str | None]
    misconceptions: Mapped[Json | None]  # how often they fell for each


class Note(Base):
    """A private note or bookmark on a block. It keeps the block's opening words, in case the block goes."""

    __tablename__ = "note"
    __table_args__ = (refers_to_item("page_id"),)

    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), primary_key=True)
    course_id: Mapped[int] = mapped_column(primary_key=True)
    page_id: Mapped[str] = mapped_column(primary_key=True)
    block_id: Mapped[str] = mapped_column(primary_key=True)
    text: Mapped[str]
    excerpt: Mapped[str]
    updated_at: Mapped[datetime] = mapped_column(default=now, onupdate=now)
