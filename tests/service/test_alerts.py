from datetime import date, datetime, timedelta

import pytest

from bot.clock import to_local, to_moment
from bot.service import staff
from bot.service.paging import after_a_working_day
from bot.simulator.clinic import AFTER_HOURS_PHONE
from bot.store.tables import alerts, audit_log, grants

FIRST, SECOND, COVER = "+13125550151", "+13125550152", "+13125550153"


@pytest.fixture
def rota(add_staff):
    return add_staff("first", FIRST, 1), add_staff("second", SECOND, 2)


def paged(clinic):
    return [sent.phone for sent in clinic.sent if not sent.patient_id]


def act_on(person, kind, action, by, *arguments):
    with person.clinic.service.writing() as tx:
        action(tx, by, person.alerts[kind].id, *arguments)


def test_an_urgent_alert_climbs_the_rota_to_the_after_hours_line(ana, rota):
    ana.text("I have chest pain")
    assert paged(ana.clinic) == [FIRST]
    ana.wait(minutes=41)
    assert paged(ana.clinic) == [FIRST, SECOND, AFTER_HOURS_PHONE, AFTER_HOURS_PHONE]


def test_a_page_holds_only_a_link_and_gives_audited_access(ana, rota):
    ana.text("I have chest pain")
    (page,) = (sent.text for sent in ana.clinic.sent if sent.phone == FIRST)
    assert page.endswith(f"/alerts/{ana.alerts['emergency'].id}")
    assert not any(word in page for word in ("Ana", "chest", "emergency", ana.phone))
    assert [row.staff_id for row in ana.rows(grants)] == [rota[0]]
    assert (rota[0], "paged") in [(row.staff_id, row.action) for row in ana.rows(audit_log)]


def test_taking_an_alert_stops_the_paging_until_a_later_urgent_text(ana, rota):
    ana.text("I have chest pain")
    assert "911" in ana.text("my chest pain is still there")[0]
    act_on(ana, "emergency", staff.take_alert, rota[1])
    ana.wait(hours=2)
    assert paged(ana.clinic) == [FIRST]
    ana.text("I can't breathe")
    assert paged(ana.clinic) == [FIRST, FIRST]
    assert ana.alerts["emergency"].times == 3


def test_resolving_records_who_and_when_and_does_not_resume_coaching(ana, rota):
    ana.text("I have chest pain")
    act_on(ana, "emergency", staff.resolve_alert, rota[0], "Phoned her")
    (resolved,) = ana.rows(alerts)
    assert (resolved.resolved_by, resolved.resolved_at) == (rota[0], ana.clinic.now)
    assert ana.status == "paused"


def test_someone_away_is_paged_through_their_cover(ana, add_staff):
    cover = add_staff("cover", COVER)
    add_staff("first", FIRST, 1, away_from=date(2027, 1, 1), away_until=date(2027, 1, 4), cover_id=cover)
    ana.text("I have chest pain")
    assert paged(ana.clinic) == [COVER]


def test_with_no_rota_the_patients_coach_and_then_an_administrator_are_paged(clinic, enrol, add_staff):
    add_staff("admin", SECOND, role="admin")
    ana = enrol("+13125550101", coach_id=add_staff("hers", FIRST))
    ana.text("I have chest pain")
    ana.wait(minutes=6)
    assert paged(clinic) == [FIRST, SECOND]


def test_a_page_that_cannot_be_sent_goes_up_the_rota_at_once(ana, rota):
    ana.clinic.refusals[FIRST] = 21610
    ana.text("I have chest pain")
    assert paged(ana.clinic) == [SECOND]


def test_where_twilio_blocks_an_urgent_reply_staff_are_paged_to_phone(ana, rota):
    ana.text("STOP")
    ana.clinic.refusals[ana.phone] = 21610
    assert ana.text("I want to kill myself") == []
    assert "phone call" in ana.clinic.sent[-1].text
    assert {"crisis", "phone_now"} <= ana.alerts.keys()


