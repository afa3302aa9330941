"""A backup is a zip of an SQLite database, whatever the site runs on, and of the files that users gave."""

import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from sqlalchemy import Engine

from app.backups.copying import copy_into_sqlite
from app.backups.ownership import DATABASE, site_mark
from app.core.files import written_whole
from app.core.settings import Settings
from app.db.connections import SCHEMA, begin_writing, connect, is_sqlite
from app.db.migrations import copy_sqlite, upgrade

USERS_FOLDERS = ("uploads", "incoming")  # the rest of the data folder can be made again


def save_backup(settings: Settings, engine: Engine, target: Path) -> None:
    with (
        tempfile.TemporaryDirectory(dir=settings.folder("scratch")) as scratch,
        written_whole(target) as part,
        zipfile.ZipFile(part, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        archive.comment = site_mark(engine)
        (copy_sqlite if is_sqlite(engine) else _copy_postgresql)(engine, Path(scratch, DATABASE))
        archive.write(Path(scratch, DATABASE), DATABASE)
        # In the order in which an upload travels, so that one that moves on meanwhile is met further along.
        for file in sorted(settings.folder("incoming").glob("[!.]*")):
            with suppress(FileNotFoundError):
                archive.write(file, f"incoming/{file.name}")
        for folder in sorted(settings.folder("uploads").iterdir()):
            with FileLock(settings.lock_file(f"data-{folder.name}")):  # it may be being replaced
                for file in sorted(folder.glob("[!.]*")):
                    archive.write(file, f"uploads/{folder.name}/{file.name}")


def _copy_postgresql(engine: Engine, target: Path) -> None:
    copy = connect(target)
    # The driver streams rows only in a transaction of its own making.
    one_moment = engine.connect().execution_options(isolation_level="REPEATABLE READ")
    with one_moment as source, copy.begin() as connection:
        source.detach()
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        begin_writing(connection, [SCHEMA])
        upgrade(connection)
        copy_into_sqlite(source, connection)
    copy.dispose()
