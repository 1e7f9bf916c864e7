"""Insert or update in one statement."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Table
from sqlalchemy.engine import Connection
from sqlalchemy.sql import bindparam, text
from sqlalchemy.sql.expression import TextClause


def upsert(conn: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Rows are matched by primary key. All name the same columns, and other columns keep their values."""
    if rows:
        conn.execute(_statement(table, tuple(rows[0])), rows)


@cache
def _statement(table: Table, names: tuple[str, ...]) -> TextClause:
    # Both databases take this SQL. SQLAlchemy 1.4 would compile its own form of it anew on every call.
    key = table.primary_key.columns.keys()
    changes = ", ".join(f"{name} = excluded.{name}" for name in names if name not in key)
    return text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) "
        f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {changes}"
    ).bindparams(*(bindparam(name, type_=table.c[name].type) for name in names))
