"""The real `serve`, broken in every way at once while hundreds of patients text. `make faults` runs it."""

import asyncio
import math
import os
import random
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import select, text

from bot.clock import real_clock, to_local
from bot.coaching.goal import Weekday
from bot.coaching.programme import Programme
from bot.coaching.state import Cue
from bot.service.backlog import measure_backlog
from bot.service.cases import load_case, save_state
from bot.service.enrolment import Enrolment
from bot.settings import Settings
from bot.simulator.clinic import AFTER_HOURS_PHONE, Clinic
from bot.simulator.twilio import open_stand_in
from bot.store.programme import save_programme
from bot.store.tables import alerts, messages, patients, timers
from tests.faults.crowd import EMERGENCY, FAULTS, TEXTS_EACH, Crowd, Talker
from tests.faults.machinery import Postgresql, Process, Sqlite, reserved_port, until

pytestmark = pytest.mark.faults

POISONED = "+13125550500"
MET = date(2020, 1, 1)


@dataclass(frozen=True)
class Size:
    talkers: int
    reminded: list[str]
    in_danger: list[str]
    reminders_span: timedelta
    kills: int
    outages: int
    twilio_faults: float
    longest_pause: float  # seconds that a patient thinks, the database is away, or a process starts


def phones(prefix, count):
    return [f"+1312555{prefix:02}{number:02}" for number in range(count)]


SIZES = {
    "short": Size(30, phones(3, 10), phones(4, 3), timedelta(seconds=20), 2, 1, len(FAULTS), 1),
    "long": Size(200, phones(3, 50), phones(4, 10), timedelta(seconds=60), 3, 2, math.inf, 3),
}


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, tmp_path, stack):
    if request.param == "sqlite":
        return Sqlite(tmp_path / "stridecoach.db")
    if not Postgresql.programs():
        pytest.skip("PostgreSQL's server is not installed.")
    server = Postgresql(Path(stack.enter_context(TemporaryDirectory())), stack.enter_context(reserved_port()))
    stack.callback(server.crash)
    return server


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_nothing_is_lost_or_doubled(size, store, coach, tmp_path, stack):
    seed = int(os.environ.get("FAULTS_SEED") or random.randrange(10**6))
    print(f"FAULTS_SEED={seed}")
    chance = random.Random(seed)
    talkers = [Talker(f"+1773555{number:04}", 2000 + 10 * number) for number in range(size.talkers)]
    clinic = Clinic(Settings(tmp_path, store.url, send_rate=1000), coach, real_clock() - timedelta(days=1))
    stack.enter_context(closing(clinic.service.database))
    enrol_everyone(size, clinic, talkers)
    with clinic.service.reading() as tx:
        last_before = max(tx.conn.scalars(select(messages.c.id)))

    twilio = stack.enter_context(open_stand_in())
    url, processes = start(store, twilio, tmp_path, stack)
    crowd = Crowd(twilio, url, chance, size.twilio_faults, size.longest_pause)

    async def live():
        cries = (
            crowd.cry_for_help(phone, chance.randrange(size.talkers * TEXTS_EACH)) for phone in size.in_danger
        )
        await asyncio.gather(crowd.talk(talkers), *cries, crowd.cry_for_help(POISONED, size.talkers))

    stack.callback(twilio.begin(crowd.misbehave()).cancel)
    living = twilio.begin(live())
    stack.callback(living.cancel)
    set_reminders(size, clinic, chance)
    break_things(size, store, processes, crowd, chance)
    clinic.service.database.close()  # its own connections died in the crash
    until(living.done, "the conversations to end")
    living.result()
    until(lambda: is_drained(size, clinic) and crowd.is_idle, "the queues to empty")
    for process in processes:
        process.wait_until_ready()
    assert [process.stop() for process in processes] == [0] * len(processes)

    print(f"{len(twilio.log)} texts, {crowd.abandoned} webhooks abandoned, {crowd.faults} Twilio faults")
    assert crowd.faults - len(twilio.faults) >= len(FAULTS), "Not every kind of fault was met."
    with clinic.service.reading() as tx:
        rows = tx.conn.execute(select(messages).where(messages.c.id > last_before).order_by("id")).all()
        check_against_twilio(rows, twilio)
        check_conversations(tx, rows, talkers)
        kinds = Counter(tx.conn.scalars(select(alerts.c.kind)))
    assert kinds == {"emergency": len(size.in_danger) + 1, "failure": 1}
    for phone in size.reminded:
        assert ["3,000" in sent["body"] for sent in twilio.sent_to(phone)] == [True]
    for phone in (*size.in_danger, POISONED):
        assert sum("911" in sent["body"] for sent in twilio.sent_to(phone)) == 1
    assert len({page["body"] for page in twilio.sent_to(AFTER_HOURS_PHONE)}) == len(size.in_danger) + 1
    logs = str([process.logged for process in processes])
    assert not any(secret in logs for secret in ("Marisol", "773555", "312555", "make it", EMERGENCY))


