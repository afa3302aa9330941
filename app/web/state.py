"""Everything that one running web worker holds."""

import threading
from collections.abc import Callable, Hashable

import anyio
from cachetools import LRUCache, cachedmethod
from markupsafe import Markup

from app.accounts.rates import Rates
from app.core.settings import Settings
from app.course.published import PublishedCourse
from app.data.library import Library
from app.db.base import Installation
from app.db.database import Database
from app.jobs.queue import JobQueue
from app.search.index import SearchIndex

_HTML_CACHE_BYTES = 40_000_000


class HtmlCache:
    """Lives and dies with the process, so it can never hold the output of another release's renderer."""

    def __init__(self) -> None:
        # As UTF-8, because one mathematical letter makes a str take four bytes for every character.
        self._entries: LRUCache[Hashable, bytes] = LRUCache(_HTML_CACHE_BYTES, getsizeof=len)
        self._lock = threading.Condition(threading.Lock())

    def get(self, key: Hashable, render: Callable[[], str]) -> Markup:
        return Markup(self.encoded(key, render).decode())

    def find(self, key: Hashable) -> bytes | None:
        with self._lock:
            return self._entries.get(key)

    def encoded(self, key: Hashable, render: Callable[[], str]) -> bytes:
        return self.find(key) or self._rendered(key, render)

    @cachedmethod(lambda self: self._entries, lambda _, key, __: key, condition=lambda self: self._lock)
    def _rendered(self, key: Hashable, render: Callable[[], str]) -> bytes:
        """Once, however many students open a page at the same moment."""
        return render().encode()


class ApplicationState:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.course = PublishedCourse(self.database)
        self.library = Library(settings)
        self.jobs = JobQueue(settings, self.database)
        self.search_index = SearchIndex(self.database)
        self.html = HtmlCache()
        self.hashing = anyio.Semaphore(2)
        with self.database.reading() as session:
            self.secret = session.get_one(Installation, 1).secret
        self.rates = Rates(self.database, self.secret)
