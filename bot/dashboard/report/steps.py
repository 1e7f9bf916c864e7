"""Each finished week's steps against the patient's own baseline. Only a tracker's whole days count."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from statistics import fmean
from typing import TYPE_CHECKING

from sqlalchemy import select
from sqlalchemy.engine import Connection, Row

from bot.coaching.record import MIN_VALID_DAYS, Record
from bot.coaching.situation import HISTORY_DAYS
from bot.store.tables import activity_days, patients, weeks

if TYPE_CHECKING:
    from bot.dashboard.report.counting import Count

_PATIENTS_AT_ONCE = 200

_day, _week = activity_days.c, weeks.c
_CLOSED = (
    select(_week.patient_id, _week.number, _week.first_day, _week.last_day, patients.c.coach_id)
    .join_from(weeks, patients)
    .where(_week.days_needed.isnot(None))
    .order_by(_week.patient_id, _week.first_day)
)
_STEPS = select(_day.patient_id, _day.day, _day.is_self_reported, _day.steps).where(
    _day.steps > 0, _day.is_self_reported | ~_day.is_partial
)


def step_counts(conn: Connection) -> Iterator[Count]:
    closed = defaultdict(list)
    for week in conn.execute(_CLOSED).all():
        closed[week.patient_id].append(week)
    ids = list(closed)
    for start in range(0, len(ids), _PATIENTS_AT_ONCE):
        batch = ids[start : start + _PATIENTS_AT_ONCE]
        steps: dict[tuple[int, bool], dict[date, float]] = defaultdict(dict)
        for patient_id, day, is_reported, count in conn.execute(
            _STEPS.where(_day.patient_id.in_(batch))
        ).all():
            steps[patient_id, is_reported][day] = count
        for patient_id in batch:
            yield from _of_patient(closed[patient_id], steps[patient_id, False], steps[patient_id, True])


def _of_patient(
    closed: Sequence[Row], tracked: dict[date, float], reported: dict[date, float]
) -> Iterator[Count]:
    """The baseline is the four weeks before week 1 or, for a later tracker, its first usable week."""
    start = closed[0].first_day - timedelta(HISTORY_DAYS)
    worn = Record.of({day: steps for day, steps in tracked.items() if day >= start}).steps
    baseline = _mean([steps for day, steps in worn.items() if day < closed[0].first_day])
    # A week that was paused is run again under its number, and a patient must count once in each.
    for week in {week.number: week for week in closed}.values():
        days = [week.first_day + timedelta(n) for n in range((week.last_day - week.first_day).days + 1)]
        counted = [worn[day] for day in days if day in worn]
        said = [reported[day] for day in days if day in reported and day not in worn]
        mean = _mean(counted)
        counts = {
            "patients": 1,
            "tracked days": len(counted),
            "reported days": len(said),
            "reported steps": sum(said),
            "missing days": len(days) - len(counted) - len(said),
        }
        if mean and baseline:
            counts |= {"compared": 1, "baseline": baseline, "steps": mean}
        baseline = baseline or mean
        for name, amount in counts.items():
            yield week.coach_id, week.first_day, (name, week.number), round(amount)


def _mean(steps: list[float]) -> float | None:
    return fmean(steps) if len(steps) >= MIN_VALID_DAYS else None
