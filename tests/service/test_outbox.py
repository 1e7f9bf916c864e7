from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import select, text

from bot.service import staff
from bot.service.delivery import record_report, settle
from bot.service.outbox import CLAIM_LASTS, Step, claim
from bot.service.turn import take_turn
from bot.sms.exchange import Found, Postponed, Report, Uncertain
from bot.store.tables import alerts, messages, timers


def claimed(clinic, room=32):
    with clinic.service.writing() as tx:
        return claim(tx, room)[0]


def settled(clinic, parcel, result):
    with clinic.service.writing() as tx:
        settle(tx, parcel, result)


def reported(clinic, sid, status, code=None, message_id=None):
    with clinic.service.writing() as tx:
        record_report(tx, Report(sid, status, code), message_id)


def accepted(person, body, sid):
    person.clinic.receive(person.phone, body)
    take_turn(person.clinic.service, person.clinic.coach)
    (parcel,) = claimed(person.clinic)
    settled(person.clinic, parcel, Report(sid, "queued"))
    return parcel


def progress(person):
    return person.rows(messages, messages.c.author != "patient")[-1].progress


def test_a_patients_texts_never_overtake_each_other(ana, enrol):
    ben = enrol("+13125550102")
    for person, body in ((ana, "first"), (ana, "second"), (ben, "other")):
        person.staff(staff.send_text, body)
    first, other = claimed(ana.clinic)
    assert (first.body, other.body) == ("first", "other")
    settled(ana.clinic, first, Postponed())
    assert claimed(ana.clinic) == []
    assert ana.wait(seconds=5) == ["first", "second"]


def test_the_send_rate_holds_all_but_urgent_texts(ana, enrol):
    clinic = ana.clinic
    clinic.service = replace(clinic.service, settings=replace(clinic.service.settings, send_rate=0.1))
    for person in (ana, enrol("+13125550102")):
        person.staff(staff.send_text, "hello")
    assert len(claimed(clinic)) == 1
    clinic.receive(ana.phone, "I have chest pain")
    assert [parcel.lane for parcel in claimed(clinic, room=0)] == [0, 0]  # her reply, and the page
    clinic.now += timedelta(seconds=14)
    assert claimed(clinic) == []


@pytest.mark.parametrize(("found", "sent_again"), [((), ["hello"]), ((Report("SM9", "sent"),), [])])
@pytest.mark.parametrize("has_died", [False, True])
def test_an_uncertain_send_is_looked_up_before_it_is_repeated(ana, found, sent_again, has_died):
    ana.staff(staff.send_text, "hello")
    (parcel,) = claimed(ana.clinic)
    if not has_died:
        settled(ana.clinic, parcel, Uncertain())
    ana.clinic.now += CLAIM_LASTS
    (parcel,) = claimed(ana.clinic)
    assert parcel.step is Step.LOOK_UP
    settled(ana.clinic, parcel, Found(found))
    assert ana.wait(minutes=1) == sent_again


def test_an_earlier_text_in_the_same_words_is_not_taken_for_the_uncertain_one(ana):
    accepted(ana, "HELP", "SM1")
    ana.clinic.receive(ana.phone, "HELP")
    claimed(ana.clinic)
    ana.clinic.now += CLAIM_LASTS
    settled(ana.clinic, claimed(ana.clinic)[0], Found((Report("SM1", "sent"),)))
    assert len(ana.wait(minutes=1)) == 1


def test_a_status_never_moves_backwards_even_if_it_beats_the_answer(ana):
    ana.staff(staff.send_text, "hello")
    (parcel,) = claimed(ana.clinic)
    reported(ana.clinic, "SM1", "delivered", message_id=parcel.id)
    settled(ana.clinic, parcel, Report("SM1", "queued"))
    reported(ana.clinic, "SM1", "sent")
    assert progress(ana) == "delivered"


def test_stop_ends_queued_texts_and_the_retry_of_one_on_its_way(ana):
    ana.staff(staff.send_text, "first")
    ana.staff(staff.send_text, "second")
    (parcel,) = claimed(ana.clinic)
    ana.clinic.receive(ana.phone, "STOP")
    settled(ana.clinic, parcel, Postponed())
    assert ana.wait(days=10) == []
    assert ana.alerts.keys() == {"quit"}


def test_error_21610_in_a_callback_opts_out_once(ana):
    accepted(ana, "5000 steps", "SM1")
    reported(ana.clinic, "SM1", "failed", 21610)
    assert ana.status == "opted_out" and not ana.rows(timers)
    ana.text("START")
    reported(ana.clinic, "SM1", "failed", 21610)
    assert ana.status == "active"


@pytest.mark.parametrize(("hour", "delay"), [(0, timedelta(minutes=61)), (9.9, timedelta(minutes=10))])
def test_a_scheduled_text_is_not_sent_late_or_in_quiet_hours(clinic, enrol, hour, delay):
    clinic.now += timedelta(hours=hour)
    ana = enrol("+13125550101")
    take_turn(clinic.service, clinic.coach)
    clinic.now += delay
    assert ana.wait(minutes=1) == []
    assert progress(ana) == "expired" and not ana.alerts


def test_a_reply_that_could_never_be_sent_becomes_a_task(ana):
    ana.staff(staff.send_text, "hello")
    ana.clinic.now += timedelta(hours=5)
    assert ana.wait(minutes=1) == []
    assert "unreachable" in ana.alerts


def test_texts_that_keep_failing_become_a_task_to_phone(ana):
    for number, body in enumerate(("5000 steps", "mon wed fri", "8")):
        assert not ana.alerts
        accepted(ana, body, f"SM{number}")
        reported(ana.clinic, f"SM{number}", "undelivered", 30007)
    assert ana.alerts.keys() == {"unreachable"}


def test_a_landline_becomes_a_task_at_once(ana):
    ana.clinic.refusals[ana.phone] = 21614
    ana.text("5000 steps")
    assert ana.alerts.keys() == {"unreachable"}


def test_a_phone_that_was_off_is_tried_once_more(ana):
    parcel = accepted(ana, "5000 steps", "SM1")
    for _ in range(2):
        reported(ana.clinic, "SM1", "undelivered", 30003)
    assert ana.wait(minutes=5) == [parcel.body]
    reported(ana.clinic, "SM1", "undelivered", 30003, parcel.id)
    assert progress(ana) == "delivered"


def test_bad_credentials_alert_the_clinic_and_lose_nothing(ana):
    ana.staff(staff.send_text, "hello")
    settled(ana.clinic, claimed(ana.clinic)[0], Postponed(20003))
    with ana.clinic.service.reading() as tx:
        assert tx.conn.execute(select(alerts.c.kind, alerts.c.patient_id)).all() == [("account", None)]
    assert ana.wait(minutes=1) == ["hello"]


def test_a_damaged_text_blocks_no_other(ana):
    damaged = ana.staff(staff.send_text, "first")
    ana.staff(staff.send_text, "second")
    with ana.clinic.service.writing() as tx:
        tx.conn.execute(
            text("UPDATE messages SET body = :junk WHERE id = :id"), {"id": damaged, "junk": b"x"}
        )
    assert ana.wait(seconds=1) == ["second"]
    assert ana.text("5000 steps") and ana.state.goal
