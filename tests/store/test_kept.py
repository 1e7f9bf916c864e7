"""Databases made by earlier versions. If one of these fails, write a migration; do not make it again."""

import gzip
import json
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.simulator.clinic import Clinic
from bot.store.backup import restore
from bot.store.database import DATABASE_FILE
from bot.store.tables import alerts
from tests.store.kept import make


@pytest.fixture(params=sorted(make.FOLDER.glob("*.db.gz")), ids=lambda path: path.name)
def kept(request):
    return request.param


@pytest.fixture
def clinic(kept, settings, coach):
    """SQLite opens the file in place, as after an upgrade. PostgreSQL is filled from it."""
    settings = replace(settings, key=make.KEY, send_rate=1000)
    settings.home.mkdir()
    file = settings.home / DATABASE_FILE
    file.write_bytes(gzip.decompress(kept.read_bytes()))
    if settings.database_url:
        restore(settings, file)
    clinic = Clinic(settings, coach, make.NOW)
    with closing(clinic.service.database):
        yield clinic


def assert_holds(now, then, where):
    """A later version may add to what is stored, but may lose none of it."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            assert name in now, f"{where}.{name} is gone"
            assert_holds(now[name], value, f"{where}.{name}")
    elif isinstance(then, list) and isinstance(now, list):
        for number, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where}[{number}]")
    else:
        assert now == then, where


def test_it_opens_whole(clinic, kept):
    then = json.loads(gzip.decompress(kept.with_name(kept.name.replace(".db", ".json")).read_bytes()))
    if clinic.service.settings.database_url:  # a restore marks unsent texts to be looked up
        for unsent in (message for message in then["messages"] if message["due_at"]):
            del unsent["progress"], unsent["first_tried_at"]
    with clinic.service.reading() as tx:
        assert_holds(make.contents(tx.conn), then, kept.name)


def test_its_open_conversations_carry_on(clinic):
    clinic.catch_up()
    sent = {text.phone: text.text for text in clinic.sent}
    assert "3,456" in sent[make.WAITING] and "phoning you" in sent[make.IN_DANGER]
    assert "4,321" in clinic.text(make.ASKED_CONFIDENCE, "9")[0]
    assert "25 minutes" in clinic.text(make.ASKED_DAYS, "sat and sun")[0]
    clinic.run_until(make.NOW + timedelta(days=8))
    with clinic.service.reading() as tx:
        assert "failure" not in tx.conn.scalars(select(alerts.c.kind)).all()
