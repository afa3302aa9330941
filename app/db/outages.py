"""Faults of the disk or the database, told apart from our own bugs."""

import errno
import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy.exc
from cachetools import TTLCache, cached

from app.core.errors import Problem

log = logging.getLogger("sullam.outages")


class Outage(Problem):
    status = 503
    for_the_operator = ""

    def report(self) -> None:
        _log_now_and_then(self.for_the_operator)


def outage_from(error: BaseException) -> Outage | None:
    cause = getattr(error, "orig", None) or error  # the driver's own error, which holds no parameters
    said = str(cause).partition("\n")[0]
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code.startswith(("SQLITE_FULL", "SQLITE_IOERR", "53100", "58030")) or is_full_disk(cause):
        outage = Outage(
            "The server's disk is full, so this was not saved. Keep this page open and try again soon."
        )
        outage.for_the_operator = f"The disk is full or failing ({said}). Free some space."
    elif code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")):
        outage = Outage("The site's database is damaged. Tell whoever runs the site.")
        outage.for_the_operator = (
            f"The database is damaged ({said}). `sullam restore --force FILE` puts a backup back."
        )
    elif _is_away(cause, code):
        outage = Outage("The database cannot be reached just now. Keep this page open and try again soon.")
        outage.for_the_operator = f"The database cannot be reached, or is busy ({said})."
    else:
        return None
    return outage


@contextmanager
def reporting_outages() -> Iterator[None]:
    """For work that will be tried again: an outage is logged, and not raised."""
    try:
        yield
    except Exception as error:
        if not (outage := outage_from(error)):
            raise
        outage.report()


def is_full_disk(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _is_away(cause: BaseException, code: str) -> bool:
    if isinstance(cause, sqlite3.Error):
        return code.startswith(("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_PROTOCOL"))
    # By name, since PostgreSQL's driver may not be installed. Class 54 is a value that is too large.
    from_postgresql = any(kind.__name__ == "OperationalError" for kind in type(cause).__mro__)
    return (from_postgresql and not code.startswith("54")) or isinstance(cause, sqlalchemy.exc.TimeoutError)


@cached(TTLCache(20, 60), lock=threading.Lock())
def _log_now_and_then(line: str) -> None:
    """A thousand students meet the same outage."""
    log.error(line)
