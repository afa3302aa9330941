"""Sessions for reading, and transactions for writing."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import sqlalchemy.exc
from sqlalchemy.orm import Session

from app.core.settings import Settings
from app.db.connections import SECONDS_TO_WAIT, begin_writing, connect, is_sqlite

_this_thread = threading.local()


class Database:
    def __init__(self, settings: Settings) -> None:
        settings.folder()
        self.engine = connect(settings.database)
        self._turn = threading.Lock()

    def reading(self) -> Session:
        return Session(self.engine, expire_on_commit=False)

    @contextmanager
    def writing(self, changed: str, /, *also_changed: str, read: Collection[str] = ()) -> Iterator[Session]:
        """One transaction: committed when the block ends, rolled back if it raises.

        It names what it changes, and what it reads and needs to stay as it is; see `begin_writing`.
        """
        with self._not_nested(), self._in_line(), self.reading() as session, session.begin():
            begin_writing(session.connection(), (changed, *also_changed), read)
            yield session

    @contextmanager
    def _not_nested(self) -> Iterator[None]:
        """The inner transaction would wait for the outer one's locks."""
        if getattr(_this_thread, "is_writing", False):
            raise RuntimeError("A transaction was opened inside another. Pass the session on instead.")
        _this_thread.is_writing = True
        try:
            yield
        finally:
            _this_thread.is_writing = False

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
