"""Time and query count of every dashboard page, in a small clinic and a large one, over loopback HTTP.

    python benchmarks/pages.py [--patients 10000] [--requests 20]

Every patient is in week 8 with 150 texts and 12 weeks of steps; 300 share a coach. One in ten has an open
alert, and about a third have a concern. Research's figures are asked for just after a correction.
Both databases are deleted. Exits with 1 if a target is missed.
"""

import argparse
import gc
import http.client
import random
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path
from statistics import quantiles

import uvicorn
from sqlalchemy import Table, event, func, insert, literal, select
from sqlalchemy.sql import ColumnElement

from bot.coaching.goal import Goal, Part, Per, Weekday
from bot.coaching.state import Coaching, Week
from bot.coaching.vocabulary import Asked, Barrier, Phase
from bot.dashboard import accounts, sessions
from bot.dashboard.app import dashboard_app
from bot.dashboard.site import Site
from bot.language.reading import Label, Tag
from bot.research.corrections import correct, source_of_patient
from bot.research.labels import Kind
from bot.service.context import Service, Transaction
from bot.settings import Settings
from bot.store import tables
from bot.store.database import open_database
from bot.store.patients import state_columns
from bot.store.upsert import upsert
from bot.store.words import AlertKind, Author, Consent, Progress, Role

TARGET_MILLISECONDS = 150
SMALL_CLINIC, PATIENTS_A_COACH, TEXTS_EACH, WEEKS, DAYS_OF_STEPS = 300, 300, 150, 8, 84
NOW = datetime(2027, 3, 4, 18, tzinfo=timezone.utc)
MONDAY = NOW.date() - timedelta(NOW.weekday())
START = NOW - timedelta(weeks=WEEKS - 1, days=NOW.weekday())
GOAL = Goal((Part("walk", steps=5000, per=Per.DAY).on([Weekday.MON, Weekday.WED, Weekday.FRI]),), 8)
ADMIN_ID, COACH_ID = 1, 2
LISTS = ("?sort=-progress", "?sort=goal", "?sort=contact&status=active", "?q=mar", "?q=0142", "?page=5")
FIGURES = ("/research/agreement", "/research/statistics", "/research/statistics/transitions.png")
PAGES = (
    *("/", "/?show=slipping", "/patients", *(f"/patients{query}" for query in LISTS), "/patients/new"),
    *("/patients/1", "/patients/1?text=1", "/patients/1/summary", "/patients/1/manage"),
    *("/programme", "/programme?from=2027-02-01&to=2027-02-20&coach=2", "/programme.csv"),
    *("/research", "/research/conversations", "/research/tree", *FIGURES),
    *("/research/patients/1", "/research/patients/1/message?message=1"),
)
ADMIN_PAGES = (
    *("/admin", "/admin/staff/2", "/admin/rota", "/admin/settings", "/patients/1/export"),
    *("/admin/audit", "/admin/audit?patient=1", "/admin/audit?staff=2&patient=1"),
)


@dataclass(frozen=True)
class Timing:
    first: float
    p95: float
    queries: int


