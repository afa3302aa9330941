"""Asking for background work."""

from collections.abc import Collection, Iterable
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from sqlalchemy import func, select, update

from app.core.clock import now
from app.core.errors import TooMany
from app.core.settings import Settings
from app.core.translations import Message
from app.db.base import Json
from app.db.database import Database
from app.db.outages import outage_from
from app.jobs.models import Job

if TYPE_CHECKING:
    from app.jobs.lanes import Lane

URGENT = 100  # work of this priority has a lane of its own, and all other work pauses for it
MAX_WAITING = 200
MAX_RUNS = 3  # a job that keeps killing its process must not be tried for ever
HEARTBEAT = timedelta(seconds=2)
PRESUMED_DEAD = 6 * HEARTBEAT


def has_gone_quiet(job: Job) -> bool:
    return job.heartbeat_at is not None and job.heartbeat_at < now() - PRESUMED_DEAD


class JobQueue:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings, self.database = settings, database

    @cached_property
    def lanes(self) -> "tuple[Lane, Lane]":
        """The ordinary and the urgent one. A web worker loads huey only once it has work to hand over."""
        from app.jobs.lanes import open_lanes

        return open_lanes(self._settings, self.database)

    def _deliver(self, key: str, priority: int) -> None:
        try:
            self.lanes[priority >= URGENT].put(key, priority)
        except Exception as error:
            if not outage_from(error):  # otherwise `redeliver_lost` will find the job's row
                raise

    def submit(self, key: str, kind: str, arguments: Json, priority: int = 0) -> None:
        """Queue the work, unless it is queued or running already."""
        with self.database.writing("jobs") as session:
            job = session.get(Job, key)
            if job and job.active:
                job.cancel_requested = False  # it is wanted again, and has not stopped yet
                return
            waiting = session.scalar(select(func.count()).where(Job.state == "queued")) or 0
            if waiting >= MAX_WAITING:
                raise TooMany("Too much work is waiting. Try again in a minute.")
            if job:
                session.delete(job)
                session.flush()
            session.add(Job(key=key, kind=kind, arguments=arguments, priority=priority))
        self._deliver(key, priority=priority)

    def find(self, key: str) -> Job | None:
        with self.database.reading() as session:
            return session.get(Job, key)

    def cancel(self, key: str) -> None:
        with self.database.writing("jobs") as session:
            if (job := session.get(Job, key)) and job.active:
                job.cancel_requested = True
                if job.state == "queued":
                    job.state = "cancelled"

    def forget(self, key: str) -> None:
        with self.database.writing("jobs") as session:
            if (job := session.get(Job, key)) and not job.active:
                session.delete(job)

    def redeliver_lost(self) -> None:
        """Run again what a killed process left: the queue forgets a job as soon as it hands it over."""
        stopped = (Job.state == "running") & (Job.heartbeat_at < now() - PRESUMED_DEAD)
        lost = stopped
        for lane, in_lane in zip(self.lanes, (Job.priority < URGENT, Job.priority >= URGENT), strict=True):
            if not lane.waiting():
                lost |= in_lane & (Job.state == "queued")
        with self.database.reading() as session:
            if session.scalar(select(Job.key).where(lost).limit(1)) is None:
                return
        with self.database.writing("jobs") as session:
            jobs = session.scalars(select(Job).where(lost).order_by(Job.queued_at)).all()
            for job in jobs:
                _put_back(job)
        self._deliver_queued(jobs)

    def start_afresh(self) -> None:
        """When a server starts: that the last one was killed is not held against the work that it had."""
        with self.database.writing("jobs") as session:
            session.execute(update(Job).where(Job.state.in_(("queued", "running"))).values(runs=0))

    def hand_back(self, keys: Collection[str]) -> None:
        """Queue running jobs again, without counting the run against them."""
        with self.database.writing("jobs") as session:
            jobs = session.scalars(select(Job).where(Job.key.in_(keys), Job.state == "running")).all()
            for job in jobs:
                job.runs -= 1
                _put_back(job)
        self._deliver_queued(jobs)

    def _deliver_queued(self, jobs: Iterable[Job]) -> None:
        for job in jobs:
            if job.state == "queued":
                self._deliver(job.key, priority=job.priority)


def _put_back(job: Job) -> None:
    job.stage, job.progress = None, 0
    if job.cancel_requested:
        job.state = "cancelled"
    elif job.runs < MAX_RUNS:
        job.state = "queued"
    else:
        job.state = "failed"
        job.stage = Message("The work was interrupted again and again. Memory may be short.").to_json()
