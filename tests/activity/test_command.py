import json
import os
import subprocess
import sys
from datetime import date
from pathlib import Path

from bot.coaching.goal import Unit
from bot.store.activity import records_between

FITABASE = str(Path(__file__).parent / "files" / "samples" / "fitabase.csv")


def activity(settings, *arguments):
    environment = os.environ | {"STRIDECOACH_DATABASE_URL": settings.database_url or ""}
    command = [sys.executable, "-m", "bot", "activity", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=environment)


def stored(clinic):
    with clinic.service.reading() as tx:
        records = records_between(tx.conn, clinic.patient, date.min, date.max)
    return [(record.day.amounts[Unit.STEPS], record.source) for record in records.values()]


def test_show_prints_a_line_a_day_and_stores_nothing(settings):
    days = [json.loads(line) for line in activity(settings, "show", "--json", FITABASE).stdout.splitlines()]
    assert [day["steps"] for day in days] == [11204, None, 3310, 1045]
    assert days[1] == {"person": "4100000001", "date": "2026-03-13", "steps": None, "worn": False}
    assert not settings.home.exists()


def test_import_takes_one_person_from_a_file_of_many(clinic, settings):
    refused = activity(settings, "import", "--patient", "(312) 555-0142", FITABASE)
    assert refused.returncode == 1
    assert "--person" in refused.stderr
    assert stored(clinic) == []

    activity(settings, "import", "--patient", "(312) 555-0142", "--person", "4100000002", FITABASE)
    assert stored(clinic) == [(3310, "Fitabase"), (1045, "Fitabase")]


def test_one_bad_row_stores_nothing(clinic, settings, tmp_path):
    (tmp_path / "steps.csv").write_text("date,steps\n2026-03-12,5000\n2026-03-13,lots\n")
    refused = activity(settings, "import", "--patient", "3125550142", str(tmp_path / "steps.csv"))
    assert "steps.csv, row 3: 'lots'" in refused.stderr
    assert stored(clinic) == []
