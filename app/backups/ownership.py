"""Telling a backup of this site, which a newer one may replace, from any other file."""

import hashlib
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine, select

from app.core.errors import Problem
from app.core.settings import Settings
from app.db.base import Installation

DATABASE = "sullam.db"


def site_mark(engine: Engine) -> bytes:
    """A backup carries it as the zip's comment. A restored site keeps its mark."""
    with engine.connect() as connection:
        return _mark(connection.scalars(select(Installation.secret)).one())


def check_replaceable(settings: Settings, engine: Engine, file: Path) -> None:
    holds_nothing = not file.exists() or (file.is_file() and file.stat().st_size == 0)
    if not holds_nothing and _mark_in(settings, file) != site_mark(engine):
        raise Problem(
            "%(file)s is not a backup of the site in %(folder)s, so it was left as it is. "
            "Choose another name, or remove it first.",
            file=file,
            folder=settings.data_dir,
        )


def _mark_in(settings: Settings, file: Path) -> bytes | None:
    if not file.is_file():
        return None
    try:
        with zipfile.ZipFile(file) as archive:
            if archive.comment:
                return archive.comment
            # The first release wrote no comment.
            with (
                tempfile.TemporaryDirectory(dir=settings.folder("scratch")) as scratch,
                closing(sqlite3.connect(archive.extract(DATABASE, scratch))) as database,
            ):
                rows = database.execute("SELECT secret FROM installation").fetchall()
                return _mark(rows[0][0]) if rows else None
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, sqlite3.DatabaseError):
        return None


def _mark(secret: str) -> bytes:
    return b"Sullam site " + hashlib.sha256(f"backup {secret}".encode()).hexdigest().encode()
