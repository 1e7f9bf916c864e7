"""The record of each week, with the message that set each value of its goal."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from datetime import date
from typing import Any

from sqlalchemy import bindparam, select

from bot.agent.exchange import Labels
from bot.clock import to_moment
from bot.coaching.effects import WeekClosed
from bot.coaching.goal import Goal
from bot.coaching.state import Week
from bot.language.reading import Label
from bot.service.context import Transaction
from bot.store.patients import Patient
from bot.store.tables import weeks
from bot.store.upsert import upsert

_TAGGED_AS = {
    "activity": {Label.ACTIVITY},
    "steps": {Label.AMOUNT},
    "flights": {Label.AMOUNT},
    "minutes": {Label.DURATION},
    "miles": {Label.DISTANCE},
    "blocks": {Label.DISTANCE},
    "days": {Label.DAYS_NAME},
    "day_count": {Label.DAYS_NAME, Label.DAYS_NUMBER},
    "time": {Label.TIME},
    "location": {Label.LOCATION},
    "repetition": {Label.REPETITION},
    "confidence": {Label.SCORE},
}
_LATEST = (
    select(weeks.c.first_day, weeks.c.goal, weeks.c.sources)
    .where(weeks.c.patient_id == bindparam("patient"), weeks.c.first_day <= bindparam("first"))
    .order_by(weeks.c.first_day.desc())
    .limit(2)
)


def record_week(
    tx: Transaction,
    patient: Patient,
    week: Week,
    labels: Sequence[Labels] = (),
    message_id: int | None = None,
    closed: WeekClosed | None = None,
) -> None:
    """`message_id` is the text that set whatever no tag accounts for, such as the yes to an offer."""
    known = tx.conn.execute(_LATEST, {"patient": patient.id, "first": week.first}).all()
    goal = week.goal
    row = {
        "patient_id": patient.id,
        "first_day": week.first,
        "last_day": week.last,
        "number": week.number,
        "goal": goal,
        "sources": _sources(goal, week.first, known, labels, message_id),
        "goal_steps": goal.first.steps if goal else None,
        "confidence": goal.confidence if goal else None,
        "agreed_at": to_moment(week.agreed_at, patient.timezone) if week.agreed_at else None,
        "is_carried_over": week.is_carried_over,
    }
    if closed:
        row |= {"days_met": closed.days_met, "days_needed": closed.days_needed, "was_met": closed.was_met}
    upsert(tx.conn, weeks, [row])


def goal_values(goal: Goal | None) -> dict[str, Any]:
    """Each stated value, named as in `weeks.sources`: "steps", or "2.steps" in a second part."""
    if not goal:
        return {}
    values = {"confidence": goal.confidence, "weeks": goal.weeks}
    for number, part in enumerate(goal.parts, 1):
        prefix = f"{number}." if number > 1 else ""
        values |= {prefix + field.name: getattr(part, field.name) for field in fields(part)}
    return {name: value for name, value in values.items() if value is not None}


def _sources(
    goal: Goal | None, first: date, known: Sequence[Any], labels: Sequence[Labels], message_id: int | None
) -> dict[str, int]:
    values = goal_values(goal)
    kept: Mapping[str, int | None] = {}
    carried: Mapping[str, int | None] = {}
    for row in known:
        same = {n: row.sources.get(n) for n, value in goal_values(row.goal).items() if values.get(n) == value}
        if row.first_day == first:
            kept = same
        elif not carried:
            carried = {name: source for name, source in same.items() if name != "confidence"}
    sources = {
        name: kept[name] if name in kept else _tagged_in(name, labels) or carried.get(name, message_id)
        for name in values
    }
    return {name: source for name, source in sources.items() if source}


def _tagged_in(name: str, labels: Sequence[Labels]) -> int | None:
    """The last text to state this kind of value, since a correction wins."""
    wanted = _TAGGED_AS.get(name.rpartition(".")[2], set())
    return next(
        (int(read.id) for read in reversed(labels) if any(t.label in wanted for t in read.tags)), None
    )
