"""HTML that many readers share, kept with holes for the little that is each one's own."""

import secrets
import threading
from collections.abc import Callable, Hashable, Mapping

from cachetools import LRUCache, cachedmethod
from markupsafe import Markup

_MOST_BYTES = 40_000_000
_EDGE = "\x1e" + secrets.token_hex(8)  # which nothing that anyone has written can hold


class PageCache:
    """Lives and dies with the process, so it can never hold the output of another release's renderer."""

    def __init__(self) -> None:
        # As UTF-8, because one mathematical letter makes a str take four bytes for every character.
        self._entries: LRUCache[Hashable, bytes] = LRUCache(_MOST_BYTES, getsizeof=len)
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


def hole(name: str) -> Markup:
    return Markup("{0}{1}{0}").format(_EDGE, name)


def filled(html: bytes, fillings: Mapping[str, bytes]) -> bytes:
    """A hole that has no filling is a bug, and raises KeyError."""
    pieces = html.split(_EDGE.encode())
    pieces[1::2] = [fillings[name.decode()] for name in pieces[1::2]]
    return b"".join(pieces)