def enrol_everyone(size, clinic, talkers):
    """It is about 10 am where they live. Some agreed a goal yesterday, and the rest begin now."""
    zone = f"Etc/GMT{(real_clock().hour - 10 + 12) % 24 - 12:+}"
    with clinic.service.writing() as tx:
        save_programme(tx.conn, Programme(week_start=list(Weekday)[to_local(tx.now, zone).weekday()]))
    for phone in (*size.reminded, *size.in_danger):
        clinic.enrol(Enrolment("Marisol Quintero", phone, zone, MET, MET))
        for body in ("3000 steps every day", "9", "no thanks"):
            clinic.text(phone, body)
    clinic.run_until(real_clock())
    for phone in (POISONED, *(talker.phone for talker in talkers)):
        patient_id = clinic.enrol(Enrolment("Marisol Quintero", phone, zone, MET, MET))
        if phone == POISONED:
            with clinic.service.writing() as tx:
                tx.conn.execute(text("UPDATE patients SET state = name WHERE id = :id"), {"id": patient_id})


def set_reminders(size, clinic, chance):
    """A patient can only name a minute, and these must fall due all through the faults."""
    for phone in size.reminded:
        clinic.now = real_clock()
        with clinic.service.writing() as tx:
            case = load_case(
                tx, tx.conn.scalar(select(patients.c.id).where(patients.c.phone_digest == phone))
            )
            due = case.situation.now + size.reminders_span * chance.random()
            save_state(tx, case, replace(case.state, reminder_at=due.time()))


def start(store, twilio, home, stack):
    port = stack.enter_context(reserved_port())
    url = f"http://127.0.0.1:{port}"
    environment = twilio.environment | {
        "STRIDECOACH_HOME": str(home),
        "STRIDECOACH_DATABASE_URL": store.url or "",
        "STRIDECOACH_PUBLIC_URL": url,
        "STRIDECOACH_SEND_RATE": "200",
        "STRIDECOACH_AFTER_HOURS_PHONE": AFTER_HOURS_PHONE,
    }
    processes = []
    for command in [["worker"]] * bool(store.url) + [["serve", "--port", str(port)]]:
        metrics_port = stack.enter_context(reserved_port())
        processes.append(Process(command, environment, metrics_port, home / f"{command[0]}.log"))
        stack.callback(processes[-1].kill)
        processes[-1].wait_until_ready()
        if command == ["worker"]:  # alone, or a quick `serve` might leave it nothing to do
            until(lambda: processes[0].metric("stridecoach_turn_seconds_count"), "the worker to take a turn")
    return url, processes


def break_things(size, store, processes, crowd, chance):
    """The moments go by how far the conversations have got, so a slow machine meets the same faults."""
    victims = [processes[-1 - number % len(processes)] for number in range(size.kills)] + [
        None
    ] * size.outages
    chance.shuffle(victims)
    moments = sorted(chance.sample(range(size.talkers * (TEXTS_EACH - 1)), len(victims)))
    for victim, moment in zip(victims, moments, strict=True):
        until(lambda moment=moment: crowd.texts >= moment, "the patients to go on")
        if victim:
            victim.kill_and_restart()
            if chance.random() < 0.5:  # and again, as it starts
                time.sleep(chance.uniform(0, 2 * size.longest_pause))
                victim.kill_and_restart()
            continue
        for process in processes:  # one that has yet to open the database would exit, as it should
            until(lambda process=process: process.metric("stridecoach_database_up"), "a restart")
        with store.away():
            time.sleep(chance.uniform(0, size.longest_pause))


def is_drained(size, clinic):
    time.sleep(0.5)  # this is only polling, and it is not cheap
    clinic.now = real_clock()
    with clinic.service.reading() as tx:
        today = (timers.c.cue == Cue.REMINDER, timers.c.due_at < tx.now + size.reminders_span)
        if tx.conn.scalar(select(timers.c.cue).where(*today)):
            return False
        backlog = measure_backlog(tx)
        undelivered = tx.conn.scalar(select(messages.c.id).where(messages.c.progress == "sent"))
    return not (undelivered or backlog.inbox.length or backlog.replies.length or backlog.scheduled.length)


def check_against_twilio(rows, twilio):
    """Twilio's log and ours hold the same texts, once each, and each patient got theirs in order."""
    assert Counter((row.sid, row.body) for row in rows) == Counter((m["sid"], m["body"]) for m in twilio.log)
    assert {row.progress for row in rows} == {"handled", "delivered"}
    place = {message["sid"]: number for number, message in enumerate(twilio.log)}
    places = defaultdict(list)
    for row in rows:
        if row.author == "bot" and row.patient_id:
            places[row.patient_id].append(place[row.sid])
    assert all(theirs == sorted(theirs) for theirs in places.values())


def check_conversations(tx, rows, talkers):
    for talker in talkers:
        patient = tx.conn.execute(select(patients).where(patients.c.phone_digest == talker.phone)).one()
        texts = [row for row in rows if row.patient_id == patient.id and row.author == "patient"]
        replies = [row for row in rows if row.patient_id == patient.id and row.author == "bot"]
        answered = [row.reply_to for row in replies]
        # A swapped pair may have been fetched from Twilio's log first, in its true order.
        sure = -2 if talker.is_swapped else None
        assert [row.sid for row in texts][:sure] == talker.sids[:sure]
        ids = [row.id for row in texts]
        assert answered in ([None, *ids], [None, *ids[:-2], ids[-1]])  # the last two may share a turn
        steps = int(texts[-1].body.split()[2])
        assert f"{steps:,}" in replies[-1].body
        assert patient.state.goal.parts[0].steps == steps or patient.state.asks == "confirm"
