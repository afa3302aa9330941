from datetime import datetime

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.core.clock import now
from app.db.base import Base, Json


class Attempt(Base):
    """One answer: to a question as it was then worded, or to an exercise as its seed made it."""

    __tablename__ = "attempt"
    __table_args__ = (
        UniqueConstraint("learner_id", "idempotency_key"),
        Index(None, "learner_id", "misconception"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"))
    question_id: Mapped[str | None] = mapped_column(ForeignKey("item.id"))
    revision_id: Mapped[int | None] = mapped_column(ForeignKey("revision.id"))
    exercise_family: Mapped[str | None]
    exercise_version: Mapped[int | None]
    exercise_seed: Mapped[int | None]
    response: Mapped[Json]  # what was typed, and the permanent ids of what was chosen
    language: Mapped[str]
    score: Mapped[float | None]  # from 0 to 1; None until a written answer has been marked
    misconception: Mapped[str | None]
    idempotency_key: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
