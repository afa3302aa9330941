"""Delivering jobs' keys with huey: through a file beside SQLite, or through PostgreSQL."""

import json
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

from huey import Huey, PostgresHuey, SqliteHuey
from huey.registry import Message as Delivery
from huey.serializer import Serializer

from app.core.settings import Settings
from app.db.connections import is_sqlite
from app.db.database import Database


class _JsonSerializer(Serializer):  # type: ignore[misc]
    def _serialize(self, data: Delivery) -> bytes:
        return json.dumps(data).encode()

    def _deserialize(self, data: bytes) -> Delivery:
        return Delivery(*json.loads(data))


class Lane:
    def __init__(self, make: Callable[..., Huey], name: str) -> None:
        self._huey = make(name, results=False, serializer=_JsonSerializer())
        self._task = self._huey.task(name="job")(str)

    def put(self, key: str, priority: int) -> None:
        self._task(key, priority=priority)

    def take(self) -> str | None:
        """The highest priority first, and then the oldest."""
        task = self._huey.dequeue()
        return str(task.args[0]) if task else None

    def waiting(self) -> int:
        return int(self._huey.pending_count())


def open_lanes(settings: Settings, database: Database) -> tuple[Lane, Lane]:
    with database.writing("queue"):  # or two servers might both make huey's tables
        if not is_sqlite(database.engine):
            return _both(partial(PostgresHuey, connection=partial(_own_connection, database), blocking=False))
        folder = settings.folder("queue")
        in_a_file = partial(SqliteHuey, filename=str(folder / "queue.db"))
        try:
            return _both(in_a_file)
        except sqlite3.DatabaseError:  # the jobs' rows say all that a damaged file held
            for file in folder.iterdir():
                file.unlink()
            return _both(in_a_file)


def _both(make: Callable[..., Huey]) -> tuple[Lane, Lane]:
    return Lane(make, "ordinary"), Lane(make, "urgent")


def _own_connection(database: Database) -> Any:
    pooled = database.engine.raw_connection()
    connection = pooled.driver_connection
    pooled.detach()
    return connection
