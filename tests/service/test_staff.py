from datetime import timedelta

import pytest

from bot.coaching.goal import Goal
from bot.coaching.state import Cue
from bot.errors import UserError
from bot.service import enrolment, staff
from bot.service.consent import invite_due
from bot.store.tables import audit_log, timers, weeks

NEW_PHONE = "+13125550177"


def test_a_double_click_sends_one_text_in_the_coachs_own_words(ana):
    assert len({ana.staff(staff.send_text, "Well done 👍", "form-1") for _ in range(2)}) == 1
    assert ana.wait(seconds=1) == ["Well done 👍"]


def test_staff_cannot_text_someone_who_opted_out(ana):
    ana.text("STOP")
    with pytest.raises(UserError, match="opted out"):
        ana.staff(staff.send_text, "hello")


def test_a_corrected_goal_is_stored_and_audited_and_names_no_text_for_what_changed(ana, add_staff):
    by = add_staff("kim", None)
    ana.agree_goal()
    ana.staff(staff.correct_goal, Goal.from_json({"steps": 4000, "days": ["mon", "wed", "fri"]}), by=by)
    (week,) = ana.rows(weeks)
    assert week.goal_steps == ana.state.goal.first.steps == 4000
    assert "days" in week.sources and "steps" not in week.sources
    assert [row.action for row in ana.rows(audit_log, audit_log.c.staff_id == by)] == ["corrected goal"]


def test_a_goal_with_no_days_is_refused(ana):
    with pytest.raises(UserError, match="days"):
        ana.staff(staff.correct_goal, Goal.from_json({"steps": 4000}))


def test_a_cancelled_text_is_skipped_that_day(ana):
    ana.staff(staff.cancel_timer, Cue.NUDGE)
    assert ana.wait(hours=34) == []


def test_discharge_cancels_every_text(ana):
    ana.staff(staff.send_text, "hello")
    ana.staff(staff.discharge, "Moved away")
    assert ana.wait(days=30) == []
    assert ana.status == "finished" and not ana.rows(timers)


def test_a_new_number_carries_on_the_conversation_and_the_old_one_is_told_nothing(ana):
    ana.text("5000 steps")
    ana.staff(enrolment.change_phone, "(312) 555-0177")
    ana.clinic.text(NEW_PHONE, "mon wed fri")
    assert ana.state.goal.is_complete
    assert "phone the clinic" in ana.text("what is my goal?")[0]


def test_correcting_a_wrong_number_resumes_coaching_and_leaves_the_stranger_alone(ana):
    ana.text("wrong number")
    ana.staff(enrolment.change_phone, NEW_PHONE)
    ana.wait(minutes=1)
    assert ana.status == "active" and ana.clinic.sent[-1].phone == NEW_PHONE
    assert ana.text("hello?") == []


def test_a_strangers_yes_is_not_the_patients_consent(clinic, enrol):
    ana = enrol("+13125550101", consented=None)
    ana.wait(minutes=1)
    ana.text("yes")
    ana.text("wrong number")
    ana.staff(enrolment.change_phone, NEW_PHONE)
    ana.wait(days=3)
    (invitation,) = (sent.text for sent in clinic.sent if sent.phone == NEW_PHONE)
    assert "Reply YES" in invitation


def test_a_patients_own_opt_out_follows_them_to_a_new_number(ana):
    ana.text("STOP")
    ana.staff(enrolment.change_phone, NEW_PHONE)
    assert ana.status == "opted_out"


def test_two_patients_cannot_share_a_number(ana, enrol):
    with pytest.raises(UserError, match="already has"):
        enrol(NEW_PHONE).staff(enrolment.change_phone, ana.phone)


def test_a_number_that_opted_out_before_it_was_enrolled_stays_out(clinic, enrol):
    clinic.text(NEW_PHONE, "STOP")
    assert enrol(NEW_PHONE).wait(days=3) == []


def test_an_invitation_waits_for_texting_hours_in_the_patients_zone(clinic, enrol):
    ana = enrol(NEW_PHONE, timezone="Pacific/Honolulu", consented=None)
    assert ana.wait(hours=2, minutes=59) == []
    assert len(ana.wait(days=20)) == 1
    assert clinic.sent[0].at.hour == 19


def test_an_invitation_held_up_by_an_outage_goes_the_next_morning(clinic, enrol):
    ana = enrol(NEW_PHONE, consented=None)
    invite_due(clinic.service)
    clinic.now += timedelta(hours=12)
    assert ana.wait(hours=10) == []
    assert len(ana.wait(days=3)) == 1
