"""Every row of an SQLite database into a newly migrated PostgreSQL one, and the reverse.

Times and JSON travel as text, since making a Python object of each would take most of the time.
"""

from typing import Any

from sqlalchemy import JSON, Column, ColumnElement, Connection, Table, Text, func, select
from sqlalchemy.schema import AddConstraint, DropConstraint

from app.backups.tables import metadata
from app.db.base import UtcDateTime

_ROWS_AT_ONCE = {"media": 4}  # a row may hold 100 MB


def copy_into_postgresql(source: Connection, target: Connection) -> None:
    # Checking all the keys at the end is far quicker, and lets items and revisions point at each other.
    keys = [key for table in metadata.tables.values() for key in table.foreign_key_constraints]
    for key in keys:
        target.execute(DropConstraint(key))
    driver: Any = target.connection.driver_connection
    for table in metadata.tables.values():
        target.execute(table.delete())  # migrating makes the first course
        with driver.cursor().copy(f'COPY "{table.name}" ({_names(table)}) FROM STDIN') as copy:
            for row in source.exec_driver_sql(f'SELECT {_names(table)} FROM "{table.name}"'):
                copy.write_row(row)
        if (serial := table.autoincrement_column) is not None:
            target.execute(
                select(func.setval(func.pg_get_serial_sequence(table.name, serial.name), func.max(serial)))
            )
    for key in keys:
        target.execute(AddConstraint(key, isolate_from_table=False))


def copy_into_sqlite(source: Connection, target: Connection) -> None:
    """The target's foreign keys must be off; PostgreSQL has checked them."""
    for table in metadata.tables.values():
        target.execute(table.delete())
        insert = (
            f'INSERT INTO "{table.name}" ({_names(table)}) VALUES ({", ".join("?" * len(table.columns))})'
        )
        rows = select(*map(_as_sqlite_stores, table.columns)).order_by(*table.primary_key)
        for batch in source.execute(
            rows.execution_options(yield_per=_ROWS_AT_ONCE.get(table.name, 5_000))
        ).partitions():
            target.exec_driver_sql(insert, list(map(tuple, batch)))


def _names(table: Table) -> str:
    return ", ".join(f'"{column.name}"' for column in table.columns)


def _as_sqlite_stores(column: Column[Any]) -> ColumnElement[Any]:
    if isinstance(column.type, UtcDateTime):
        return func.to_char(column, "YYYY-MM-DD HH24:MI:SS.US")
    return column.cast(Text) if isinstance(column.type, JSON) else column
