"""Opening the database, and transactions that behave alike on SQLite and PostgreSQL."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import create_engine, event, exc, insert, select, text
from sqlalchemy.engine import URL, Connection, Engine, make_url
from sqlalchemy.pool import QueuePool

from bot.errors import UserError
from bot.settings import Settings
from bot.store import tables
from bot.store.keys import KEY_BYTES, LOOKUP_KEY_ID, Keyring, parse_key, unwrap, wrap, write_new_key
from bot.store.migrations import migrate

DATABASE_FILE = "stridecoach.db"
KEY_FILE = "key"
LOCK_WAIT_SECONDS = 30
_START_UP_LOCK = 0x57121DE  # any number that nothing else on the server locks

# The database is away or busy, which is no fault of the row in hand.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        self._writer = threading.Lock()

    def reading(self) -> Connection:
        """Use it in a `with`. It blocks no writer, and commits nothing."""
        return self.engine.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Commits at the end, or not at all. Never call an outside service within it."""
        if not self.is_sqlite:
            with self.engine.begin() as conn:
                yield conn
            return
        # SQLite has one writer. Our own threads queue here, as its way of waiting is to sleep and retry.
        with self._writer, self.engine.begin() as conn:
            conn.connection.execute("BEGIN IMMEDIATE")
            yield conn

    def close(self) -> None:
        self.engine.dispose()


def open_database(settings: Settings, *, is_disposable: bool = False) -> Database:
    """Migrates it and checks the key. A disposable database does not wait for the disk."""
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        url = settings.database_url
        database = Database(_postgresql(url) if url else _sqlite(settings, is_disposable))
        with database.writing() as conn:
            if not database.is_sqlite:
                conn.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _START_UP_LOCK})
            migrate(conn)
            # Column types are handed the dialect and nothing else, and each engine has its own.
            database.engine.dialect.keyring = _unlock(conn, settings)
    except exc.DBAPIError as error:
        raise UserError(f"Cannot open the database: {str(error.orig).strip()}") from error
    except OSError as error:
        raise UserError(f"Cannot use {error.filename}: {error.strerror}. Check STRIDECOACH_HOME.") from error
    return database


def _sqlite(settings: Settings, is_disposable: bool) -> Engine:
    path = settings.home / DATABASE_FILE
    if not path.exists():
        path.touch(mode=0o600)
    options = {"check_same_thread": False, "isolation_level": None, "timeout": LOCK_WAIT_SECONDS}
    engine = _engine(URL.create("sqlite", database=str(path)), options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        durability = "OFF" if is_disposable else "FULL"
        for pragma in (
            "journal_mode=WAL",
            f"synchronous={durability}",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(address: str) -> Engine:
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        url = None
    if not url or url.get_backend_name() not in ("postgres", "postgresql"):
        raise UserError("STRIDECOACH_DATABASE_URL must look like postgresql://user:password@host/database.")
    return _engine(url.set(drivername="postgresql"), {"connect_timeout": 5})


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


def _unlock(conn: Connection, settings: Settings) -> Keyring:
    wrapped = dict(conn.execute(select(tables.keys)).all())
    path = settings.home / KEY_FILE
    if not settings.key and not path.exists():
        if wrapped:
            raise UserError(
                f"The database is encrypted, and its key is missing. Put it back at {path}, "
                "or set STRIDECOACH_KEY."
            )
        write_new_key(path)
    source = "STRIDECOACH_KEY" if settings.key else str(path)
    clinic_key = parse_key(settings.key or path.read_bytes(), source)
    if not wrapped:
        wrapped = {key_id: wrap(clinic_key, os.urandom(KEY_BYTES)) for key_id in (LOOKUP_KEY_ID, 1)}
        conn.execute(insert(tables.keys), [{"id": key_id, "wrapped": key} for key_id, key in wrapped.items()])
    return Keyring({key_id: unwrap(clinic_key, key, source) for key_id, key in wrapped.items()})
