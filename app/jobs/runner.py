"""Running the jobs that huey hands over, and keeping their rows true."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from sqlalchemy import update
from sqlalchemy.exc import OperationalError

from app.core.clock import now
from app.core.errors import Problem
from app.core.translations import Message
from app.db.base import Json
from app.db.outages import outage_from
from app.jobs.models import ACTIVE, Job
from app.jobs.queue import JobQueue

if TYPE_CHECKING:
    from huey.api import Task

Progress = Callable[[Message, float], None]  # what is being done, and the share of the job that is finished
Handler = Callable[[Json, Progress], None]

_SECONDS_BETWEEN_REPORTS = 0.25
_SECONDS_BETWEEN_POLLS = 0.05
log = logging.getLogger("sullam.jobs")


class Cancelled(Exception):
    """Raised out of a job's progress report once nobody wants it."""


class Runner:
    def __init__(self, queue: JobQueue, handlers: Mapping[str, Handler]) -> None:
        self._queue, self._handlers = queue, handlers
        queue.run = self._run
        self._running: set[tuple[str, str]] = set()  # keys and task ids
        self._no_training = threading.Event()  # other work pauses for a training: the threads share a core
        self._no_training.set()
        self._last_ended_at: float | None = None

    @property
    def seconds_idle(self) -> float:
        """Since its last job; 0 if it has had none."""
        return 0 if self._running or self._last_ended_at is None else time.monotonic() - self._last_ended_at

    def start(self) -> None:
        """huey's consumer for each queue, in threads."""
        for task in self._queue.tasks.values():
            task.huey.create_consumer(initial_delay=_SECONDS_BETWEEN_POLLS, backoff=1).start()

    def beat(self) -> None:
        for key, task_id in tuple(self._running):
            self._update(key, task_id)

    def hand_back(self) -> None:
        """On a clean stop, so that the work is taken up at once, and no crash is counted."""
        for key, task_id in tuple(self._running):
            self._update(key, task_id, state="queued", task_id="")

    def _run(self, task: "Task", key: str, kind: str, arguments: Json) -> None:
        if not self._update(key, task.id, state="running"):
            return  # it was cancelled while it waited
        self._running.add((key, task.id))
        if is_training := task.queue == "trainings":
            self._no_training.clear()
        try:
            self._handlers[kind](arguments, self._reporter(key, task.id, is_training))
        except Cancelled:
            pass
        except Exception as error:
            if outage_from(error) and task.retries:
                raise  # for huey to try again
            self._update(key, task.id, state="failed", stage=_logged_reason(key, error).to_json())
        else:
            self._update(key, task.id, state="done", stage=None, arguments={})
        finally:
            self._last_ended_at = time.monotonic()
            self._running.discard((key, task.id))
            if is_training:
                self._no_training.set()

    def _reporter(self, key: str, task_id: str, is_training: bool) -> Progress:
        reported_at, reported_stage = 0.0, ""

        def report(stage: Message, share: float) -> None:
            nonlocal reported_at, reported_stage
            if not is_training:
                self._no_training.wait()
            # A new stage is always written: it may be long, and report nothing more.
            if stage.text != reported_stage or time.monotonic() - reported_at >= _SECONDS_BETWEEN_REPORTS:
                reported_at, reported_stage = time.monotonic(), stage.text
                with suppress(OperationalError):  # the work can go on while the database is away
                    if not self._update(key, task_id, stage=stage.to_json(), progress=share):
                        raise Cancelled

        return report

    def _update(self, key: str, task_id: str, /, **values: Any) -> bool:
        """Returns whether the job is still wanted of this task."""
        change = update(Job).where(Job.key == key, Job.task_id == task_id, Job.state.in_(ACTIVE))
        with self._queue.database.writing(f"job {key}") as session:
            return bool(session.scalar(change.values(heartbeat_at=now(), **values).returning(Job.key)))


def _logged_reason(key: str, error: Exception) -> Message:
    if isinstance(error, Problem):
        log.warning("%s: %s", key, error)
        return error.message
    if outage := outage_from(error):
        log.error("%s: %s", key, outage.for_the_operator)
        return outage.message
    log.error("%s failed", key, exc_info=error)
    return Message("Something went wrong. The server's log has the details.")
