"""The job process, which `sullam serve` starts."""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import NoReturn

import psutil

from app.accounts.rates import forget_old_hits
from app.core.logs import configure_logging
from app.core.settings import Settings
from app.course.published import PublishedCourses
from app.data.jobs import build_job
from app.data.library import Library
from app.data.repair import BuildRepair
from app.data.upload_jobs import upload_job
from app.db.base import Json
from app.db.database import Database
from app.db.outages import outage_from
from app.demos.registry import demos
from app.demos.training.requests import request_pretraining
from app.demos.training.work import pretraining_job, training_job
from app.jobs.process import MAKING_WAY
from app.jobs.queue import HEARTBEAT, JobQueue
from app.jobs.runner import Handler, Progress, Runner
from app.search.index import SearchIndex
from app.web.fonts import prepare_fonts

_SECONDS_TO_LINGER = 10
_MOST_IDLE_BYTES = 170_000_000
log = logging.getLogger("sullam.jobs")


def _own_bytes() -> int:
    """Without the mapped data files, where the system tells them apart."""
    memory = psutil.Process().memory_info()
    return int(memory.rss - getattr(memory, "shared", 0))


def _repeat(duty: Callable[[], object], seconds: float) -> None:
    """In a thread of its own, which outlives any failure: the disk or the database may come back."""

    def for_ever() -> NoReturn:
        while True:
            try:
                duty()
            except Exception as error:
                if outage := outage_from(error):
                    outage.report()
                else:
                    log.exception("The job process met an error")
                time.sleep(HEARTBEAT.total_seconds())
            else:
                time.sleep(seconds)

    threading.Thread(target=for_ever, daemon=True).start()


def main() -> None:
    configure_logging()
    settings = Settings()
    queue = JobQueue(settings, Database(settings))
    library, course, mender = (
        Library(settings),
        PublishedCourses(queue.database),
        BuildRepair(settings, queue),
    )

    def build(arguments: Json, progress: Progress) -> None:
        build_job(settings, queue, arguments, progress)
        request_pretraining(queue, settings)

    handlers: dict[str, Handler] = {
        "data": build,
        "upload": partial(upload_job, settings),
        "training": partial(training_job, library),
        "pretraining": partial(pretraining_job, library, course),
    }
    runner = Runner(queue, handlers)

    def leave(status: int = 0) -> None:
        try:
            runner.hand_back()
        finally:
            os._exit(status)  # without waiting for the work in hand: a build keeps nothing until it is whole

    def beat() -> None:
        runner.beat()
        # Python keeps much of the memory that a build has freed; only a new process gives it back.
        if runner.seconds_idle > _SECONDS_TO_LINGER and _own_bytes() > _MOST_IDLE_BYTES:
            leave(MAKING_WAY)

    def mend() -> None:
        if mender.mend():
            request_pretraining(queue, settings)

    def train() -> None:
        demos()  # imported now, so that the first training shows its first picture at once
        runner.drain(urgent=True)

    def tidy_up() -> None:
        SearchIndex(queue.database).refresh(course.current())  # so that the first search need not
        prepare_fonts(settings)
        forget_old_hits(queue.database)

    for stop in (signal.SIGTERM, signal.SIGINT):  # a service manager or a terminal signals every process
        signal.signal(stop, lambda *_: leave())
    _repeat(beat, HEARTBEAT.total_seconds())
    _repeat(mend, HEARTBEAT.total_seconds())
    _repeat(train, 0.05)
    _repeat(runner.drain, 0.1)
    _repeat(tidy_up, 600)
    os.read(sys.stdin.fileno(), 1)  # returns when the server has gone
    leave()


if __name__ == "__main__":
    main()
