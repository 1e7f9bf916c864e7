import csv
import threading
from datetime import date, timedelta

import pytest
from sqlalchemy import insert

from bot.coaching.goal import Unit
from bot.coaching.situation import Day
from bot.dashboard.report import tallies
from bot.service import staff
from bot.service.intake import receive
from bot.sms.exchange import Incoming
from bot.store.activity import record_days
from bot.store.messages import add_message
from bot.store.tables import alerts, barriers, weeks

MONDAY = date(2026, 12, 7)


def figures(browser, query=""):
    rows = csv.reader(browser.get(f"/programme.csv?{query}").content.decode("utf-8-sig").splitlines())
    return {f"{section}: {name}": (value, out_of) for section, name, value, out_of, _ in rows}


def add_week(office, patient_id, number, steps, was_met, confidence):
    """A negative count is self-reported, and None is missing."""
    first = MONDAY + timedelta(weeks=number - 1)
    days = {
        first + timedelta(n): Day({Unit.STEPS: abs(count)}, count < 0)
        for n, count in enumerate(steps)
        if count
    }
    week = {"first_day": first, "last_day": first + timedelta(6), "number": number, "sources": {}}
    goal = {"agreed_at": office.clock(), "is_carried_over": False, "confidence": confidence}
    with office.service.writing() as tx:
        record_days(tx.conn, patient_id, days)
        if number:
            row = week | goal | {"patient_id": patient_id, "days_needed": 3, "was_met": was_met}
            tx.conn.execute(insert(weeks), row)


@pytest.fixture(autouse=True)
def _weeks_have_passed(office):
    other = office.enrol("Tom's Patient", "+13125550110", coach_id=office.teammate.id)
    add_week(office, 1, 0, [4000] * 7, None, None)
    add_week(office, 1, 1, [5000, 5000, 5400, 5400, 30, None, -9000], True, 9)
    add_week(office, 1, 2, [7000, None, None, None, None, None, None], None, 6)
    add_week(office, other, 1, [3000] * 7, False, 6)
    add_week(office, other, 2, [2500] * 7, False, None)


def test_steps_keep_missing_unworn_and_self_reported_days_out_of_the_change(office):
    found = figures(office.admin)
    assert found["Steps in week 1: Change"] == ("1200", "1")
    assert found["Steps in week 1: Patients compared"] == ("1", "2")
    assert found["Steps in week 1: Missing days"] == ("2", "14")
    assert found["Steps in week 1: Self-reported steps a day"] == ("9000", "1")
    assert found["Steps in week 2: Change"] == ("-500", "1")
    assert "+1,200" in office.admin.read("/programme")


def test_goals_are_counted_by_range_and_coach_with_unknown_outcomes_apart(office):
    assert figures(office.admin)["Goals: Met"] == ("1", "3")
    assert figures(office.admin)["Goals: Outcome unknown"] == ("1", "4")
    assert figures(office.admin)["Goals: Mean confidence, 0 to 10"] == ("7.0", "3")
    assert figures(office.admin, "from=2026-12-14")["Goals: Met"] == ("0", "1")
    assert figures(office.admin, f"coach={office.owner.id}") == figures(office.owner)
    assert figures(office.owner)["Goals: Met"] == ("1", "1")
    assert office.owner.get(f"/programme.csv?coach={office.teammate.id}").status_code == 422


def test_enrolment_texts_barriers_and_alerts_have_their_denominators(office):
    office.enrol("Not Invited Yet", "+13125550111", consented=None)
    question = {"author": "bot", "progress": "delivered", "asks": "goal", "segments": 2}
    with office.service.writing() as tx:
        staff.discharge(tx, None, 2, "Moved")
        evening = tx.now - timedelta(days=2, hours=14)  # January 4 in UTC, but the 3rd in Chicago
        for values in (question, question, {"author": "patient", "progress": "handled"}, question):
            add_message(tx.conn, patient_id=1, body="Words", created_at=evening, **values)
        tx.conn.execute(insert(barriers), [{"patient_id": 1, "met_at": tx.now, "barrier": "unsafe_area"}])
    receive(office.service, Incoming("SM1", office.phone, "I have crushing chest pain"))
    office.clock.move(minutes=7)
    office.owner.post(f"/alerts/{office.rows(alerts)[0].id}/take")
    found = figures(office.admin)
    assert (found["Enrolment: Invited"], found["Enrolment: Withdrawn"]) == (("2", "3"), ("1", "2"))
    assert (found["Texts: Response rate"], found["Barriers: Unsafe area"]) == (("2", "3"), ("1", "1"))
    assert found["Alerts: Urgent: median minutes to answer"] == ("7", "1")
    assert figures(office.admin, "to=2027-01-03")["Texts: Segments sent"] == ("6", "3")


def test_a_large_clinic_is_counted_in_the_background_and_no_request_waits(office, monkeypatch):
    may_count, count = threading.Semaphore(0), tallies.count_everything

    def finish_counting():
        may_count.release()
        office.site.kept["tallies"]._counting.result(timeout=60)

    at_once = figures(office.admin)
    monkeypatch.setattr(tallies, "COUNTED_AT_ONCE_UP_TO", -1)
    monkeypatch.setattr(tallies, "count_everything", lambda *given: may_count.acquire() and count(*given))
    assert "Counting" in office.admin.read("/programme")
    assert office.admin.get("/programme.csv").status_code == 503
    finish_counting()
    assert figures(office.admin) == at_once

    add_week(office, 1, 3, [], True, 8)
    office.clock.move(minutes=16)
    assert "figures from 16 min ago" in office.admin.read("/programme")
    assert figures(office.admin) == at_once
    finish_counting()
    assert figures(office.admin)["Goals: Met"] == ("2", "4")
    assert figures(office.admin)["Report: Counted at"] > at_once["Report: Counted at"]
