"""Whether a site is being served. Each server holds a lock, which the system frees however it ends."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from app.core.settings import Settings


@contextmanager
def running_lock(settings: Settings) -> Iterator[None]:
    path = settings.lock_file(f"serving-{secrets.token_hex(8)}")
    try:
        with FileLock(path):
            yield
    finally:
        path.unlink(missing_ok=True)


def is_site_running(settings: Settings) -> bool:
    for path in settings.folder("locks").glob("serving-*"):
        try:
            with FileLock(path, timeout=0):
                pass
        except Timeout:
            return True
        path.unlink(missing_ok=True)
    return False
