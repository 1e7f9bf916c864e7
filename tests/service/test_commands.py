"""The commands that need no dialogue, and the settings that they read."""

import subprocess
import sys
from datetime import date, timedelta

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from bot.cli import patients, programme
from bot.errors import UserError
from bot.service.context import open_service
from bot.service.roster import read_roster
from bot.settings import NEEDED_TO_TEXT, load_settings
from bot.store import tables

HEADER = "name,phone,timezone,consented,screened\n"


@pytest.fixture
def run(settings, monkeypatch):
    monkeypatch.setenv("STRIDECOACH_DATABASE_URL", settings.database_url or "")
    return lambda module, *words: CliRunner().invoke(module.command, words, catch_exceptions=False).output


@pytest.fixture
def imported(run, tmp_path):
    def imported(rows):
        (tmp_path / "patients.csv").write_text(HEADER + rows)
        return run(patients, "import", str(tmp_path / "patients.csv"))

    return imported


def stored(column):
    with open_service().reading() as tx:
        return tx.conn.scalars(select(column)).all()


def test_a_table_is_read_as_a_clinic_types_it():
    table = "Patients\n\nFull Name;Cell Phone;Time Zone;Consented\n"
    table += '"Diaz, Ana";(312) 555-0101;central time;12/31/2020\nBo;3125550102;america/new york;\n'
    ana, bo = read_roster(table.encode())
    assert (ana.phone, ana.timezone, ana.consented) == ("+13125550101", "America/Chicago", date(2020, 12, 31))
    assert (bo.timezone, bo.consented) == ("America/New_York", None)


def test_every_bad_row_is_named_and_no_one_is_enrolled(imported):
    rows = "A,3125550101,CST,,\nB,555,CST,,\nC,3125550103,Mars,,\nD,312-555-0101,CST,,\n"
    rows += f"E,3125550105,CST,{date.today() + timedelta(30)},\n"
    with pytest.raises(UserError, match=r"(?s)row 3.*phone.*row 4.*time zone.*row 5.*row 2.*row 6.*future"):
        imported(rows)
    assert stored(tables.patients.c.id) == []


def test_importing_again_adds_only_what_is_new(imported):
    assert imported("Ana Diaz,3125550101,CST,,\n").startswith("Enrolled 1.")
    assert stored(tables.timers.c.cue) == []
    assert "1 updated" in imported("Ana Diaz,3125550101,CST,2020-12-01,2020-12-01\n")
    assert stored(tables.timers.c.cue) == ["begin"]
    assert stored(tables.patients.c.state)[0].is_onboarded
    with pytest.raises(UserError, match="another patient's number"):
        imported("Bo Lee,3125550101,CST,,\n")


def test_a_programme_is_extended_by_phone_number(imported, run):
    imported("Ana Diaz,3125550101,CST,2020-12-01,2020-12-01\n")
    run(patients, "extend", "312 555 0101", "4")
    assert stored(tables.patients.c.state)[0].extra_weeks == 4
    with pytest.raises(UserError, match="No patient"):
        run(patients, "extend", "312 555 0199", "4")


def test_programme_values_and_warnings_are_kept(run):
    run(programme, "set", "weeks=12", "last-text=7pm", "week_start=Sunday", "clinic=Oak Street")
    run(programme, "weather", "heat", "--from", "2999-07-01", "--until", "2999-07-03")
    shown = " ".join(run(programme, "show").split())
    for line in ("weeks 12", "last_text 19:00", "week_start sun", "Oak Street", "heat from 2999-07-01"):
        assert line in shown
    assert "heat" not in run(programme, "weather", "off")


@pytest.mark.parametrize(
    "change", ["weeks=0", "weeks=many", "last_text=8:00", "first_text=noonish", "colour=red"]
)
def test_a_bad_programme_value_is_named(run, change):
    with pytest.raises(UserError, match=change.partition("=")[0]):
        run(programme, "set", change)


@pytest.mark.parametrize(
    ("name", "value"),
    [("STRIDECOACH_SEND_RATE", "0"), ("STRIDECOACH_PUBLIC_URL", "coach.example"), ("TWILIO_FROM", "555")],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(UserError, match=name):
        load_settings()


def test_serve_names_every_missing_setting(tmp_path, pytestconfig):
    environment = {"STRIDECOACH_HOME": str(tmp_path), "PYTHONPATH": str(pytestconfig.rootpath)}
    serve = subprocess.run(
        [sys.executable, "-m", "bot", "serve"], env=environment, cwd=tmp_path, capture_output=True, text=True
    )
    assert serve.returncode == 1
    assert all(name in serve.stderr for name in NEEDED_TO_TEXT)
