"""Asking for background work.

huey orders the tasks, hands each to one thread, and retries it after an outage. It cannot tell that two
tasks are the same work, show or stop one that is running, or get back one that a killed process had taken.
A job's row is for those things.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from sqlalchemy import ColumnElement, delete, func, select, update

from app.core.errors import TooMany
from app.core.process_locks import is_held
from app.core.settings import Settings
from app.core.translations import Message
from app.db.base import Json
from app.db.database import Database
from app.db.outages import reporting_outages
from app.jobs.models import ACTIVE, Job, QueueName

if TYPE_CHECKING:
    from huey.api import Task, TaskWrapper

MAX_WAITING = 200  # in each queue
MAX_CRASHES = 3  # a job that keeps killing its process must not be tried for ever
_GIVEN_UP = Message("The work was interrupted again and again. Memory may be short.")


class JobQueue:
    run: "Callable[[Task, str, str, Json], None]"  # set by the runner, in a process that has one

    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings, self.database = settings, database

    @cached_property
    def tasks(self) -> "dict[QueueName, TaskWrapper]":
        """A web worker loads huey only once it has work to hand over."""
        from app.jobs.broker import open_queues

        return open_queues(self.settings, self.database, lambda *task: self.run(*task))

    def submit(
        self, key: str, kind: str, arguments: Json, queue: QueueName, priority: int = 0, requester: str = ""
    ) -> None:
        """Queue the work, unless it is queued or running already. Higher priorities go first."""
        with self.database.writing(f"job {key}") as session:
            if (job := session.get(Job, key)) and job.active:
                job.requesters = sorted({*job.requesters, requester})
                return
            if self.count(Job.state == "queued", Job.queue == queue) >= MAX_WAITING:
                raise TooMany("Too much work is waiting. Try again in a minute.")
            session.execute(delete(Job).where(Job.key == key))
            job = Job(key=key, task_id=uuid4().hex, kind=kind, arguments=arguments, requesters=[requester])
            job.queue, job.priority = queue, priority
            session.add(job)
        self._enqueue(job)

    def find(self, key: str) -> Job | None:
        with self.database.reading() as session:
            return session.get(Job, key)

    def find_all(self, *conditions: ColumnElement[bool]) -> Sequence[Job]:
        with self.database.reading() as session:
            return session.scalars(select(Job).where(*conditions).order_by(Job.queued_at)).all()

    def count(self, *conditions: ColumnElement[bool]) -> int:
        with self.database.reading() as session:
            return session.scalar(select(func.count()).select_from(Job).where(*conditions)) or 0

    def cancel(self, key: str, requester: str = "") -> None:
        """It goes on while another requester wants it. Otherwise it stops at its next report of progress."""
        with self.database.writing(f"job {key}") as session:
            if job := session.get(Job, key):
                job.requesters = [other for other in job.requesters if other != requester]
                if job.active and not job.requesters:
                    job.state, job.arguments = "cancelled", {}

    def remove(self, key: str) -> Job | None:
        """Stop it for everyone and keep no record. Returns what it was."""
        with self.database.writing(f"job {key}") as session:
            return session.scalar(delete(Job).where(Job.key == key).returning(Job))

    def change(
        self, key: str, task_id: str, /, *conditions: ColumnElement[bool], **values: Any
    ) -> Job | None:
        """Returns None, and changes nothing, once the job has ended or passed to another task."""
        current = update(Job).where(
            Job.key == key, Job.task_id == task_id, Job.state.in_(ACTIVE), *conditions
        )
        with self.database.writing(f"job {key}") as session:
            return session.scalar(current.values(values).returning(Job))

    def is_running(self, job: Job) -> bool:
        return job.state == "running" and is_held(self.settings.lock_file(f"task-{job.task_id}"))

    def recover(self) -> None:
        """Send again each job that neither huey nor a living process has."""
        idle = [job for job in self.find_all(Job.state.in_(ACTIVE)) if not self.is_running(job)]
        hueys = {self.tasks[job.queue].huey for job in idle}
        waiting = {task.id for huey in hueys for task in (*huey.scheduled(), *huey.pending())}
        for lost in (job for job in idle if job.task_id not in waiting):
            change = partial(self.change, lost.key, lost.task_id, Job.state == lost.state)
            if (crashes := lost.crashes + (lost.state == "running")) >= MAX_CRASHES:
                change(state="failed", stage=_GIVEN_UP.to_json())
            elif job := change(task_id=uuid4().hex, state="queued", stage=None, progress=0, crashes=crashes):
                self._enqueue(job)

    def forgive_crashes(self) -> None:
        """When a server starts: that the last one was stopped is not held against the work that it had."""
        for job in self.find_all(Job.state.in_(ACTIVE), Job.crashes > 0):
            self.change(job.key, job.task_id, crashes=0)

    def _enqueue(self, job: Job) -> None:
        with reporting_outages():  # `recover` will send it
            self.tasks[job.queue](job.key, job.kind, job.arguments, id=job.task_id, priority=job.priority)
