import base64
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Timer

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select, text

from bot.errors import UserError
from bot.store import engines, tables
from bot.store.database import open_database
from bot.store.migrations import alembic_config, is_ours, revisions
from bot.store.patients import ChangedMeanwhileError, add_number, change, find_by_phone

PHONE = "+13125550101"


def test_the_migrations_make_exactly_the_tables(database):
    with database.reading() as conn:
        context = MigrationContext.configure(conn, opts={"compare_type": True, "include_name": is_ours})
        assert compare_metadata(context, tables.metadata) == []
        assert ScriptDirectory.from_config(alembic_config(conn)).get_heads() == revisions()[-1:]


def test_a_database_from_a_newer_version_is_refused(database, settings):
    with database.writing() as conn:
        conn.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UserError, match="newer version"):
        open_database(settings)


def test_a_new_file_that_another_process_is_writing_is_waited_for(tmp_path):
    other = sqlite3.connect(tmp_path / "new.db", isolation_level=None, check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    Timer(0.2, other.close).start()
    with engines.sqlite(tmp_path / "new.db", is_disposable=True).connect() as conn:
        assert conn.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_processes_that_start_together_agree_on_one_key(settings):
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(open_database, [settings] * 4)
    with first.writing() as conn:
        add_number(conn, PHONE)
    for other in others:
        with other.reading() as conn:
            assert conn.scalar(select(tables.patients.c.phone)) == PHONE


def test_a_missing_key_stops_start_up_and_is_not_replaced(database, settings):
    (settings.home / "key").unlink()
    with pytest.raises(UserError, match="key is missing"):
        open_database(settings)
    assert not (settings.home / "key").exists()


@pytest.mark.parametrize(
    ("key", "complaint"),
    [(base64.b64encode(bytes(32)).decode(), "not the key that this database"), ("hunter2", "not a key")],
)
def test_a_wrong_key_stops_start_up(database, settings, key, complaint):
    with pytest.raises(UserError, match=complaint):
        open_database(replace(settings, key=key))


def test_only_its_owner_can_read_the_data_folder(database, settings):
    assert {stat.S_IMODE(path.stat().st_mode) for path in settings.home.iterdir()} == {0o600}


def test_a_change_based_on_an_old_reading_is_refused(database):
    with database.writing() as conn:
        patient = add_number(conn, PHONE)
        change(conn, patient, ceiling=4000)
        with pytest.raises(ChangedMeanwhileError):
            change(conn, patient, ceiling=9000)


def test_a_transaction_that_raises_stores_nothing(database):
    with pytest.raises(ZeroDivisionError), database.writing() as conn:
        add_number(conn, PHONE)
        raise ZeroDivisionError
    with database.reading() as conn:
        assert not find_by_phone(conn, PHONE)


def test_an_address_that_is_not_postgresql_is_named(settings):
    with pytest.raises(UserError, match="STRIDECOACH_DATABASE_URL"):
        open_database(replace(settings, database_url="mysql://clinic/db"))
