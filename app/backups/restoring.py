"""Putting a backup back. It is unpacked, checked and brought up to date before anything is touched."""

import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from sqlalchemy import Engine, inspect
from sqlalchemy.exc import DatabaseError

from app.backups.copying import copy_into_postgresql
from app.backups.ownership import DATABASE
from app.backups.saving import USERS_FOLDERS
from app.backups.tables import metadata
from app.core.clock import now
from app.core.errors import Problem
from app.core.process_locks import is_site_running
from app.core.settings import Settings
from app.data.build import discard_builds
from app.db.connections import SCHEMA, begin_writing, connect, is_sqlite
from app.db.migrations import copy_sqlite, migrate, upgrade, version_of

# Those that no model describes, and those of earlier releases.
_OTHER_TABLES = ("search_index", "alembic_version", "attempt", "submission")


def restore_backup(settings: Settings, backup: Path, *, force: bool) -> Path | None:
    """Returns the folder that holds the files which it replaced, if there were any."""
    target = connect(settings.database)
    # A bare database, such as the copy made before an upgrade, leaves the uploads as they are.
    folders = () if _is_a_bare_database(backup) else USERS_FOLDERS
    files = [settings.folder(name) for name in folders if any(settings.folder(name).iterdir())]
    if is_sqlite(target):
        files += filter(Path.exists, (Path(f"{target.url.database}{end}") for end in ("", "-wal", "-shm")))
    if not force and (files or (not is_sqlite(target) and inspect(target).has_table("alembic_version"))):
        raise Problem("This site has a database or uploads already. To replace them, add --force.")
    if is_site_running(settings):
        raise Problem("Stop every server of this site before you restore it.")
    with tempfile.TemporaryDirectory(dir=settings.folder("scratch")) as scratch:
        source, staged = _unpacked(backup, Path(scratch)), Path(f"{target.url.database}.restoring")
        try:
            if is_sqlite(target):
                copy_sqlite(source, staged)  # so that only renames are left, which need no room
            else:
                _fill_postgresql(source, target)
            replaced = _put_aside(settings, files)
            for name in USERS_FOLDERS:
                for entry in Path(scratch, name).glob("*"):
                    discard_builds(settings, entry.name)
                    entry.rename(settings.folder(name) / entry.name)
            if is_sqlite(target):
                staged.replace(str(target.url.database))
        finally:
            source.dispose()
            target.dispose()
    return replaced


def _is_a_bare_database(backup: Path) -> bool:
    with backup.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def _unpacked(backup: Path, folder: Path) -> Engine:
    not_a_backup = Problem("This is not a Sullam backup, or it is cut off or damaged.")
    try:
        if _is_a_bare_database(backup):
            shutil.copyfile(backup, folder / DATABASE)
        else:
            with zipfile.ZipFile(backup) as archive:
                archive.getinfo(DATABASE)
                archive.extractall(folder)
        source = connect(folder / DATABASE)
        with source.connect() as connection:
            if (
                not version_of(connection)
                or connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok"
            ):
                raise not_a_backup
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, DatabaseError):
        raise not_a_backup from None
    migrate(source, None)
    return source


def _fill_postgresql(source: Engine, target: Engine) -> None:
    """In one transaction, so a failure leaves what was there."""
    with source.connect() as rows, target.begin() as connection:
        begin_writing(connection, [SCHEMA])
        version_of(connection)  # refuses a newer release's tables, not all of which are known here
        ours = ", ".join(f'"{name}"' for name in (*metadata.tables, *_OTHER_TABLES))
        connection.exec_driver_sql(f"DROP TABLE IF EXISTS {ours} CASCADE")
        upgrade(connection)
        copy_into_postgresql(rows, connection)
        connection.exec_driver_sql("ANALYZE")


def _put_aside(settings: Settings, files: Iterable[Path]) -> Path | None:
    folder = None
    for file in files:
        folder = folder or Path(
            tempfile.mkdtemp(prefix=f"before-restore-{now():%Y%m%d-%H%M%S}-", dir=settings.folder("backups"))
        )
        shutil.move(file, folder)
    return folder
