import zipfile
from datetime import date
from pathlib import Path
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from bot.activity.files import Kind, read_export
from bot.coaching.goal import Unit
from bot.errors import UserError

SAMPLES = Path(__file__).parent / "samples"


def march(day):
    return date(2026, 3, day)


def test_fitbits_csv_is_read_from_its_activities_section():
    export = read_export([SAMPLES / "fitbit.csv"])
    assert export.kind is Kind.FITBIT_CSV
    assert list(export.people[None]) == [march(12), march(13), march(14), march(15)]
    assert export.people[None][march(12)] == {Unit.STEPS: 8340, Unit.FLIGHTS: 9, Unit.MINUTES: 31}


def test_an_unworn_day_is_unknown_but_a_still_day_is_zero():
    days = read_export([SAMPLES / "fitbit.csv"]).people[None]
    assert days[march(13)] == {}
    assert days[march(14)][Unit.STEPS] == 0


def test_fitabase_keeps_people_apart():
    export = read_export([SAMPLES / "fitabase.csv"])
    assert export.kind is Kind.FITABASE
    assert export.people["4100000001"][march(12)] == {Unit.STEPS: 11204, Unit.MINUTES: 30, Unit.MILES: 5}
    assert export.people["4100000002"][march(12)][Unit.STEPS] == 3310


def test_ids_that_a_spreadsheet_took_for_numbers_are_restored_or_refused(saved):
    text = "Id;Date;Steps\n4100000001,0;2026-03-12;5\n4.100.000.001;2026-03-13;6\n"
    assert list(read_export([saved(text)]).people) == ["4100000001"]
    with pytest.raises(UserError, match="row 4: a spreadsheet has shortened the id"):
        read_export([saved(text + "4,10E+09;2026-03-14;7")])


def test_google_fit_gives_activity_and_nothing_else():
    export = read_export([SAMPLES / "google_fit.csv"])
    assert export.kind is Kind.GOOGLE_FIT
    assert export.people[None] == {
        march(12): {Unit.STEPS: 4420, Unit.MINUTES: 14, Unit.MILES: 2},
        march(15): {Unit.STEPS: 1130, Unit.MILES: 0.5},
    }


def test_google_fits_daily_files_are_not_added_to_its_summary(tmp_path):
    with zipfile.ZipFile(tmp_path / "takeout.zip", "w") as archive:
        archive.write(SAMPLES / "google_fit.csv", "Takeout/Fit/Daily activity metrics.csv")
        archive.writestr("Takeout/Fit/2026-03-12.csv", "Start time,Step count\n08:00:00.000-05:00,4420\n")
    assert read_export([tmp_path / "takeout.zip"]) == read_export([SAMPLES / "google_fit.csv"])


@pytest.mark.parametrize(
    "text",
    [
        "date,steps\n2026-03-12,8340\n2026-03-13,0\n2026-03-14,\n",
        "My walks\n\nDATE;Steps;km\n12.03.2026;8.340;5,9\n;;\n13.03.2026;0;0\nTotal;8.340;5,9\n",
        "Step count\tDay\n8 340\tMar 12, 2026\n0.0\tMar 13, 2026\n",
        "id,date,steps\n1,3/12/26,8340\n2,3/13/26,0\n",
        "date,steps\n2026-03-12T00:00:00Z,8340\n2026-03-13T00:00:00Z,0\n2026-03-13T00:00:00Z,0\n",
        "date,steps,source\n2026-03-12,8340,watch\n2026-03-12,6100,phone\n2026-03-13,0,watch\n",
    ],
)
def test_a_resaved_table_gives_the_same_days(steps_in, text):
    assert steps_in(text, zone=ZoneInfo("America/Chicago")) == {"2026-03-12": 8340, "2026-03-13": 0}


def test_a_workbook_is_read_whatever_it_is_called(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["Date", "Steps"], [march(4), 8340]):
        workbook.active.append(row)
    workbook.save(tmp_path / "steps.zip")
    assert read_export([tmp_path / "steps.zip"]).people == {None: {march(4): {Unit.STEPS: 8340}}}


def test_hourly_rows_are_added_up(steps_in):
    assert steps_in("time,steps\n2026-03-12 08:00,300\n2026-03-12 09:00,450\n") == {"2026-03-12": 750}


def test_joined_fitabase_exports_keep_the_fuller_day(steps_in):
    text = "Id,ActivityDay,StepTotal\n7,3/13/2026,9100\n7,3/13/2026,220\n7,3/14/2026,0\n"
    assert steps_in(text) == {"2026-03-13": 9100, "2026-03-14": None}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("3/4/2026,100", r"row 2: '3/4/2026' .* --date-order"),
        ("2026-03-12,100\n2026-03-12,200", "row 3: 2026-03-12 has another count in row 2"),
        ("2026-03-12,-5", "row 2: '-5' under 'steps' is below zero"),
        ("2026-03-01,214000", "row 2: 214000 steps is over the limit"),
        ("April 2026,90000", "row 2: 'April 2026' under 'date' is not a date"),
        (",100", "row 2: has no date"),
        ("", "holds no step counts"),
    ],
)
def test_a_bad_row_is_named(steps_in, rows, message):
    with pytest.raises(UserError, match=f"export(, |: ){message}"):
        steps_in(f"date,steps\n{rows}\n")
