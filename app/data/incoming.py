"""Uploaded files that wait in the data folder: for a job to build them, or for an import to be confirmed."""

import re
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from app.core.errors import Problem
from app.core.files import written_whole
from app.core.settings import Settings

_SECONDS_KEPT = 24 * 3600


def put_aside(settings: Settings, file: IO[bytes]) -> str:
    folder, token = settings.folder("incoming"), secrets.token_hex(16)
    for old in folder.iterdir():
        with suppress(FileNotFoundError):  # another request or a job has just finished with it
            if old.stat().st_mtime < time.time() - _SECONDS_KEPT:
                old.unlink()
    with written_whole(folder / token) as part, part.open("wb") as copy:
        shutil.copyfileobj(file, copy)
    return token


def is_waiting(settings: Settings, token: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{32}", token)) and (settings.folder("incoming") / token).exists()


def waiting_file(settings: Settings, token: str) -> Path:
    if not is_waiting(settings, token):
        raise Problem("The uploaded file is no longer here. Upload it again.")
    return settings.folder("incoming") / token
