from datetime import datetime, timedelta, timezone
from types import SimpleNamespace

import pytest
from sqlalchemy import event, select, text

from bot.agent.exchange import Outcome
from bot.clock import to_local, to_moment
from bot.coaching.state import Cue
from bot.coaching.timers import plan
from bot.service import staff
from bot.service.cases import first_name, load_case
from bot.service.claims import Claims
from bot.service.fallback import STRANDED_AFTER, InboxWatch
from bot.service.intake import receive, received_together
from bot.service.outbox import MAX_SCHEDULED_WAITING
from bot.service.programme import set_values
from bot.service.turn import REFRESH_WAIT, take_turn
from bot.sms.exchange import Incoming
from bot.store.patients import change, lock_patient
from bot.store.tables import alerts, messages, offers, timers, weeks


def with_coach(clinic, respond):
    clinic.coach = SimpleNamespace(respond=respond)


def assert_timers_are_the_plan(person):
    with person.clinic.service.reading() as tx:
        case = load_case(tx, person.id)
    stored = {row.cue: to_local(row.due_at, case.patient.timezone) for row in person.rows(timers)}
    assert stored == {timer.cue: timer.due for timer in plan(case.state, case.situation)} != {}


def test_each_goal_value_names_the_text_that_set_it(ana):
    for body in ("4000 steps", "mon wed fri", "make it 5000 steps", "8"):
        ana.text(body)
    texts = {row.id: row.body for row in ana.rows(messages)}
    (week,) = ana.rows(weeks)
    sources = [texts[week.sources[name]] for name in ("steps", "days", "confidence")]
    assert sources == ["make it 5000 steps", "mon wed fri", "8"]
    assert (week.goal_steps, week.confidence, week.agreed_at) == (5000, 8, ana.clinic.now)


def test_a_value_kept_from_last_week_keeps_its_text_and_the_closed_week_its_outcome(ana):
    ana.agree_goal()
    monday = ana.clinic.now.date()
    ana.clinic.sync(ana.id, {monday + timedelta(day): 5200 for day in range(7)})
    ana.wait(days=7, hours=3)
    ana.text("5500 steps")
    first, second = ana.rows(weeks)
    assert (first.days_met, first.was_met, second.was_met) == (3, True, None)
    assert second.sources["days"] == first.sources["days"]
    assert second.sources["steps"] != first.sources["steps"]


def test_every_message_has_a_phase_and_an_offer_its_reason(ana):
    ana.clinic.sync(ana.id, {ana.clinic.now.date() - timedelta(day): 3000 + day for day in range(1, 15)})
    ana.text("12000 steps every day")
    ana.text("HELP")
    assert all(row.phase for row in ana.rows(messages))
    (offer,) = ana.rows(offers)
    assert offer.reason == "too_hard"
    assert ana.rows(messages, messages.c.id == offer.message_id)[0].asks == "confirm"


def test_a_text_that_twilio_repeats_is_answered_once(ana):
    for _ in range(2):
        receive(ana.clinic.service, Incoming("SM1", ana.phone, "5000 steps"))
        ana.clinic.catch_up()
    assert len(ana.got) == 2


def test_a_failed_turn_keeps_the_text_apologises_and_tells_staff(ana):
    before = ana.state
    with_coach(ana.clinic, lambda *_: 1 / 0)
    advice, apology = ana.text("5000 steps, but my knee is swollen and hurts")
    assert "doctor" in advice and "went wrong" in apology
    assert ana.state == before
    (kept,) = ana.rows(messages, messages.c.id == ana.alerts["failure"].message_id)
    assert kept.body.startswith("5000 steps")
    assert "health" in ana.alerts


def test_a_text_is_given_up_only_once_the_inbox_has_stopped_moving(ana, enrol):
    ben, clinic = enrol("+13125550102"), ana.clinic
    watch = InboxWatch(clinic.service)

    def look_later():
        watch.pass_on_stranded_texts()
        clinic.now += STRANDED_AFTER

    for person in (ana, ben):
        clinic.receive(person.phone, "5000 steps")
    look_later()
    take_turn(clinic.service, clinic.coach)  # another process, which is slow but at work
    look_later()
    assert not ana.alerts and not ben.alerts
    look_later()
    assert not ana.alerts and "failure" in ben.alerts


