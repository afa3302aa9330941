"""Running jobs, and keeping their rows true."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from sqlalchemy import update
from sqlalchemy.exc import OperationalError

from app.core.clock import now
from app.core.errors import Problem
from app.core.translations import Message
from app.db.base import Json
from app.db.outages import outage_from
from app.jobs.models import Job, JobState
from app.jobs.queue import URGENT, JobQueue

Progress = Callable[[Message, float], None]  # what is being done, and the share of the job that is finished
Handler = Callable[[Json, Progress], None]

_SECONDS_BETWEEN_REPORTS = 0.25
log = logging.getLogger("sullam.jobs")


class Cancelled(Exception):
    """Raised out of a job's progress report once someone has asked it to stop."""


class Runner:
    def __init__(self, queue: JobQueue, handlers: Mapping[str, Handler]) -> None:
        self._queue, self._handlers = queue, handlers
        self._running: set[str] = set()
        self._nothing_urgent = threading.Event()
        self._nothing_urgent.set()
        self._last_ended_at: float | None = None

    @property
    def seconds_idle(self) -> float:
        """Since its last job; 0 if it has had none."""
        return 0 if self._running or self._last_ended_at is None else time.monotonic() - self._last_ended_at

    def drain(self, *, urgent: bool = False) -> None:
        """Run what waits in one lane."""
        while key := self._queue.lanes[urgent].take():
            self.run(key)

    def run(self, key: str) -> None:
        job = self._claim(key)
        if job is None:
            return
        self._running.add(key)
        if is_urgent := job.priority >= URGENT:
            self._nothing_urgent.clear()
        try:
            self._handlers[job.kind](job.arguments, self._reporter(key, is_urgent))
        except Cancelled:
            self._finish(key, "cancelled")
        except Problem as problem:
            log.warning("%s: %s", key, problem)
            self._finish(key, "failed", problem.message)
        except Exception as error:
            if outage := outage_from(error):
                log.error("%s: %s", key, outage.for_the_operator)
            else:
                log.exception("%s failed", key)
            unknown = Message("Something went wrong. The server's log has the details.")
            self._finish(key, "failed", outage.message if outage else unknown)
        else:
            self._finish(key, "done")
        finally:
            self._last_ended_at = time.monotonic()
            self._running.discard(key)
            if is_urgent:
                self._nothing_urgent.set()

    def beat(self) -> None:
        for key in tuple(self._running):
            self._update(key, heartbeat_at=now())
        self._queue.redeliver_lost()

    def hand_back(self) -> None:
        """On a clean stop, so that the next start takes the work up at once."""
        self._queue.hand_back(tuple(self._running))

    def _claim(self, key: str) -> Job | None:
        """A job may be delivered twice; only one delivery finds it queued."""
        claim = update(Job).where(Job.key == key, Job.state == "queued")
        with self._queue.database.writing("jobs") as session:
            return session.scalar(
                claim.values(state="running", runs=Job.runs + 1, heartbeat_at=now()).returning(Job)
            )

    def _reporter(self, key: str, is_urgent: bool) -> Progress:
        reported_at, reported_stage = 0.0, ""

        def report(stage: Message, share: float) -> None:
            nonlocal reported_at, reported_stage
            if not is_urgent:
                self._nothing_urgent.wait()
            # A new stage is always written: it may be long, and report nothing more.
            if stage.text != reported_stage or time.monotonic() - reported_at >= _SECONDS_BETWEEN_REPORTS:
                reported_at, reported_stage = time.monotonic(), stage.text
                with suppress(OperationalError):  # the work can go on while the database is away
                    if self._update(key, stage=stage.to_json(), progress=share):
                        raise Cancelled

        return report

    def _finish(self, key: str, state: JobState, reason: Message | None = None) -> None:
        self._update(key, state=state, stage=reason and reason.to_json())

    def _update(self, key: str, **values: Any) -> bool:
        """Returns whether the job has been asked to stop."""
        change = update(Job).where(Job.key == key, Job.state == "running").values(**values)
        with self._queue.database.writing("jobs") as session:
            return bool(session.scalar(change.returning(Job.cancel_requested)))
