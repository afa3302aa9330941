"""Noticing builds that are damaged or gone, and having them made again."""

import logging
import shutil
from pathlib import Path

from app.core.settings import Settings
from app.data.build import NO_ROOM
from app.data.built import builds_in, discard, sweep
from app.data.jobs import job_key, request_build, wanted_at_start
from app.data.library import Library
from app.data.packing import FILES, is_intact
from app.jobs.models import Job
from app.jobs.queue import JobQueue

ROOM_TO_TRY_AGAIN = 2_000_000_000  # with less, a build might fill the disk again under the students' answers
log = logging.getLogger("sullam.data")


class BuildRepair:
    def __init__(self, settings: Settings, queue: JobQueue) -> None:
        self._settings, self._queue, self._library = settings, queue, Library(settings)
        self._checked: set[tuple[object, ...]] = set()

    def repair(self) -> bool:
        """Returns whether it found damage. A build is read whole once, and again if its files change."""
        marks = {_mark(folder): folder for folder in builds_in(self._settings.folder("built"))}
        damaged = [discard_if_damaged(marks[mark]) for mark in marks.keys() - self._checked]
        self._checked = set(marks)
        for data_set in wanted_at_start(self._settings, self._library.shelf()):
            if _is_worth_trying(self._settings, self._queue.find(job_key(data_set.name))):
                request_build(self._queue, data_set.name)
        sweep(self._settings.folder("built"))
        return any(damaged)


def discard_if_damaged(folder: Path) -> bool:
    if not folder.is_dir() or is_intact(folder) or not folder.exists():
        return False
    log.warning("%s is damaged. It is discarded, to be made again.", folder)
    discard(folder)
    return True


def _mark(folder: Path) -> tuple[object, ...]:
    try:
        return folder.name, *(
            (stat.st_size, stat.st_mtime_ns) for stat in ((folder / f).stat() for f in FILES)
        )
    except OSError:
        return (folder.name,)


def _is_worth_trying(settings: Settings, job: Job | None) -> bool:
    """What was cancelled, or failed for another reason, waits for an instructor or for the next start."""
    if job and job.state == "failed" and job.stage and job.stage["text"] == NO_ROOM.text:
        return shutil.disk_usage(settings.data_dir).free >= ROOM_TO_TRY_AGAIN
    return job is None or job.state == "done"