def fill(tx: Transaction, count: int) -> None:
    coaches = -(-count // PATIENTS_A_COACH)
    for number in range(coaches + 1):
        accounts.add_member(tx, None, f"coach{number}", f"Coach {number}", "", Role.COACH)
    chance = random.Random(1)
    tx.conn.execute(insert(tables.patients), [patient(n, coaches, chance) for n in range(count)])
    who = tables.patients.c.id

    def for_each(table: Table, one_in: int = 1, /, **values: object) -> None:
        given = (
            v if isinstance(v, ColumnElement) else literal(v, table.c[n].type) for n, v in values.items()
        )
        rows = select(who, *given).where(who % one_in == 0)
        tx.conn.execute(insert(table).from_select(["patient_id", *values], rows))

    for number in range(TEXTS_EACH):  # in time order, so that each patient's texts lie scattered
        at = START + (NOW - START) * number / TEXTS_EACH
        for_each(tables.messages, created_at=at, phase=Phase.GI_FOLLOW_UP, **text(number))
        if number % 3 == 0:
            for_each(tables.audit_log, at=at, staff_id=tables.patients.c.coach_id, action="viewed patient")
    for back in range(DAYS_OF_STEPS, 0, -1):
        day = {"day": NOW.date() - timedelta(back), "is_self_reported": False, "is_partial": False}
        for_each(tables.activity_days, steps=2500 + who * back * 37 % 5000, source="Tracker", **day)
    for number in range(1, WEEKS + 1):
        first = MONDAY - timedelta(weeks=WEEKS - number)
        week = {"first_day": first, "last_day": first + timedelta(6), "number": number, "sources": {}}
        goal = {
            "goal": GOAL,
            "goal_steps": 3000 + who % 40 * 100,
            "confidence": 5 + who % 6,
            "agreed_at": START,
        }
        outcome = {"days_met": 2, "days_needed": 3, "was_met": who % 2 == 0} if number < WEEKS else {}
        for_each(tables.weeks, is_carried_over=False, **week, **goal, **outcome)
        for_each(tables.barriers, 3, met_at=START + timedelta(weeks=number - 1), barrier=Barrier.WORK)
    last_day = func.max(tables.activity_days.c.day)
    tracked = select(last_day).where(tables.activity_days.c.patient_id == who).scalar_subquery()
    for_each(tables.standings, share_done=who % 4 / 3.0, days_short=who % 5 / 2, last_tracked_day=tracked)
    raised = {"raised_at": START, "last_raised_at": START, "times": 1, "pages": 0, "last_message_id": who}
    for_each(tables.alerts, kind=AlertKind.DEVICE, priority=2, resolved_at=NOW, **raised)
    for_each(tables.alerts, 10, kind=AlertKind.HEALTH, priority=1, **raised)
    for_each(tables.alerts, 299, kind=AlertKind.EMERGENCY, priority=0, **raised)
    for_each(tables.conversations, added_at=START)
    label(tx, count)


def label(tx: Transaction, count: int) -> None:
    """The models have labelled the phases of one patient in ten, and two people those of one in a hundred."""
    message, conversation = tables.messages.c, tables.conversations.c
    texts = select(conversation.id, message.id, message.patient_id).where(
        message.patient_id == conversation.patient_id, message.patient_id <= count // 10
    )
    guessed, corrected = [], []
    for conversation_id, key, whose in tx.conn.execute(texts):
        phase = Phase.GI_FOLLOW_UP if key % 3 else Phase.GS_REFINING
        row = {"conversation_id": conversation_id, "message": str(key), "kind": Kind.PHASE, "value": phase}
        guessed.append(row | {"certainty": key % 97 / 97})
        if whose <= count // 100:
            corrected += [row | {"staff_id": who, "made_at": START} for who in (ADMIN_ID, COACH_ID)]
    for table, rows in ((tables.guesses, guessed), (tables.corrections, corrected)):
        upsert(tx.conn, table, rows)


def correct_phases(service: Service, chance: random.Random) -> None:
    """In the coach's first patient, whom Agreement counts, and their newest, whom Statistics does."""
    who, message = tables.patients.c, tables.messages.c
    with service.writing() as tx:
        ends = select(func.min(who.id), func.max(who.id)).where(who.coach_id == COACH_ID)
        for whose in tx.conn.execute(ends).one():
            key = chance.choice(tx.conn.scalars(select(message.id).where(message.patient_id == whose)).all())
            labels = {Kind.PHASE: chance.choice(list(Phase))}
            correct(tx, COACH_ID, source_of_patient(tx, whose), {str(key): labels})


def patient(number: int, coaches: int, chance: random.Random) -> dict[str, object]:
    week = Week(WEEKS, MONDAY, MONDAY + timedelta(6), GOAL, GOAL.parts, START.replace(tzinfo=None))
    said = {f"utter_response_{n}": n for n in range(25)}
    state = Coaching(week=week, last_goal=GOAL, is_silent=chance.random() < 0.05, times_said=said)
    words = (
        "".join(chance.choices(("ma", "ri", "an", "lo", "ke", "su", "re"), k=3)).title() for _ in range(2)
    )
    phone = f"+1{200 + number // 100}55501{number % 100:02}"
    return state_columns(state) | {
        **{"name": " ".join(words), "phone": phone, "phone_digest": phone, "chart_number": f"C{number}"},
        **{"timezone": "America/Chicago", "coach_id": COACH_ID + number % coaches, "enrolled_at": START},
        **{
            "consented_at": START,
            "consent_source": Consent.CLINIC,
            "is_losing_heart": chance.random() < 0.05,
        },
        "last_heard_at": NOW - timedelta(minutes=chance.randrange(9000)),
    }


def text(number: int) -> dict[str, object]:
    if number % 5 in (1, 3):
        tags = (Tag(10, 20, Label.AMOUNT),)
        return {
            "author": Author.PATIENT,
            "progress": Progress.HANDLED,
            "body": "I will do 5000 steps",
            "tags": tags,
        }
    asks = {"asks": Asked.GOAL} if number % 5 < 4 else {}
    body = "Well done on last week, when you met your goal on three days. What is your goal for this week?"
    return {"author": Author.BOT, "progress": Progress.DELIVERED, "body": body, "segments": 1, **asks}


@contextmanager
def serving(service: Service) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        config = uvicorn.Config(dashboard_app(Site(service)), log_level="warning", lifespan="off", ws="none")
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


def measure(patients: int, requests: int) -> dict[tuple[str, str], Timing]:
    with tempfile.TemporaryDirectory(prefix="stridecoach-pages-") as folder:
        settings = Settings(Path(folder))
        service = Service(open_database(settings), settings, lambda: NOW)
        with service.writing() as tx:
            fill(tx, patients)
            tokens = [sessions.start(tx.conn, n, datetime.now(timezone.utc)) for n in (ADMIN_ID, COACH_ID)]
        queries: list[None] = []
        chance = random.Random(1)
        event.listen(service.database.engine, "before_cursor_execute", lambda *_: queries.append(None))
        gc.freeze()  # as `serve` does once it has loaded
        with serving(service) as port:

            def get(path: str, token: str) -> http.client.HTTPResponse:
                connection = http.client.HTTPConnection("127.0.0.1", port, 120)
                connection.request("GET", path, headers={"Cookie": f"stridecoach={token}"})
                return connection.getresponse()

            def fetch(path: str, token: str) -> float:
                if path in FIGURES:
                    correct_phases(service, chance)
                queries.clear()
                started = time.perf_counter()
                response = get(path, token)
                if response.status != 200 or b">Counting<" in response.read():
                    sys.exit(f"{path} did not answer with its page ({response.status}).")
                return (time.perf_counter() - started) * 1000

            began = time.perf_counter()
            while get("/programme.csv", tokens[0]).status == 503:
                time.sleep(0.1)
            print(f"{patients:,} patients: the programme was counted in {time.perf_counter() - began:.1f} s")
            timings = {}
            for role, token, paths in ("admin", tokens[0], PAGES + ADMIN_PAGES), ("coach", tokens[1], PAGES):
                for path in paths:
                    first, *rest = (fetch(path, token) for _ in range(requests + 1))
                    timings[role, path] = Timing(
                        first, quantiles(rest, n=20, method="inclusive")[-1], len(queries)
                    )
        service.database.close()
    return timings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--patients", type=int, default=10_000)
    parser.add_argument("--requests", type=int, default=20)
    options = parser.parse_args()
    small, large = measure(SMALL_CLINIC, 2), measure(options.patients, options.requests)
    print(f"{'':<58}{'first ms':>9}{'p95 ms':>8}{'x small':>9}{'queries':>9}{'small':>7}")
    misses = 0
    for (role, path), timing in large.items():
        before = small[role, path]
        is_missed = timing.p95 > TARGET_MILLISECONDS or timing.queries > before.queries
        misses += is_missed
        times = f"{timing.first:>9.0f}{timing.p95:>8.0f}{timing.p95 / before.p95:>9.1f}"
        print(f"{role:<7}{path:<51}{times}{timing.queries:>9}{before.queries:>7}{'  MISSED' * is_missed}")
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
