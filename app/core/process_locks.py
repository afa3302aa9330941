"""Whether something is running. It holds a lock, which the system frees however its process ends."""

import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from app.core.settings import Settings


@contextmanager
def holding(path: Path, timeout: float = -1) -> Iterator[None]:
    lock = FileLock(path).acquire(timeout)
    try:
        with lock:
            yield
    finally:
        with suppress(OSError):  # Windows refuses while `is_held` has it open, which then removes it
            path.unlink()


def is_held(path: Path) -> bool:
    with suppress(Timeout), holding(path, timeout=0):
        return False
    return True


def running_lock(settings: Settings) -> AbstractContextManager[None]:
    return holding(settings.lock_file(f"serving-{secrets.token_hex(8)}"))


def is_site_running(settings: Settings) -> bool:
    return any(map(is_held, settings.folder("locks").glob("serving-*")))
