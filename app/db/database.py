"""Sessions for reading, and transactions for writing."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy.exc
from sqlalchemy.orm import Session

from app.core.settings import Settings
from app.db.connections import SECONDS_TO_WAIT, begin_writing, connect, is_sqlite


class Database:
    def __init__(self, settings: Settings) -> None:
        settings.folder()
        self.engine = connect(settings.database)
        self._turn = threading.Lock()

    def reading(self) -> Session:
        return Session(self.engine, expire_on_commit=False)

    @contextmanager
    def writing(self, only: str | None = None) -> Iterator[Session]:
        """One transaction: committed when the block ends, rolled back if it raises.

        `only` names the one thing that it changes, such as a learner's work; see `begin_writing`.
        """
        with self._in_line(), self.reading() as session, session.begin():
            begin_writing(session.connection(), only)
            yield session

    @contextmanager
    def _in_line(self) -> Iterator[None]:
        """SQLite makes a waiting writer sleep and try again, for up to 100 ms. A lock wakes it at once."""
        if not is_sqlite(self.engine):
            yield
            return
        if not self._turn.acquire(timeout=SECONDS_TO_WAIT):
            raise sqlalchemy.exc.TimeoutError("another writer is taking too long")
        try:
            yield
        finally:
            self._turn.release()
