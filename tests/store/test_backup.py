import base64
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date
from itertools import count

import pytest
from sqlalchemy import insert, select, text, update

from bot.errors import UserError
from bot.service.context import Service
from bot.service.enrolment import Enrolment, enrol
from bot.service.outbox import Step, claim
from bot.service.texting import queue
from bot.settings import Settings
from bot.store import rotation, tables
from bot.store.backup import back_up, restore
from bot.store.database import open_database
from bot.store.keys import new_key
from bot.store.patients import add_number, find_by_phone
from bot.store.rotation import rotate_key
from bot.store.words import Lane

PHONE, MET = "+13125550101", date(2020, 1, 1)
OTHER_KEY = base64.b64encode(bytes(32)).decode()


def records(database):
    with database.reading() as conn:
        return {
            table.name: conn.execute(select(table).order_by(*table.primary_key)).all()
            for table in tables.metadata.sorted_tables
            if table not in (tables.keys, tables.audit_log)
        }


def records_at(settings):
    with closing(open_database(settings)) as database:
        return records(database)


@pytest.fixture
def filled(database, settings):
    with Service(database, settings).writing() as tx:
        enrol(tx, None, Enrolment("Marisol Quintero", PHONE, "America/Chicago", MET, MET))
        tx.conn.execute(insert(tables.staff), [{"login": n, "name": n, "role": "coach"} for n in "ab"])
        tx.conn.execute(update(tables.staff).where(tables.staff.c.id == 1).values(cover_id=2))
    return records(database)


@pytest.fixture
def backup(filled, database, tmp_path):
    back_up(database, tmp_path / "backup")
    return tmp_path / "backup"


def test_the_commands_move_a_clinic_to_a_new_machine(filled, settings, tmp_path, monkeypatch):
    def run(*arguments):
        return subprocess.check_output([sys.executable, "-m", "bot", *arguments], text=True)

    monkeypatch.setenv("STRIDECOACH_DATABASE_URL", settings.database_url or "")
    assert "Backed up 1 patients" in run("backup", tmp_path / "backup")
    monkeypatch.setenv("STRIDECOACH_DATABASE_URL", "")
    monkeypatch.setenv("STRIDECOACH_HOME", str(tmp_path / "new"))
    run("restore", tmp_path / "backup", "--key-file", settings.home / "key")
    assert "old key" in run("rotate-key")
    assert records_at(Settings(tmp_path / "new")) == filled
    assert b"Marisol" not in (tmp_path / "backup").read_bytes()
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o600


def test_a_backup_holds_one_moment_however_busy_the_database(filled, database, settings, tmp_path):
    is_done = threading.Event()

    def write():
        for number in count():
            with database.writing() as conn:
                add_number(conn, f"+1773{number:07}")
            if is_done.is_set():
                return

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(write)
        try:
            lengths = back_up(database, tmp_path / "backup")
        finally:
            is_done.set()
        writing.result()
    assert lengths["patients"] == lengths["turn_locks"]
    assert restore(settings, tmp_path / "backup", may_replace=True)["patients"] == lengths["patients"]


def test_a_running_process_carries_on_from_what_is_restored(backup, filled, database, settings):
    with database.writing() as conn:
        lost = add_number(conn, "+13125550102")
    with pytest.raises(UserError, match="--replace"):
        restore(settings, backup)
    restore(settings, backup, may_replace=True)
    assert records(database) == filled
    with database.writing() as conn:
        assert find_by_phone(conn, PHONE) and add_number(conn, "+13125550103").id > lost.id


def test_a_text_that_was_unsent_at_the_backup_is_looked_up_first(filled, database, settings, tmp_path):
    service = Service(database, settings)
    with service.writing() as tx:
        queue(tx, "Well done", Lane.REPLY, patient_id=1)
    back_up(database, tmp_path / "backup")
    restore(settings, tmp_path / "backup", may_replace=True)
    with service.writing() as tx:
        assert [parcel.step for parcel in claim(tx)[0]] == [Step.LOOK_UP]


@pytest.mark.parametrize("spoil", [lambda b: b[: len(b) // 2], lambda b: b"", lambda b: b"name,phone\n" * 99])
def test_a_broken_backup_changes_nothing(backup, filled, database, settings, spoil):
    backup.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(UserError, match="not a whole Stridecoach backup"):
        restore(settings, backup, may_replace=True)
    assert records(database) == filled


@pytest.mark.parametrize(
    ("key", "complaint"), [(None, "--key-file"), (OTHER_KEY, "not the key that the backup")]
)
def test_a_restore_without_the_key_makes_nothing(backup, tmp_path, key, complaint):
    with pytest.raises(UserError, match=complaint):
        restore(Settings(tmp_path / "new", key=key), backup)
    assert not list(tmp_path.glob("new/*"))


def test_a_backup_overwrites_nothing_and_invents_no_clinic(backup, database, tmp_path):
    with pytest.raises(UserError, match="already exists"):
        back_up(database, backup)
    with pytest.raises(UserError, match="Cannot write"):
        back_up(database, tmp_path / "nowhere" / "backup")
    with pytest.raises(UserError, match="no database"):
        open_database(Settings(tmp_path / "mistyped"), must_exist=True)


def test_after_rotation_only_the_new_key_opens_the_records(backup, filled, database, settings):
    with pytest.raises(UserError, match="in use"):
        rotate_key(settings)
    database.close()
    retired = rotate_key(settings)
    assert records_at(settings) == filled
    with pytest.raises(KeyError):  # it still has the keys that the old one unlocked
        records(database)
    with pytest.raises(UserError, match="not the key"):
        open_database(replace(settings, key=retired.read_text()))
    restore(settings, backup, retired, may_replace=True)
    assert records_at(settings) == filled


def test_a_key_from_the_environment_is_rotated_to_one_that_is_given(filled, database, settings):
    database.close()
    settings, new = replace(settings, key=(settings.home / "key").read_text()), new_key()
    with pytest.raises(UserError, match="--new-key-file"):
        rotate_key(settings)
    rotate_key(settings, new)
    assert records_at(replace(settings, key=base64.b64encode(new.secret).decode())) == filled


def test_a_rotation_that_dies_before_its_commit_changes_nothing(filled, database, settings, monkeypatch):
    write_key = rotation.write_key
    monkeypatch.setattr(
        rotation, "write_key", lambda path, key: write_key(path, key) or 1 / (path.suffix != ".next")
    )
    database.close()
    with pytest.raises(ZeroDivisionError):
        rotate_key(settings)
    assert records_at(settings) == filled


def test_a_damaged_value_stops_neither_backup_nor_rotation(filled, database, settings, tmp_path):
    with database.writing() as conn:
        conn.execute(text("UPDATE patients SET name = phone_digest"))
    back_up(database, tmp_path / "backup")
    restore(settings, tmp_path / "backup", may_replace=True)
    database.close()
    rotate_key(settings)
    with closing(open_database(settings)) as rotated, rotated.reading() as conn:
        assert conn.scalar(select(tables.patients.c.phone)) == PHONE
