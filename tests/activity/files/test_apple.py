from datetime import date
from zoneinfo import ZoneInfo

import pytest

from bot.activity.files import read_export
from bot.coaching.goal import Unit
from bot.errors import UserError


def record(value, start="08:00", end="08:10", source="Watch", kind="StepCount", unit="count"):
    return (
        f'<Record type="HKQuantityTypeIdentifier{kind}" sourceName="{source}" unit="{unit}" '
        f'startDate="2026-03-12 {start}:00 -0500" endDate="2026-03-12 {end}:00 -0500" value="{value}"/>'
    )


def export(*elements, dtd=""):
    lines = ['<?xml version="1.0"?>', f"<!DOCTYPE HealthData [{dtd}]>", "<HealthData>", *elements]
    return "\n".join([*lines, "</HealthData>"])


def test_a_phone_and_a_watch_are_not_added_but_fill_each_others_gaps(steps_in):
    text = export(record(1000), record(900, source="Phone"), record(400, "18:00", "18:05", "Phone"))
    assert steps_in(text) == {"2026-03-12": 1400}


def test_a_walk_across_the_hour_counts_once(steps_in):
    watch = [record(500, "08:55", "09:00"), record(500, "09:00", "09:05")]
    assert steps_in(export(*watch, record(1000, "08:55", "09:05", "Phone"))) == {"2026-03-12": 1000}


def test_an_apps_total_for_the_day_is_not_added_to_the_phones_hours(steps_in):
    assert steps_in(export(record(6000), record(7000, "00:00", "23:59", "App"))) == {"2026-03-12": 7000}


def test_a_doubled_record_counts_once(steps_in):
    assert steps_in(export(record(300), record(300))) == {"2026-03-12": 300}


def test_days_end_at_the_patients_midnight(steps_in):
    text = export(record(300, "23:20", "23:30"))
    assert steps_in(text) == {"2026-03-12": 300}
    assert steps_in(text, zone=ZoneInfo("America/New_York")) == {"2026-03-13": 300}


def test_distance_flights_and_exercise_come_too(saved):
    text = export(
        record(3.218688, kind="DistanceWalkingRunning", unit="km"),
        record(4, kind="FlightsClimbed"),
        record(10, kind="AppleExerciseTime"),
        record(2900),
        record(88, kind="HeartRate"),
    )
    amounts = {Unit.STEPS: 2900, Unit.MILES: 2, Unit.FLIGHTS: 4, Unit.MINUTES: 10}
    assert read_export([saved(text)]).people == {None: {date(2026, 3, 12): amounts}}


def test_the_faults_of_real_exports_are_survived(steps_in):
    text = export(
        record(300, source="Pat’s\x0b Watch &amp; band").replace("/>", '><MetadataEntry key="a"/></Record>'),
        '<WorkoutStatistics type="HKQuantityTypeIdentifierStepCount" startDate="a" startDate="b" sum="9"/>',
        dtd="<!ATTLIST Broken",
    )
    assert steps_in(text) == {"2026-03-12": 300}


def test_a_zip_is_searched_by_content(steps_in):
    members = {"salud/exportación.xml": export(record(300)), "salud/export_cda.xml": "<ClinicalDocument/>"}
    assert steps_in(members) == {"2026-03-12": 300}


def test_no_record_is_lost_between_chunks_and_progress_adds_up(saved):
    path = saved(export(*(record(1 + n % 2) for n in range(20_000))))
    totals, counts = [], []
    read = read_export([path], start_progress=lambda total: totals.append(total) or counts.append)
    assert read.people[None][date(2026, 3, 12)][Unit.STEPS] == 30_000
    assert len(counts) > 1
    assert [sum(counts)] == totals


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (export(record(1), record("many")), "line 5: 'many' is not a possible value"),
        (export(record(1, start="8 am")), "line 4: .* is not a time"),
        (export(record(1).replace("value=", "sum=")), "line 4: the record has no 'value'"),
        (export(record(1, source="&unknown;")), "line 4: the record is not well-formed"),
        (export(record(1))[:-20], "cut short"),
        (export(record("&a;"), dtd='<!ENTITY a "1">'), "declares XML entities"),
        (export(record(1, source="x" * 4_000_000)), "longer than the limit"),
        ("<html></html>", "is neither Apple Health's"),
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_export_is_refused_with_the_cause(steps_in, text, message):
    with pytest.raises(UserError, match=message):
        steps_in(text)
