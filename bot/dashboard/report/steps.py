"""Each finished week's steps against the patient's own baseline. Only a tracker's whole days count."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cache
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from bot.coaching.record import MIN_VALID_DAYS, Record
from bot.coaching.situation import HISTORY_DAYS
from bot.store.tables import activity_days, patients, weeks

if TYPE_CHECKING:
    from bot.dashboard.report.counting import Count

_PATIENTS_AT_ONCE = 200
_MEASURES = (
    *("patients", "tracked days", "reported days", "reported steps", "missing days"),
    *("compared", "baseline", "steps"),
)

_day, _week = activity_days.c, weeks.c
_CLOSED = (
    select(_week.patient_id, patients.c.coach_id, _week.number, _week.first_day, _week.last_day)
    .join_from(weeks, patients)
    .where(_week.days_needed.isnot(None))
    .order_by(_week.patient_id, _week.first_day)
)
_STEPS = select(_day.patient_id, _day.day, _day.is_self_reported, _day.steps).where(
    _day.steps > 0,
    _day.is_self_reported | ~_day.is_partial,
    _day.patient_id.between(bindparam("first"), bindparam("last")),
)


class Week(NamedTuple):
    """Most patients share theirs with many others, so each is worked out and added to the tally once."""

    coach_id: int | None
    number: int
    first: date
    last: date


def step_counts(conn: Connection) -> Iterator[Count]:
    closed = defaultdict(list)
    for patient_id, *week in conn.execute(_CLOSED).all():
        closed[patient_id].append(Week(*week))
    ids, amounts = list(closed), defaultdict(list)
    for start in range(0, len(ids), _PATIENTS_AT_ONCE):
        batch = ids[start : start + _PATIENTS_AT_ONCE]
        steps: dict[tuple[int, bool], dict[date, float]] = defaultdict(dict)
        rows = conn.execute(_STEPS, {"first": batch[0], "last": batch[-1]}).all()
        for patient_id, day, is_reported, count in rows:
            steps[patient_id, is_reported][day] = count
        for each in batch:
            for week, theirs in _of_patient(closed[each], steps[each, False], steps[each, True]):
                amounts[week].append(theirs)
    for week, everyones in amounts.items():
        for name, column in zip(_MEASURES, zip(*everyones, strict=True), strict=True):
            yield week.coach_id, week.first, (name, week.number), sum(column)


def _of_patient(
    closed: Sequence[Week], tracked: dict[date, float], reported: dict[date, float]
) -> Iterator[tuple[Week, tuple[int, ...]]]:
    """The baseline is the four weeks before week 1 or, for a later tracker, its first usable week."""
    began = closed[0].first
    start = began - timedelta(HISTORY_DAYS)
    worn = Record.of({day: steps for day, steps in tracked.items() if day >= start}).steps
    baseline = _mean([steps for day, steps in worn.items() if day < began])
    # A week that was paused is run again under its number, and a patient must count once in each.
    for week in {week.number: week for week in closed}.values():
        days = _days(week.first, week.last)
        counted = [worn[day] for day in days if day in worn]
        said = [reported[day] for day in days if day in reported and day not in worn]
        mean = _mean(counted)
        compared = (1, round(baseline), round(mean)) if mean and baseline else (0, 0, 0)
        missing = len(days) - len(counted) - len(said)
        yield week, (1, len(counted), len(said), round(sum(said)), missing, *compared)
        baseline = baseline or mean


@cache
def _days(first: date, last: date) -> list[date]:
    return [first + timedelta(n) for n in range((last - first).days + 1)]


def _mean(steps: list[float]) -> float | None:
    return fmean(steps) if len(steps) >= MIN_VALID_DAYS else None
