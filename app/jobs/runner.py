"""Running the jobs that huey hands over, and keeping their rows true."""

import logging
import math
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from app.core.errors import Problem
from app.core.process_locks import holding
from app.core.translations import Message
from app.db.base import Json
from app.db.outages import outage_from, reporting_outages
from app.jobs.queue import JobQueue

if TYPE_CHECKING:
    from huey.api import Task

Progress = Callable[[Message, float], None]  # what is being done, and the share of the job that is finished
Handler = Callable[[Json, Progress], None]

_SECONDS_BETWEEN_REPORTS = 0.25
log = logging.getLogger("sullam.jobs")


class Cancelled(Exception):
    """Raised out of a job's progress report once nobody wants it."""


class Runner:
    def __init__(self, queue: JobQueue, handlers: Mapping[str, Handler]) -> None:
        self._queue, self._handlers, queue.run = queue, handlers, self._run
        self._no_training = threading.Event()  # other work pauses for a training: the threads share a core
        self._no_training.set()
        self.last_ended_at = math.inf

    def _run(self, task: "Task", key: str, kind: str, arguments: Json) -> None:
        change = partial(self._queue.change, key, task.id)
        with holding(self._queue.settings.lock_file(f"task-{task.id}")):
            if not change(state="running"):
                return  # it was cancelled while it waited
            if is_training := task.queue == "trainings":
                self._no_training.clear()
            try:
                self._handlers[kind](arguments, self._reporter(change, is_training))
                change(state="done", stage=None, arguments={})
            except Cancelled:
                pass
            except Exception as error:
                if outage_from(error) and task.retries:
                    raise  # for huey to try again
                change(state="failed", stage=_logged_reason(key, error).to_json())
            finally:
                self.last_ended_at = time.monotonic()
                if is_training:
                    self._no_training.set()

    def _reporter(self, change: Callable[..., object], is_training: bool) -> Progress:
        reported_at, reported_stage = 0.0, ""

        def report(stage: Message, share: float) -> None:
            nonlocal reported_at, reported_stage
            if not is_training:
                self._no_training.wait()
            # A new stage is always written: it may be long, and report nothing more.
            if stage.text != reported_stage or time.monotonic() - reported_at >= _SECONDS_BETWEEN_REPORTS:
                reported_at, reported_stage = time.monotonic(), stage.text
                with reporting_outages():  # the work can go on while the database is away
                    if not change(stage=stage.to_json(), progress=share):
                        raise Cancelled

        return report


def _logged_reason(key: str, error: Exception) -> Message:
    if isinstance(error, Problem):
        log.warning("%s: %s", key, error)
        return error.message
    if outage := outage_from(error):
        log.error("%s: %s", key, outage.for_the_operator)
        return outage.message
    log.error("%s failed", key, exc_info=error)
    return Message("Something went wrong. The server's log has the details.")