def test_a_cue_that_changes_nothing_does_not_fire_for_ever(clinic, enrol):
    with_coach(clinic, lambda state, *_: Outcome(state))
    ana = enrol("+13125550101")
    clinic.catch_up()
    assert "failure" in ana.alerts


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE patients SET state = phone WHERE id = :id",
        "UPDATE patients SET state = :junk, name = :junk WHERE id = :id",
    ],
)
def test_a_damaged_patient_blocks_no_one_and_is_still_kept_safe(ana, enrol, damage):
    ben = enrol("+13125550102")
    with ana.clinic.service.writing() as tx:
        tx.conn.execute(text(damage), {"id": ana.id, "junk": b"junk"})
    ana.clinic.receive(ana.phone, "5000 steps")
    ben.text("4000 steps")
    assert ben.state.goal.first.steps == 4000
    assert "went wrong" in ana.got[-1]
    assert "doctor" in ana.text("I fell and hurt my ankle")[0]
    assert "911" in ana.text("I have chest pain")[0]
    ana.text("STOP")
    assert ana.status == "opted_out"


def test_a_patient_about_whom_no_alert_can_be_raised_still_blocks_no_one(ana, enrol):
    ben = enrol("+13125550102")
    with ana.clinic.service.writing() as tx:
        change(tx.conn, lock_patient(tx.conn, ana.id), timezone="Nowhere/Now")
    ana.clinic.receive(ana.phone, "5000 steps")
    assert ben.text("4000 steps")
    assert "911" in ana.text("I have chest pain")[0]
    with ana.clinic.service.reading() as tx:
        assert tx.conn.execute(select(alerts.c.kind, alerts.c.times)).all() == [("failure", 2)]


@pytest.mark.parametrize(("minutes_before_stop", "status"), [(1, "opted_out"), (-1, "active")])
def test_a_yes_fetched_late_undoes_only_an_earlier_stop(ana, minutes_before_stop, status):
    stopped_at = ana.clinic.now - timedelta(hours=1)
    for body, at in (("STOP", stopped_at), ("yes", stopped_at - timedelta(minutes=minutes_before_stop))):
        receive(ana.clinic.service, Incoming(f"SM{body}", ana.phone, body, missed_at=at))
    assert ana.status == status


def test_a_text_that_comes_during_a_turn_is_read_with_the_first(ana, coach):
    late = ["mon wed fri"]

    def respond(*turn):
        if late:
            ana.clinic.receive(ana.phone, late.pop())
        return coach.respond(*turn)

    with_coach(ana.clinic, respond)
    assert len(ana.text("5000 steps")) == 1
    assert ana.state.goal.is_complete


@pytest.mark.parametrize(("late", "replies"), [("STOP", 0), ("I have chest pain", 1)])
def test_a_stop_or_an_emergency_during_a_turn_ends_that_turn(ana, coach, late, replies):
    def respond(*turn):
        ana.clinic.receive(ana.phone, late)
        return coach.respond(*turn)

    with_coach(ana.clinic, respond)
    sent = ana.text("5000 steps")
    assert len(sent) == replies and all("911" in body for body in sent)
    assert not ana.state.goal and not ana.rows(timers)


def test_timers_follow_the_state_the_hold_and_the_programme(ana):
    assert_timers_are_the_plan(ana)
    ana.agree_goal()
    assert_timers_are_the_plan(ana)
    set_values(ana.clinic.service, None, {"first_text": "1pm"})
    assert_timers_are_the_plan(ana)
    ana.text("I am in the hospital and the doctor told me to rest")
    assert {row.cue for row in ana.rows(timers)} <= {Cue.ASK_AFTER}
    ana.staff(staff.end_hold)
    assert_timers_are_the_plan(ana)


def test_waiting_texts_go_before_timers(ana, enrol):
    ben = enrol("+13125550102")
    ana.clinic.receive(ana.phone, "5000 steps")
    take_turn(ana.clinic.service, ana.clinic.coach)
    assert ana.state.goal and not ben.state.week


def test_threads_that_share_claims_take_different_patients(ana, enrol):
    ben, service, claims = enrol("+13125550102"), ana.clinic.service, Claims()
    ana.clinic.receive(ana.phone, "5000 steps")
    with service.reading() as tx, claims.next_patients(tx) as (first,):
        assert take_turn(service, ana.clinic.coach, claims=claims)
        assert not take_turn(service, ana.clinic.coach, claims=claims)
    assert first == ana.id and ben.state.week and not ana.state.goal
    assert take_turn(service, ana.clinic.coach, claims=claims) and ana.state.goal


@pytest.fixture
def three(clinic, enrol):
    """Each has been asked for a goal."""
    people = [enrol(f"+131255502{number:02}") for number in range(3)]
    clinic.catch_up()
    return people


def goals_from(people):
    return [Incoming(f"SM{one.id}", one.phone, f"{4000 + 100 * n} steps") for n, one in enumerate(people)]


