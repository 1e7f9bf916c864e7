"""Connecting to SQLite and to PostgreSQL."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import create_engine, event, exc, text
from sqlalchemy.engine import URL, Connection, Engine, ExceptionContext, make_url
from sqlalchemy.pool import QueuePool

from bot.errors import UserError

LOCK_WAIT_SECONDS = 30
LARGE_CACHE_KILOBYTES = 64_000
# A machine that vanishes closes nothing. With these, each end gives the other up within about 30 s.
_KEEPALIVES = {"keepalives_idle": 15, "keepalives_interval": 5, "keepalives_count": 3}
_IN_USE = "1, hashtext(current_schema())"  # an advisory lock that every connection shares


def sqlite(path: Path, is_disposable: bool) -> Engine:
    if not path.exists():
        path.touch(mode=0o600)
    options = {"check_same_thread": False, "isolation_level": None, "timeout": LOCK_WAIT_SECONDS}
    engine = _engine(URL.create("sqlite", database=str(path)), options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        durability = "OFF" if is_disposable else "FULL"
        _use_wal(connection)
        for pragma in (f"synchronous={durability}", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _use_wal(connection: sqlite3.Connection) -> None:
    """Where two connections switch a new file at once, SQLite refuses one without waiting for the lock."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def postgresql(address: str) -> Engine:
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        url = None
    if not url or url.get_backend_name() not in ("postgres", "postgresql"):
        raise UserError("STRIDECOACH_DATABASE_URL must look like postgresql://user:password@host/database.")
    options = {"connect_timeout": 5, "tcp_user_timeout": LOCK_WAIT_SECONDS * 1000, **_KEEPALIVES}
    engine = _engine(url.set(drivername="postgresql"), options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        with connection, connection.cursor() as cursor:
            cursor.execute("".join(f"SET tcp_{name} = {value};" for name, value in _KEEPALIVES.items()))
            cursor.execute(f"SELECT pg_advisory_lock_shared({_IN_USE})")

    @event.listens_for(engine, "handle_error")
    def name_outages(failure: ExceptionContext) -> None:
        """psycopg2 reports some lost connections as plain errors, which would be blamed on a patient."""
        if failure.is_disconnect and not isinstance(failure.sqlalchemy_exception, exc.OperationalError):
            raise exc.OperationalError(None, None, failure.original_exception, connection_invalidated=True)

    return engine


def shut_others_out(conn: Connection) -> bool:
    """False if another connection is open. Otherwise begins a write, and no other opens before it ends."""
    if conn.dialect.name == "postgresql":
        return conn.scalar(text(f"SELECT pg_try_advisory_xact_lock({_IN_USE})"))
    try:
        for statement in ("PRAGMA busy_timeout=0", "PRAGMA locking_mode=EXCLUSIVE", "BEGIN IMMEDIATE"):
            conn.connection.execute(statement)
    except sqlite3.OperationalError:
        return False
    return True


@contextmanager
def large_cache(conn: Connection) -> Iterator[None]:
    """For a pass over whole tables, in which SQLite's 2 MB would have it read each page many times."""
    if conn.dialect.name != "sqlite":
        yield
        return
    usual = conn.scalar(text("PRAGMA cache_size"))
    conn.execute(text(f"PRAGMA cache_size = -{LARGE_CACHE_KILOBYTES}"))
    try:
        yield
    finally:
        conn.execute(text(f"PRAGMA cache_size = {usual}"))


def _engine(url: URL, connect_args: dict[str, Any]) -> Engine:
    return create_engine(
        url,
        future=True,
        poolclass=QueuePool,
        pool_size=10,
        max_overflow=20,
        pool_use_lifo=True,
        hide_parameters=True,
        connect_args=connect_args,
    )
