"""What differs between SQLite and PostgreSQL: connecting, and taking turns to write."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache
from typing import Any
from zlib import crc32

from sqlalchemy import Connection, Dialect, Engine, Select, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from app.core.errors import Problem

SECONDS_TO_WAIT = 15  # for another writer, or for a free connection
# A request may want a second connection while it holds one, so there must be more of them than threads.
POSTGRESQL_THREADS, _POSTGRESQL_CONNECTIONS, _KEPT_OPEN = 16, 20, 10
_POSTGRESQL_OPTIONS = {
    "autocommit": True,
    "connect_timeout": 3,
    "tcp_user_timeout": 10_000,
    "client_encoding": "utf8",
    "application_name": "sullam",
}


def connect(address: str) -> Engine:
    """Neither driver begins a transaction by itself: reading needs none, and `begin_writing` does."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise Problem("SULLAM_DATABASE_URL is not an address of SQLite or PostgreSQL.") from None
    shared: dict[str, Any] = {
        "pool_size": _KEPT_OPEN,
        "pool_timeout": SECONDS_TO_WAIT,
        "hide_parameters": True,
    }
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        engine = create_engine(url, max_overflow=-1, pool_use_lifo=True, **shared)
        event.listen(engine, "connect", _prepare_sqlite)
    elif url.get_backend_name() in ("postgresql", "postgres"):
        options = {name: value for name, value in _POSTGRESQL_OPTIONS.items() if name not in url.query}
        url = url.set(drivername="postgresql+psycopg")
        try:
            engine = create_engine(
                url,
                connect_args=options,
                max_overflow=_POSTGRESQL_CONNECTIONS - _KEPT_OPEN,
                pool_pre_ping=True,
                **shared,
            )
        except ImportError:
            raise Problem(
                "PostgreSQL needs its driver: install Sullam with the extra `postgresql`."
            ) from None
        event.listen(engine, "connect", _prepare_postgresql)
    else:
        raise Problem("SULLAM_DATABASE_URL is not an address of SQLite or PostgreSQL.")
    return engine


def is_sqlite(connected: Engine | Connection) -> bool:
    return connected.dialect.name == "sqlite"


def begin_writing(connection: Connection, only: str | None = None) -> None:
    """Writers take turns from the start, which makes read-then-write safe.

    On PostgreSQL, those that name `only` what they will change run beside those that name something else.
    """
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    elif only is None:
        connection.exec_driver_sql("BEGIN; SELECT pg_advisory_xact_lock(-1)")
    else:
        own = f"SELECT pg_advisory_xact_lock({crc32(only.encode(errors='replace'))})"
        connection.exec_driver_sql(f"BEGIN; SELECT pg_advisory_xact_lock_shared(-1); {own}")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in (
        f"busy_timeout = {SECONDS_TO_WAIT * 1000}",
        "journal_mode = WAL",
        "synchronous = FULL",  # an acknowledged write outlives a power cut
        "foreign_keys = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _prepare_postgresql(connection: Any, _record: object) -> None:
    connection.execute(f"SET lock_timeout = '{SECONDS_TO_WAIT}s'")
    # A server whose machine has died must not keep its turn.
    connection.execute("SET idle_in_transaction_session_timeout = '120s'")


class QuickQuery:
    """For the few one-row queries that every page makes, where SQLAlchemy's own steps would take the longest.

    The row is as the driver gives it, so it should hold only numbers and texts.
    """

    def __init__(self, statement: Select[*tuple[Any, ...]]) -> None:
        self._statement = statement
        self._compiled = lru_cache(4)(self._compile)

    def first(self, engine: Engine, **values: Any) -> Any:
        sql, parameters, converters, order = self._compiled(engine.dialect)
        parameters = parameters | values
        for name, convert in converters:
            parameters[name] = convert(parameters[name])
        with closing(engine.raw_connection()) as connection, closing(connection.cursor()) as cursor:
            cursor.execute(sql, parameters if order is None else [parameters[name] for name in order])
            return cursor.fetchone()

    def _compile(self, dialect: Dialect) -> tuple[str, dict[str, Any], list[Any], Sequence[str] | None]:
        compiled = self._statement.compile(dialect=dialect)
        ready = compiled.construct_expanded_state(compiled.params)
        converters = [
            (name, convert)
            for name in ready.parameters
            if (convert := compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
        ]
        return ready.statement, dict(ready.parameters), converters, ready.positiontup
