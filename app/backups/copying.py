"""Every row of one database into another that is empty, whatever their kinds."""

from sqlalchemy import Column, Connection, Table, bindparam, func, select

from app.backups.tables import metadata
from app.db.connections import is_sqlite

_ROWS_AT_ONCE = {"media": 4}  # a row may hold 100 MB


def copy_rows(source: Connection, target: Connection) -> None:
    target.execute(metadata.tables["course"].delete())  # the one row that migrating makes
    for table in metadata.sorted_tables:
        _copy(source, target, table)
    for table in metadata.sorted_tables:
        _link(source, target, table)
        if table.autoincrement_column is not None and not is_sqlite(target):
            sequence = func.pg_get_serial_sequence(table.name, table.autoincrement_column.name)
            target.execute(select(func.setval(sequence, func.max(table.autoincrement_column))))


def _copy(source: Connection, target: Connection, table: Table) -> None:
    columns = [column for column in table.columns if not _points_ahead(column)]
    rows = select(*columns).execution_options(yield_per=_ROWS_AT_ONCE.get(table.name, 5_000))
    for batch in source.execute(rows).mappings().partitions():
        target.execute(table.insert(), [dict(row) for row in batch])


def _link(source: Connection, target: Connection, table: Table) -> None:
    """Items point at revisions and at each other, so those columns are filled once every row is there."""
    if late := list(filter(_points_ahead, table.columns)):
        keys = {column: f"which_{column.name}" for column in table.primary_key}
        wanted = select(*(column.label(name) for column, name in keys.items()), *late)
        if rows := [dict(row) for row in source.execute(wanted).mappings()]:
            which = (column == bindparam(name) for column, name in keys.items())
            target.execute(table.update().where(*which), rows)


def _points_ahead(column: Column[object]) -> bool:
    ahead = any(key.use_alter or key.column.table is column.table for key in column.foreign_keys)
    return ahead and not column.primary_key
