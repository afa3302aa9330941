"""Bringing a database up to this release."""

import logging
from pathlib import Path

from sqlalchemy import Connection, Engine, insert, inspect, select, text

from app.core.clock import now
from app.core.errors import Problem
from app.core.files import written_whole
from app.core.settings import RESOURCES
from app.db.base import Installation
from app.db.connections import SCHEMA, begin_writing, is_sqlite

log = logging.getLogger("sullam.database")


def known_versions() -> list[str]:
    """From the files' names, so that a start with nothing to migrate need not load Alembic."""
    return sorted(path.name[:4] for path in (RESOURCES / "alembic" / "versions").glob("[0-9]*.py"))


def version_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if version and version not in known_versions():
        raise Problem(
            "This data was written by a newer release of Sullam, so it was left untouched. Upgrade Sullam."
        )
    return version


def migrate(engine: Engine, backups: Path | None) -> None:
    """In one transaction. An SQLite database that holds anything is first copied into `backups`."""
    with engine.connect() as connection:
        if version_of(connection) == known_versions()[-1]:
            return
        # SQLite alters a table by copying and dropping it, which would cascade to other rows.
        connection.exec_driver_sql(
            "PRAGMA foreign_keys = OFF" if is_sqlite(engine) else "SET lock_timeout = 0"
        )
        connection.detach()  # so that it does not go back to the pool in that state
        begin_writing(connection, [SCHEMA])
        version = version_of(connection)  # another server may have got here first
        if backups and is_sqlite(engine) and version not in (None, known_versions()[-1]):
            backups.mkdir(exist_ok=True)
            copy = backups / f"before-upgrade-{version}-{now():%Y%m%d-%H%M%S}.db"
            copy_sqlite(engine, copy)
            log.warning("Upgrading the database. A copy of it as it was is in %s", copy)
        upgrade(connection)
        if connection.scalar(select(Installation.id)) is None:
            connection.execute(insert(Installation).values(id=1))
        connection.commit()


def upgrade(connection: Connection, version: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(RESOURCES / "alembic").replace("%", "%%"))
    command.upgrade(config, version)


def copy_sqlite(engine: Engine, target: Path) -> None:
    """As it stood at one moment, while others go on writing. The copy is whole or absent."""
    with written_whole(target) as part, engine.connect() as connection:
        connection.exec_driver_sql("VACUUM INTO ?", (str(part),))
