from datetime import datetime
from typing import Literal

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from app.core.clock import now
from app.db.base import Base, Json

JobState = Literal["queued", "running", "done", "failed", "cancelled"]


class Job(Base):
    """The truth about a piece of background work. The queue only says when to look at it."""

    __tablename__ = "job"

    key: Mapped[str] = mapped_column(primary_key=True)  # asking twice for the same work gives one job
    kind: Mapped[str]
    arguments: Mapped[Json]
    priority: Mapped[int] = mapped_column(default=0)
    state: Mapped[JobState] = mapped_column(String, default="queued", index=True)
    stage: Mapped[Json | None]  # a Message: what is being done, or why the job failed
    progress: Mapped[float] = mapped_column(default=0)
    runs: Mapped[int] = mapped_column(default=0)
    cancel_requested: Mapped[bool] = mapped_column(default=False)
    queued_at: Mapped[datetime] = mapped_column(default=now)
    heartbeat_at: Mapped[datetime | None]

    @property
    def active(self) -> bool:
        return self.state in ("queued", "running")
