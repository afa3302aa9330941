"""What commands need before they can work on an empty data folder."""

from filelock import FileLock

from app.core.settings import Settings
from app.db.database import Database
from app.db.migrations import migrate
from app.studio.releases import load_release


def ready_database(settings: Settings | None = None, *, with_course: bool = False) -> Database:
    settings = settings or Settings()
    database = Database(settings)
    with FileLock(settings.lock_file("migrate")):  # SQLite does not wait while another process makes its file
        migrate(database.engine, settings.data_dir / "backups")
    if with_course:
        load_release(database)
    return database
