"""Moving stored values as they are, between databases of either kind or from one key to another."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from sqlalchemy import Table, bindparam, column, delete, func, insert, select, table, text, update
from sqlalchemy.engine import Connection
from sqlalchemy.sql.expression import Select, TableClause
from sqlalchemy.types import TypeDecorator

from bot.store.columns import Sealed

BATCH_ROWS = 2000

Reseal = Callable[[bytes], bytes]


def copy_rows(source: Connection, target: Connection, which: Table, reseal: Reseal | None = None) -> int:
    """Returns how many there were. The tables that `which` refers to must be copied first."""
    is_verbatim = source.dialect.name == target.dialect.name == "sqlite"
    names = which.c.keys()
    stored = table(which.name, *map(column, names)) if is_verbatim else _as_stored(which)
    sealed = [names.index(name) for name in _sealed_columns(which)]
    # A member of staff may be covered by one who comes later.
    later = [names.index(key.parent.name) for key in which.foreign_keys if key.column.table is which]
    put_off, count = [], 0
    for rows in _batches(source, select(stored), sealed, reseal):
        for row, at in product(rows, later):
            put_off.append((row[names.index("id")], names[at], row[at]))
            row[at] = None
        if is_verbatim:  # with nothing to convert, SQLAlchemy's work on each value would be most of the time
            target.exec_driver_sql(str(insert(stored).compile(target)), list(map(tuple, rows)))
        else:
            target.execute(insert(stored), [dict(zip(names, row, strict=True)) for row in rows])
        count += len(rows)
    for row_id, name, value in put_off:
        target.execute(update(stored).where(stored.c.id == row_id).values({name: value}))
    return count


def reseal_rows(conn: Connection, which: Table, reseal: Reseal) -> None:
    stored, sealed, key = _as_stored(which), _sealed_columns(which), which.primary_key.columns.keys()
    if not sealed:
        return
    change = update(stored).where(*(stored.c[name] == bindparam(f"this_{name}") for name in key))
    query = select(*(stored.c[name] for name in (*sealed, *key)))
    names = [*sealed, *(f"this_{name}" for name in key)]
    for rows in _batches(conn, query, range(len(sealed)), reseal):
        conn.execute(change, [dict(zip(names, row, strict=True)) for row in rows])


def empty(conn: Connection, tables: list[Table]) -> None:
    """Everyone else waits from here until the commit."""
    if conn.dialect.name == "postgresql":
        conn.execute(text(f"LOCK TABLE {', '.join(which.name for which in tables)}"))
    for which in reversed(tables):
        conn.execute(delete(which))


def count_on(conn: Connection, which: Table, gap: int) -> None:
    """Makes the next id at least `gap` above any that the table holds or has given out."""
    if "id" not in which.c or not which.c.id.autoincrement:
        return
    values = {"table": which.name, "last": conn.scalar(select(func.max(which.c.id))) or 0, "gap": gap}
    if conn.dialect.name == "sqlite":
        sql = "UPDATE sqlite_sequence SET seq = max(seq, :last) + :gap WHERE name = :table"
    else:
        ids = "pg_get_serial_sequence(:table, 'id')"
        sql = f"SELECT setval({ids}, greatest(nextval({ids}), :last) + :gap)"
    conn.execute(text(sql), values)


def _as_stored(which: Table) -> TableClause:
    """Nothing is decrypted or parsed, so a damaged value cannot stop a copy."""
    types = {c.name: c.type.impl if isinstance(c.type, TypeDecorator) else c.type for c in which.c}
    return table(which.name, *(column(name, kind) for name, kind in types.items()))


def _sealed_columns(which: Table) -> list[str]:
    return [c.name for c in which.c if isinstance(c.type, Sealed)]


def _batches(
    conn: Connection, query: Select, sealed: Sequence[int], reseal: Reseal | None
) -> Iterator[list[list[Any]]]:
    """The query's rows, with the values in the `sealed` places passed to another key."""
    for batch in conn.execute(query.execution_options(stream_results=True)).partitions(BATCH_ROWS):
        rows = list(map(list, batch))
        if reseal:
            for row, at in product(rows, sealed):
                row[at] = row[at] and reseal(row[at])
        yield rows
