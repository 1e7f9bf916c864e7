from datetime import date, datetime

from bot.activity.files import Kind
from bot.activity.recording import Imported, import_days
from bot.coaching.goal import Unit
from bot.coaching.situation import Day


def imported(clinic, steps, kind=Kind.FITBIT_CSV, **options):
    days = {date(2027, 1, day): {Unit.STEPS: count} if count else {} for day, count in steps.items()}
    with clinic.service.writing() as tx:
        return import_days(tx, None, clinic.patient, days, kind, **options)


def test_the_coach_sees_an_import_and_how_fresh_it_is(clinic):
    assert imported(clinic, {1: 6000, 2: None, 3: 900, 9: 4000}) == Imported(2, 0, 1, 1)
    assert clinic.situation.days == {
        date(2027, 1, 1): Day({Unit.STEPS: 6000}),
        date(2027, 1, 3): Day({Unit.STEPS: 900}, is_partial=True),
    }
    assert clinic.situation.has_tracker
    assert clinic.situation.synced_at == datetime(2027, 1, 3)


def test_importing_twice_changes_nothing(clinic):
    imported(clinic, {1: 6000, 2: 900})
    before = clinic.situation
    assert imported(clinic, {1: 6000, 2: 900}) == Imported(0, 2, 0, 0)
    assert clinic.situation == before


def test_exports_give_the_same_days_in_either_order(clinic):
    older, newer = {1: 6000, 2: 900}, {2: 7000, 3: 50}
    for steps in (older, newer, older):
        imported(clinic, steps)
    assert clinic.situation.days[date(2027, 1, 2)] == Day({Unit.STEPS: 7000})
    assert clinic.situation.synced_at == datetime(2027, 1, 3)


def test_in_a_table_of_totals_only_today_is_partial(clinic):
    imported(clinic, {3: 5000}, Kind.TABLE)
    imported(clinic, {4: 300}, Kind.TABLE)
    assert [day.is_partial for day in clinic.situation.days.values()] == [False, True]


def test_a_mistyped_count_can_be_replaced(clinic):
    imported(clinic, {2: 50_000}, Kind.TABLE)
    imported(clinic, {2: 5000}, Kind.TABLE, replace=True)
    assert clinic.situation.days == {date(2027, 1, 2): Day({Unit.STEPS: 5000})}
