"""The values that a patient's text states, as the flat `says` object of `annotate --json`."""

from typing import Any

from bot.coaching.goal import WEEKDAYS, Unit, monday_first
from bot.coaching.revision import Revision
from bot.coaching.vocabulary import Asked, Intent
from bot.language.reading import Context, Label, Reading, Status

_DONE_UNITS = (Unit.STEPS, Unit.MINUTES, Unit.MILES)


def says(reading: Reading, context: Context) -> dict[str, Any]:
    revision = reading.revision
    values = _amounts(reading.next_week) | _amounts(revision) | _days(revision, reading, context)
    values["confidence"] = revision.confidence
    if revision.more and (revision.more_unit or context.unit or Unit.STEPS) is Unit.STEPS:
        values["more_steps"] = _plain(revision.more)
    is_kept = Intent.SAME_GOAL in reading.intents and values.get(context.unit or "") in (None, context.amount)
    if revision.same or (is_kept and revision):
        values["same"] = 1
    for unit in _DONE_UNITS:
        if done := [done.amount for done in reading.done if done.unit is unit]:
            values[f"done_{unit}"] = _plain(max(done))
    return {key: value for key, value in values.items() if value is not None}


def _amounts(revision: Revision) -> dict[str, Any]:
    """Where several parts share a unit, the first one speaks for it."""
    return {
        unit.value: _plain(amount)
        for part in reversed(revision.parts)
        for unit, amount in part.amounts.items()
    }


def _days(revision: Revision, reading: Reading, context: Context) -> dict[str, Any]:
    first = next((part for part in revision.parts if part.has_days), None)
    alike = [part for part in revision.parts if first and part.unit is first.unit]
    days = tuple(day for part in alike for day in part.days or ()) if first else revision.add_days
    if revision.drop_days and not first and not days and context.asked is Asked.DAYS:
        days = tuple(day for day in WEEKDAYS if day not in revision.drop_days)
    is_counted = any(tag.label is Label.DAYS_NUMBER and tag.status is Status.CURRENT for tag in reading.tags)
    count = first.day_count if first and (is_counted or not days) else None
    return {"days": [day.value for day in monday_first(days)] if days else None, "day_count": count}


def _plain(amount: float) -> float:
    return int(amount) if amount == int(amount) else amount
