"""Backups. Whichever database it came from, a backup is one SQLite file, encrypted as the database is."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import exc, func, inspect, select, text, update
from sqlalchemy.engine import Connection

from bot.errors import UserError
from bot.settings import Settings
from bot.store import tables
from bot.store.copying import copy_rows, count_on, empty
from bot.store.database import Database, open_database, open_file
from bot.store.keys import LOOKUP_KEY_ID, ClinicKey, Keyring, find_key, flush, read_key
from bot.store.migrations import migrate
from bot.store.words import Progress

# Links and status callbacks that name ids given out after the backup must not come to mean other rows.
ID_GAP = 1_000_000
_NAMED_OUTSIDE = (tables.messages, tables.alerts)


def back_up(database: Database, path: Path) -> dict[str, int]:
    """Holds one moment of the database, without stopping its writers. Returns each table's length."""
    if path.exists():
        raise UserError(f"{path} already exists. Give the backup a new name.")
    with _scratch_file(path.parent) as draft:
        (_copy_file if database.is_sqlite else _copy_tables)(database, draft)
        with closing(open_file(draft)) as copy, copy.reading() as conn:
            count = select(func.count())
            lengths = {t.name: conn.scalar(count.select_from(t)) for t in tables.metadata.sorted_tables}
        flush(draft)
        draft.rename(path)
    flush(path.parent)
    return lengths


def restore(
    settings: Settings, path: Path, key_file: Path | None = None, *, may_replace: bool = False
) -> dict[str, int]:
    """Replaces every record in one commit, sealed with the keys that the database has now."""
    backup_key = read_key(key_file) if key_file else find_key(settings)
    if not backup_key:
        raise UserError("The backup is encrypted. Give its key with --key-file, or set STRIDECOACH_KEY.")
    records = [table for table in tables.metadata.sorted_tables if table is not tables.keys]
    with (
        _opened(path, settings.home, backup_key) as (source, theirs),
        closing(open_database(settings)) as database,
        (database.writing if theirs.digests_like(database.keyring) else database.writing_alone)() as target,
    ):
        if not may_replace and target.scalar(select(tables.patients.c.id).limit(1)):
            raise UserError("The database already holds patients. Add --replace to lose them.")
        empty(target, records)
        lengths = {t.name: copy_rows(source, target, t, theirs.resealer(database.keyring)) for t in records}
        for table in records:
            count_on(target, table, ID_GAP if table in _NAMED_OUTSIDE else 0)
        _take_lookup_key(target, theirs, settings)
        _doubt_the_outbox(target)
    return lengths


def _copy_file(database: Database, draft: Path) -> None:
    with database.reading() as conn:
        conn.execute(text("VACUUM INTO :draft"), {"draft": str(draft.absolute())})


def _copy_tables(database: Database, draft: Path) -> None:
    with closing(open_file(draft)) as copy, copy.writing() as target, database.snapshot() as source:
        migrate(target)
        empty(target, tables.metadata.sorted_tables)
        for table in tables.metadata.sorted_tables:
            copy_rows(source, target, table)


@contextmanager
def _opened(path: Path, home: Path, key: ClinicKey) -> Iterator[tuple[Connection, Keyring]]:
    """A copy of the backup, checked and brought up to date. The backup itself is only read."""
    with _scratch_file(home, may_create=True) as draft:
        shutil.copyfile(path, draft)
        with closing(open_file(draft)) as copy:
            try:
                with copy.writing() as conn:
                    is_whole = conn.scalar(text("PRAGMA integrity_check")) == "ok"
                    if not is_whole or not inspect(conn).has_table(tables.keys.name):
                        raise exc.DatabaseError(None, None, None)
                    migrate(conn)
            except (exc.DatabaseError, sqlite3.DatabaseError):
                raise UserError(f"{path} is not a whole Stridecoach backup.") from None
            with copy.reading() as conn:
                yield conn, key.unlock(dict(conn.execute(select(tables.keys)).all()), "the backup")


@contextmanager
def _scratch_file(folder: Path, *, may_create: bool = False) -> Iterator[Path]:
    try:
        if may_create:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".stridecoach-", dir=folder) as scratch:
            path = Path(scratch, "draft")
            path.touch(mode=0o600)
            yield path
    except OSError as error:
        raise UserError(f"Cannot write in {folder}: {error.strerror}.") from error
    except exc.OperationalError as error:
        raise UserError(f"Nothing was changed: {str(error.orig).strip()}") from error


def _take_lookup_key(conn: Connection, theirs: Keyring, settings: Settings) -> None:
    """A digest cannot be made again without the value, so the key that made it comes along."""
    key = find_key(settings)
    assert key  # opening the database made one if there was none
    wrapped = theirs.wrapped_by(key)[LOOKUP_KEY_ID]
    conn.execute(update(tables.keys).where(tables.keys.c.id == LOOKUP_KEY_ID).values(wrapped=wrapped))


def _doubt_the_outbox(conn: Connection) -> None:
    """What was unsent at the backup has probably gone since, so it is looked up before it is sent."""
    row = tables.messages.c
    doubted = {
        "progress": Progress.SENDING,
        "first_tried_at": func.coalesce(row.first_tried_at, row.created_at),
    }
    conn.execute(update(tables.messages).where(row.due_at.isnot(None)).values(doubted))
