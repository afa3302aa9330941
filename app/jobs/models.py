from datetime import datetime
from typing import Literal

from sqlalchemy import JSON, String
from sqlalchemy.orm import Mapped, mapped_column

from app.core.clock import now
from app.db.base import Base, Json

QueueName = Literal["trainings", "uploads", "builds"]  # a thread each, so that none waits behind another
JobState = Literal["queued", "running", "done", "failed", "cancelled"]
ACTIVE = ("queued", "running")


class Job(Base):
    """What huey does not keep about a task: its key, its progress, and a copy for when it is lost."""

    __tablename__ = "job"

    key: Mapped[str] = mapped_column(primary_key=True)  # asking twice for the same work gives one job
    task_id: Mapped[str] = mapped_column(default="")  # any other task with this key is out of date
    kind: Mapped[str]
    arguments: Mapped[Json]  # they go into backups, so nothing that a student typed belongs here
    queue: Mapped[QueueName] = mapped_column(String)
    priority: Mapped[int]
    requesters: Mapped[list[str]] = mapped_column(JSON)  # who still wants it
    state: Mapped[JobState] = mapped_column(String, default="queued", index=True)
    stage: Mapped[Json | None]  # a Message: what is being done, or why the job failed
    progress: Mapped[float] = mapped_column(default=0)
    crashes: Mapped[int] = mapped_column(default=0)
    queued_at: Mapped[datetime] = mapped_column(default=now)

    @property
    def active(self) -> bool:
        return self.state in ACTIVE