def test_another_alert_escalates_after_a_working_day_and_never_after_hours(ana, rota):
    ana.agree_goal()
    ana.text("my knee hurts")
    ana.wait(hours=23)
    assert paged(ana.clinic) == []
    ana.wait(days=4)
    assert paged(ana.clinic) == [FIRST, SECOND]


@pytest.mark.parametrize("is_answered", [False, True])
def test_a_text_during_a_takeover_escalates_unless_it_is_answered(ana, rota, is_answered):
    ana.staff(staff.take_over, by=rota[1])
    ana.text("ok")
    assert ana.alerts["unanswered"].owner_id == rota[1]
    act_on(ana, "unanswered", staff.take_alert, rota[1])
    if is_answered:
        ana.staff(staff.send_text, "Hello", by=rota[1])
    ana.wait(hours=25)
    assert paged(ana.clinic) == ([] if is_answered else [FIRST])


@pytest.mark.parametrize(
    ("raised", "overdue"),
    [
        ("2027-01-05 11:30", "2027-01-06 11:30"),
        ("2027-01-08 11:30", "2027-01-11 11:30"),
        ("2027-01-05 23:00", "2027-01-06 17:00"),
        ("2027-01-05 03:00", "2027-01-05 17:00"),
        ("2027-01-09 11:30", "2027-01-11 17:00"),
    ],
)
def test_a_working_day_skips_nights_and_weekends(raised, overdue):
    zone = "America/Chicago"
    due = after_a_working_day(to_moment(datetime.fromisoformat(raised), zone), zone)
    assert to_local(due, zone) == datetime.fromisoformat(overdue)


def test_an_automatic_responder_is_cut_off_but_never_its_safety_replies(ana):
    cap = ana.clinic.service.settings.reply_cap
    assert sum(len(ana.text("HELP")) for _ in range(cap + 5)) == cap
    assert ana.alerts.keys() == {"too_many_texts"}
    assert "doctor" in ana.text("I fell and hurt my ankle")[0]
    assert "911" in ana.text("I have chest pain")[0]
    ana.clinic.now += timedelta(days=1)
    assert ana.text("HELP")


def echo(person, body):
    """Answers each of our texts as a responder would. Returns how many we sent before that ended."""
    unanswered, sent = 1, 0
    while unanswered and sent < 100:
        replies = len(person.text(body.format(sent)))
        unanswered, sent = unanswered - 1 + replies, sent + replies
    return sent


@pytest.mark.parametrize(
    ("body", "replies"),
    [
        ("I have chest pain", 3),
        ("I have chest pain and I want to kill myself", 6),
        ("I have chest pain. Sent at 9:{0:02}, ref 70{0:02}", 3),
    ],
)
def test_a_responder_that_reads_as_urgent_is_not_answered_for_ever(ana, rota, body, replies):
    assert echo(ana, body) == replies
    assert ana.alerts["emergency"].times == replies + 1
    assert FIRST in paged(ana.clinic) and ana.status == "paused"


def test_nor_is_one_that_reads_as_unwell(ana):
    ana.text("I have chest pain")
    assert echo(ana, "my knee is swollen and hurts") <= ana.clinic.service.settings.reply_cap


def test_a_falling_reading_is_no_echo(ana):
    assert [len(ana.text(f"my sugar is {level}")) for level in (48, 45, 41, 38)] == [1, 1, 1, 1]


def test_a_person_who_repeats_an_urgent_text_goes_without_only_the_fourth_reply(ana):
    assert [len(ana.text("I have chest pain")) for _ in range(8)] == [1, 1, 1, 0, 1, 1, 1, 1]


@pytest.mark.parametrize(("minutes", "fourth"), [(6, "I have chest pain"), (0, "I have chest pain!")])
def test_other_words_or_a_later_text_always_get_the_urgent_reply(ana, minutes, fourth):
    for _ in range(3):
        ana.text("I have chest pain")
    ana.wait(minutes=minutes)
    assert "911" in ana.text(fourth)[0]
