"""Fills the demo's clinic: thirty fictional patients live through their weeks on the real engine."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any

from sqlalchemy import select

from bot.clock import to_moment
from bot.coaching.programme import Programme
from bot.dashboard import accounts
from bot.service import staff
from bot.service.enrolment import Enrolment
from bot.simulator.clinic import Clinic
from bot.simulator.patients import Population, Resident
from bot.simulator.personas import KINDS, Persona
from bot.store.programme import save_programme
from bot.store.tables import alerts
from bot.store.words import Role

ZONE = "America/Chicago"
OPENS_AT = time(14, 10)
THURSDAY = 3  # late enough in a week for some goals to be met and others to slip
LOGIN = "demo"

STAFF = ((LOGIN, "Casey Demo"), ("morgan", "Morgan Mock"), ("riley", "Riley Standin"))
_KINDS = {kind.name: kind for kind in KINDS}
# Each patient's name, kind, and days in the programme.
CAST = (
    ("Alma Example", "eager", 59),
    ("Bruno Sample", "terse", 24),
    ("Carmen Fable", "eager", 31),
    ("Dexter Madeup", "over-ambitious", 17),
    ("Edith Storybook", "sloppy typist", 17),
    ("Felix Pretend", "silent", 17),
    ("Gloria Figment", "eager", 17),
    ("Hector Mockley", "no tracker", 10),
    ("Imani Notreal", "unwell", 17),
    ("Jonah Placeholder", "terse", 17),
    ("Keiko Fiction", "terse", 17),
    ("Leon Imaginary", "over-ambitious", 10),
    ("Marisol Testcase", "eager", 10),
    ("Nate Makebelieve", "silent", 10),
    ("Odessa Fairytale", "sloppy typist", 10),
    ("Pavel Specimen", "terse", 10),
    ("Queenie Daydream", "eager", 10),
    ("Rafael Invented", "no tracker", 3),
    ("Selma Folktale", "unwell", 10),
    ("Tobias Mythman", "eager", 3),
    ("Uma Suppose", "terse", 3),
    ("Victor Phantom", "over-ambitious", 3),
    ("Willa Whatif", "eager", 3),
    ("Xavier Mirage", "sloppy typist", 3),
    ("Yolanda Legend", "eager", 3),
    ("Zeke Talltale", "terse", 3),
    ("Ada Parable", "eager", 3),
    ("Boris Novel", "eager", 1),
    ("Cleo Sketch", "terse", 1),
)
# What changes on the way: days ago, for whom, and how.
_TURNS: dict[int, tuple[str, dict[str, Any]]] = {
    6: ("Jonah Placeholder", {"has_tracker": False}),
    7: ("Gloria Figment", {"effort": 0}),
}
_SLOWS_DOWN_TO = 0.55  # of their usual steps, for someone who stops making an effort
_STAFF_LAST_LOOKED = 300  # minutes ago
# What is waiting when the demo opens: minutes ago, who, and their words.
_LATEST_TEXTS = (
    (2900, "Keiko Fiction", "Another bad day, I just could not make myself go out"),
    (1500, "Keiko Fiction", "I keep failing at this, I never manage it and I am so fed up with myself"),
    (300, "Zeke Talltale", "STOP"),
    (260, "Keiko Fiction", "Nothing I do works. I hate walking and I just cant keep it up"),
    (190, "Marisol Testcase", "Can I take ibuprofen before I go walking?"),
    (95, "Edith Storybook", "can i talk to a real person please"),
    (40, "Carmen Fable", "Did 6200 yesterday but my knee is swollen and sore"),
    (3, "Bruno Sample", "had to stop, tight pain in my chest and down my arm"),
)


def opening_time(today: date) -> datetime:
    return to_moment(datetime.combine(today - timedelta((today.weekday() - THURSDAY) % 7), OPENS_AT), ZONE)


def fill(clinic: Clinic) -> Population:
    """Leaves the clock where it was, with two months behind it."""
    opening, longest = clinic.now, max(days for *_, days in CAST)
    clinic.now = opening - timedelta(days=longest, hours=5)
    coach_ids = _hire(clinic)
    population, chance = Population(clinic), Random(1)
    cast: dict[str, Resident] = {}
    for days_ago in range(longest, 0, -1):
        population.run_until(opening - timedelta(days=days_ago, hours=5))
        for number, (name, kind, days) in enumerate(CAST):
            if days == days_ago:
                enrolment = _enrolment(number, name, coach_ids, clinic.now.date())
                cast[name] = population.add(Persona(_KINDS[kind], number), enrolment)
        if days_ago in _TURNS:
            name, changes = _TURNS[days_ago]
            _change(cast[name].persona, changes)
        for _ in range(3 if days_ago > 1 else 0):
            population.run_until(clinic.now + timedelta(minutes=chance.randint(90, 220)))
            _see_to_alerts(clinic)
    for minutes_ago, name, words in _LATEST_TEXTS:
        population.run_until(opening - timedelta(minutes=minutes_ago))
        if minutes_ago >= _STAFF_LAST_LOOKED:
            _see_to_alerts(clinic)
        clinic.text(cast[name].enrolment.phone, words)
    clinic.enrol(_enrolment(len(CAST), "Dora Draft", coach_ids, None))
    population.run_until(opening)
    return population


def _change(persona: Persona, changes: dict[str, Any]) -> None:
    persona.kind = replace(persona.kind, **changes)
    if not persona.kind.effort:
        persona.usual = round(persona.usual * _SLOWS_DOWN_TO)


def _enrolment(number: int, name: str, coach_ids: list[int], in_person: date | None) -> Enrolment:
    coach_id = coach_ids[max(number % 5 - 2, 0)]
    return Enrolment(
        name, f"+131255501{number:02}", ZONE, in_person, in_person, f"DEMO-{1001 + number}", coach_id
    )


def _hire(clinic: Clinic) -> list[int]:
    with clinic.service.writing() as tx:
        save_programme(tx.conn, Programme(clinic="Example Family Clinic"))
        ids = [
            accounts.add_member(tx, None, login, name, f"+1312555019{number}", Role.COACH)
            for number, (login, name) in enumerate(STAFF)
        ]
        accounts.set_rota(tx, None, ids[:2])
    return ids


def _see_to_alerts(clinic: Clinic) -> None:
    with clinic.service.writing() as tx:
        for alert in tx.conn.execute(select(alerts).where(alerts.c.resolved_at.is_(None))).all():
            staff.resolve_alert(tx, alert.owner_id, alert.id)