def test_patients_who_share_commits_each_get_their_own_goal_and_reply(clinic, three):
    commits = []
    event.listen(clinic.service.database.engine, "commit", commits.append)
    assert received_together(clinic.service, goals_from(three) * 2)
    assert take_turn(clinic.service, clinic.coach, claims=Claims(4)) == 3
    assert len(commits) == 2
    clinic.catch_up()
    for person, steps in zip(three, (4000, 4100, 4200), strict=True):
        assert person.state.goal.first.steps == steps
        assert [f"{steps:,}" in body for body in person.got] == [False, True]


def test_a_damaged_patient_fails_alone_among_those_who_would_share_a_commit(clinic, three):
    assert received_together(clinic.service, goals_from(three))
    with clinic.service.writing() as tx:
        tx.conn.execute(text("UPDATE patients SET state = phone WHERE id = :id"), {"id": three[1].id})
    take_turn(clinic.service, clinic.coach, claims=Claims(4))
    clinic.send()
    assert ["went wrong" in person.got[-1] for person in three] == [False, True, False]
    assert [len(person.got) for person in three] == [2, 2, 2]

    pains = [Incoming(f"SMpain{one.id}", one.phone, "my knee is swollen and hurts") for one in three]
    assert not received_together(clinic.service, pains)
    assert not three[0].alerts


def test_a_stop_during_a_shared_turn_ends_only_that_patients_part(clinic, three, coach):
    def respond_to_each(tasks):
        clinic.receive(three[1].phone, "STOP")
        return coach.respond_to_each(tasks)

    assert received_together(clinic.service, goals_from(three))
    interrupted = SimpleNamespace(respond=coach.respond, respond_to_each=respond_to_each)
    take_turn(clinic.service, interrupted, claims=Claims(4))
    clinic.catch_up()
    assert [len(person.got) for person in three] == [2, 1, 2]


def test_after_downtime_there_is_no_flood_and_no_text_at_night(ana):
    ana.agree_goal()
    ana.clinic.now += timedelta(days=9, hours=13)
    assert ana.wait(hours=9) == []
    assert len(ana.wait(hours=4)) == 1


def test_timers_wait_while_the_outbox_is_backed_up(clinic, enrol):
    people = [enrol(f"+131255502{number:02}") for number in range(MAX_SCHEDULED_WAITING + 2)]
    while take_turn(clinic.service, clinic.coach):
        pass
    assert sum(bool(person.state.week) for person in people) == MAX_SCHEDULED_WAITING
    clinic.catch_up()
    assert all(len(person.got) == 1 for person in people)


def test_a_text_that_quotes_steps_waits_a_bounded_time_for_them(ana):
    clinic, asked = ana.clinic, []
    ana.agree_goal()
    with clinic.service.writing() as tx:
        change(tx.conn, lock_patient(tx.conn, ana.id), has_tracker_link=True)
    clinic.now += timedelta(days=7, hours=3)
    for _ in range(2):
        assert ana.state.week.number == 1
        while take_turn(clinic.service, clinic.coach, asked.append):
            pass
        clinic.now += REFRESH_WAIT
    assert asked == [ana.id] and ana.state.week.number == 2


def test_an_hour_that_comes_twice_is_never_taken_to_be_past():
    second_half_past_one = datetime(2027, 11, 7, 7, 30, tzinfo=timezone.utc)
    due = to_moment(datetime(2027, 11, 7, 1, 45), "America/Chicago", second_half_past_one)
    assert due - second_half_past_one == timedelta(minutes=15)


@pytest.mark.parametrize("name", ["Ana Diaz", "DIAZ, ANA", "Mrs. Ana Diaz", "ana diaz, Jr."])
def test_a_patient_is_greeted_by_their_first_name(name):
    assert first_name(name) == "Ana"


@pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
def test_a_turn_does_the_same_database_work_whatever_the_history(ana, enrol):
    database = ana.clinic.service.database
    ana.agree_goal()

    def steps_of_sqlite():
        count = []
        with database.reading() as first, database.reading() as second:
            for conn in (first, second):
                conn.connection.set_progress_handler(lambda: count.append(1), 1)
        ana.text("what is my goal?")
        ana.clinic.catch_up()
        return len(count)

    for _ in range(6):
        early = steps_of_sqlite()
    for number in range(100):
        enrol(f"+131255503{number:02}", timezone="Asia/Tokyo")
    with database.writing() as conn:
        old = {"patient_id": ana.id, "author": "bot", "body": "", "created_at": ana.clinic.now}
        conn.execute(messages.insert(), [old | {"progress": "delivered"}] * 2000)
    assert steps_of_sqlite() < 1.1 * early
