"""Starting and stopping a training, and saying how far it has got."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from sqlalchemy import delete, func, select

from app.core.clock import now
from app.core.settings import Settings
from app.core.translations import Message
from app.demos.running import Run
from app.jobs.models import Job
from app.jobs.queue import URGENT, JobQueue

_REMEMBERED = timedelta(hours=1)  # a job's row holds what the student typed


@dataclass(frozen=True)
class TrainingStatus:
    state: Literal["untrained", "queued", "running", "stopped", "failed", "done"]
    progress: float = 0
    ahead: int = 0  # in the queue
    reason: Message | None = None
    is_mine: bool = False

    @property
    def active(self) -> bool:
        return self.state in ("queued", "running")


def status_on_disk(run: Run) -> TrainingStatus:
    if run.checkpoint is None:
        return TrainingStatus("untrained")
    return TrainingStatus("done" if run.is_trained else "stopped", run.checkpoint.share)


def training_status(queue: JobQueue, run: Run, asker: str) -> TrainingStatus:
    job = None if run.is_trained else queue.find(_job_key(run))
    if job is None or job.cancel_requested:
        return status_on_disk(run)
    is_mine = job.arguments["asker"] == asker
    if job.state == "failed":
        return TrainingStatus("failed", reason=Message.from_json(job.stage) if job.stage else None)
    if job.state == "queued":
        earlier = (
            Job.state.in_(("queued", "running")) & (Job.kind == "training") & (Job.queued_at < job.queued_at)
        )
        with queue.database.reading() as session:
            ahead = session.scalar(select(func.count()).where(earlier)) or 0
        return TrainingStatus("queued", ahead=ahead, is_mine=is_mine)
    # A job may have ended since the run read its checkpoint; the next look will find the model.
    just_ended = job.heartbeat_at is not None and now() - job.heartbeat_at < timedelta(seconds=5)
    if job.state == "running" or just_ended:
        return TrainingStatus("running", job.progress, is_mine=is_mine)
    return status_on_disk(run)


def start_training(queue: JobQueue, run: Run, asker: str) -> None:
    """A student has one training at a time: a new one takes the place of the last."""
    assert run.source
    stop_training(queue, asker, unless=_job_key(run))
    with queue.database.writing("jobs") as session:
        ended = Job.state.not_in(("queued", "running")) & (Job.queued_at < now() - _REMEMBERED)
        session.execute(delete(Job).where(Job.kind == "training", ended))
    arguments = {"demo": run.demo.name, "values": run.values, "language": run.source.language, "asker": asker}
    queue.submit(_job_key(run), "training", arguments, URGENT)


def stop_training(queue: JobQueue, asker: str, unless: str = "") -> None:
    """Only whoever started a training can stop it."""
    theirs = (Job.kind == "training") & (Job.arguments["asker"].as_string() == asker) & (Job.key != unless)
    with queue.database.reading() as session:
        keys = session.scalars(select(Job.key).where(Job.state.in_(("queued", "running")), theirs)).all()
    for key in keys:
        queue.cancel(key)


def request_pretraining(queue: JobQueue, settings: Settings) -> None:
    if settings.pretrain:
        queue.submit("pretraining", "pretraining", {}, priority=-10_000)  # after every build


def _job_key(run: Run) -> str:
    return f"training:{run.model_key}"
