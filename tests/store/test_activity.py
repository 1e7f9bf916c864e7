from datetime import date

import pytest

from bot.coaching.goal import Unit
from bot.coaching.situation import Day
from bot.store.activity import SELF_REPORT, Record, record_days, records_between
from bot.store.patients import add_number

MONDAY = date(2027, 1, 4)


def steps(count, **marks):
    return Day({Unit.STEPS: count}, **marks)


@pytest.fixture
def record(database):
    """Records one day, and returns it as it is then read."""
    with database.writing() as conn:
        patient = add_number(conn, "+13125550142")

        def record(day, source="Watch", **options):
            record_days(conn, patient.id, {MONDAY: day}, source, **options)
            return records_between(conn, patient.id, MONDAY, MONDAY).get(MONDAY)

        yield record


def test_a_phone_and_a_watch_are_not_added(record):
    record(Day({Unit.STEPS: 4000, Unit.FLIGHTS: 3}), "Phone")
    assert record(steps(6000)) == Record(Day({Unit.STEPS: 6000, Unit.FLIGHTS: 3}), "Watch")
    assert record(steps(4500), "Phone").source == "Watch"


def test_a_partial_day_never_replaces_a_fuller_one(record):
    record(steps(900, is_partial=True))
    assert record(steps(6000)).day == steps(6000)
    assert record(steps(900, is_partial=True)).day == steps(6000)


def test_a_live_source_can_correct_itself_but_an_old_file_cannot(record):
    record(steps(60_000))
    assert record(steps(900), is_live=False).day == steps(60_000)
    assert record(steps(6000)).day == steps(6000)


def test_a_day_with_no_amounts_is_not_stored(record):
    assert record(Day({})) is None


def test_the_patient_is_believed_over_a_lower_count_and_the_day_stays_marked(record):
    record(steps(7000, is_self_reported=True))
    assert record(steps(2000)) == Record(steps(7000, is_self_reported=True), SELF_REPORT)


def test_a_report_gives_way_to_a_higher_count_and_can_be_corrected(record):
    record(steps(50_000, is_self_reported=True))
    record(steps(6400))
    assert record(steps(5000, is_self_reported=True)) == Record(steps(6400), "Watch")


def test_reported_minutes_do_not_make_a_partial_count_complete(record):
    record(steps(900, is_partial=True))
    day = record(Day({Unit.MINUTES: 30}, is_self_reported=True)).day
    assert day == Day({Unit.STEPS: 900, Unit.MINUTES: 30}, is_self_reported=True, is_partial=True)
