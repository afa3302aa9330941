"""huey's queues: in a file beside SQLite, or in PostgreSQL. Their messages are JSON, never pickles."""

import logging
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from huey import Huey, PostgresHuey, SqliteHuey
from huey.api import Task, TaskWrapper
from huey.serializer import JSONSerializer

from app.core.settings import Settings
from app.db.base import Json
from app.db.connections import is_sqlite
from app.db.database import Database
from app.db.outages import outage_from
from app.jobs.models import QueueName

RETRIES, SECONDS_BEFORE_A_RETRY = 2, 2


def open_queues(
    settings: Settings, database: Database, run: Callable[[Task, str, str, Json], None]
) -> dict[QueueName, TaskWrapper]:
    """Each queue's one task, which calls `run`. `task.queue` is the queue's name."""

    def job(key: str, kind: str, arguments: Json, task: Task) -> None:
        run(task, key, kind, arguments)

    def open_all(make: Callable[..., Huey]) -> dict[QueueName, TaskWrapper]:
        return {
            name: make(name, results=False, serializer=JSONSerializer()).task(
                context=True, queue=name, retries=RETRIES, retry_delay=SECONDS_BEFORE_A_RETRY
            )(job)
            for name in get_args(QueueName)
        }

    with database.writing("queue tables"):  # or two servers might both make them
        if not is_sqlite(database.engine):
            return open_all(partial(PostgresHuey, connection=partial(_connection, database), blocking=False))
        folder = settings.folder("queue")
        in_a_file = partial(SqliteHuey, filename=str(folder / "queue.db"))
        try:
            return open_all(in_a_file)
        except sqlite3.DatabaseError:  # `JobQueue.recover` sends again all that a damaged file held
            for file in folder.iterdir():
                file.unlink()
            return open_all(in_a_file)


def _connection(database: Database) -> Any:
    pooled = database.engine.raw_connection()
    connection = pooled.driver_connection
    pooled.detach()
    return connection


def _is_no_outage(record: logging.LogRecord) -> bool:
    """An outage gets a line a minute, in place of a traceback each time that huey looks at a queue."""
    error = record.exc_info[1] if record.exc_info else None
    if error and (outage := outage_from(error)):
        outage.report()
        return False
    return True


for _logger in ("huey", "huey.consumer.Worker", "huey.consumer.Scheduler"):
    logging.getLogger(_logger).addFilter(_is_no_outage)
