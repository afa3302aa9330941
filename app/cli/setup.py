"""Opening a site's database for a command, and making the site if the command may."""

import logging
from pathlib import Path

from filelock import FileLock
from sqlalchemy import make_url

from app.core.errors import Problem
from app.core.settings import Settings
from app.db.connections import connect, is_sqlite
from app.db.database import Database
from app.db.migrations import copy_sqlite, migrate, version_of
from app.studio.releases import load_release

log = logging.getLogger("sullam.database")


def ready_database(settings: Settings | None = None, *, with_course: bool = False) -> Database:
    """Makes a new site where there is none."""
    settings = settings or Settings()
    stray = _stray_database(settings)
    database = Database(settings)
    with FileLock(settings.lock_file("migrate")):  # SQLite does not wait while another process makes its file
        if stray and _stray_database(settings):
            copy_sqlite(source := connect(stray), Path(settings.database))
            source.dispose()
            log.warning("The database is now in the data folder. You can delete its old file, %s", stray)
        with database.engine.connect() as connection:
            if not version_of(connection):
                log.warning("Making a new site in %s", settings.data_dir)
        migrate(database.engine, settings.data_dir / "backups")
    if with_course:
        load_release(database)
    return database


def existing_database(*, with_course: bool = False) -> Database:
    """For a command to which a new, empty site could only be a mistake."""
    settings = Settings()
    if not (_has_site(settings) or _stray_database(settings)):
        raise Problem(
            "There is no site in %(folder)s. Check SULLAM_DATA_DIR and SULLAM_DATABASE_URL.",
            folder=settings.data_dir,
        )
    return ready_database(settings, with_course=with_course)


def _has_site(settings: Settings) -> bool:
    """Looks without making anything. A database that is kept elsewhere needs its data folder too."""
    if settings.database_url and not _has_been_used(settings):
        return False
    engine = connect(settings.database)
    if is_sqlite(engine) and not Path(str(engine.url.database)).is_file():
        return False
    with engine.connect() as connection:
        connection.detach()
        return bool(version_of(connection))


def _has_been_used(settings: Settings) -> bool:
    return any((settings.data_dir / name).is_dir() for name in ("locks", "built"))


def _stray_database(settings: Settings) -> Path | None:
    """Where the first release put it, outside a data folder whose path it cut short at a question mark."""
    if settings.database_url or Path(settings.database).exists() or not _has_been_used(settings):
        return None
    stray = Path(str(make_url(f"sqlite:///{settings.database}").database))
    return stray if "?" in str(settings.data_dir) and stray.is_file() else None
