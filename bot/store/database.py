"""Opening the database, and transactions that behave alike on SQLite and PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import delete, exc, insert, inspect, select, text
from sqlalchemy.engine import Connection, Engine

from bot.errors import UserError
from bot.settings import Settings
from bot.store import engines, tables
from bot.store.keys import (
    KEY_FILE,
    NEXT_KEY_FILE,
    ClinicKey,
    Keyring,
    WrongKeyError,
    find_key,
    new_key,
    new_keyring,
    read_key,
    write_key,
)
from bot.store.migrations import migrate

DATABASE_FILE = "stridecoach.db"
_START_UP_LOCK = 0x57121DE  # any number that nothing else on the server locks

# The database is away or busy, which is no fault of the row in hand.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        # SQLite's writers queue anyway, so patients may share a commit. On PostgreSQL that could deadlock.
        self.patients_a_commit = 4 if self.is_sqlite else 1
        self._writer = threading.Lock()

    @property
    def keyring(self) -> Keyring:
        return self.engine.dialect.keyring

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
            try:
                conn.connection.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:  # another process has held the lock too long
                raise exc.OperationalError(None, None, error) from error
            yield conn

    @contextmanager
    def writing_alone(self) -> Iterator[Connection]:
        """Refuses if anyone else has the database open, since they would keep using its present keys."""
        with closing(self), self.engine.begin() as conn:  # SQLite's lock lasts until it is closed
            if not engines.shut_others_out(conn):
                raise UserError("The database is in use. Stop every `serve` and `worker` first.")
            yield conn

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """As `reading`, but every query sees the same moment. For PostgreSQL only."""
        with self.engine.connect() as conn:
            conn.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"))
            yield conn

    def close(self) -> None:
        self.engine.dispose()


def open_database(settings: Settings, *, is_disposable: bool = False, must_exist: bool = False) -> Database:
    """Migrates it and checks the key. A disposable database does not wait for the disk."""
    try:
        url, path = settings.database_url, settings.home / DATABASE_FILE
        if must_exist and not url and not path.exists():
            raise UserError(f"There is no database at {path}. Check STRIDECOACH_HOME.")
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = Database(engines.postgresql(url) if url else engines.sqlite(path, is_disposable))
        with database.writing() as conn:
            if not database.is_sqlite:
                conn.execute(text("SELECT pg_advisory_xact_lock(:id)"), {"id": _START_UP_LOCK})
            if must_exist and not inspect(conn).has_table(tables.keys.name):
                raise UserError("The database is empty. Check STRIDECOACH_DATABASE_URL.")
            migrate(conn)
            # Column types are handed the dialect and nothing else, and each engine has its own.
            database.engine.dialect.keyring = _unlock(conn, settings)
    except exc.DBAPIError as error:
        raise UserError(f"Cannot open the database: {str(error.orig).strip()}") from error
    except OSError as error:
        raise UserError(f"Cannot use {error.filename}: {error.strerror}. Check STRIDECOACH_HOME.") from error
    return database


def open_file(path: Path) -> Database:
    """Any SQLite file, as it is: neither migrated nor unlocked."""
    return Database(engines.sqlite(path, is_disposable=True))


def _unlock(conn: Connection, settings: Settings) -> Keyring:
    wrapped = dict(conn.execute(select(tables.keys)).all())
    path, next_path = settings.home / KEY_FILE, settings.home / NEXT_KEY_FILE
    key = find_key(settings)
    if not wrapped:
        if not key:
            write_key(path, key := new_key())
        keyring = new_keyring()
        save_keyring(conn, keyring, key)
        return keyring
    if not key:
        raise UserError(
            f"The database is encrypted, and its key is missing. Put it back at {path}, "
            "or set STRIDECOACH_KEY."
        )
    try:
        return key.unlock(wrapped)
    except WrongKeyError:
        if settings.key or not next_path.exists():
            raise
    keyring = read_key(next_path).unlock(wrapped)  # a rotation has committed, and this completes it
    next_path.rename(path)
    return keyring


def save_keyring(conn: Connection, keyring: Keyring, key: ClinicKey) -> None:
    conn.execute(delete(tables.keys))
    rows = [{"id": key_id, "wrapped": wrapped} for key_id, wrapped in keyring.wrapped_by(key).items()]
    conn.execute(insert(tables.keys), rows)
