"""The step chart as plain shapes, measured in percent so that it fills any width."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from sqlalchemy.engine import Row

from bot.coaching.goal import Per, Unit
from bot.coaching.record import Record
from bot.coaching.situation import Day
from bot.coaching.state import Week
from bot.coaching.vocabulary import Word
from bot.dashboard.rendering import day as day_name

_AXIS_STEP = 2000


class Count(Word):
    """How far a day's steps can be trusted."""

    TRACKED = "tracked"
    REPORTED = "reported"
    PARTIAL = "partial"
    UNKNOWN = "unknown"
    TO_COME = "to-come"


@dataclass(frozen=True)
class Bar:
    day: date
    count: Count
    steps: float | None
    target: int | None  # the week's daily goal, drawn as a line
    is_goal_day: bool

    @property
    def is_met(self) -> bool:
        return bool(self.steps and self.target and self.steps >= self.target)

    @property
    def description(self) -> str:
        remark = {Count.REPORTED: ", self-reported", Count.PARTIAL: " so far"}.get(self.count, "")
        steps = f"{self.steps:,.0f} steps{remark}" if self.steps else self.count.replace("-", " ")
        return f"{day_name(self.day)}: {steps}" + (f" (goal {self.target:,})" if self.is_goal_day else "")


@dataclass(frozen=True)
class Chart:
    bars: Sequence[Bar]

    @property
    def top(self) -> int:
        highest = max(max(bar.steps or 0, bar.target or 0) for bar in self.bars)
        return max(ceil(highest / _AXIS_STEP), 1) * _AXIS_STEP

    @property
    def has_steps(self) -> bool:
        return any(bar.steps for bar in self.bars)


def step_chart(days: Mapping[date, Day], weeks: Sequence[Row], today: date, last: date, length: int) -> Chart:
    """`length` days up to `last`. `weeks` are rows of the table of that name."""
    whole = {day: seen.amounts.get(Unit.STEPS, 0) for day, seen in days.items() if not seen.is_partial}
    worn = Record.of(whole).steps
    bars = []
    for day in (last - timedelta(back) for back in reversed(range(length))):
        count = _count(days.get(day), day in worn, day >= today)
        steps = None if count in (Count.UNKNOWN, Count.TO_COME) else days[day].amounts[Unit.STEPS]
        bars.append(Bar(day, count, steps, *_goal_on(day, weeks)))
    return Chart(bars)


def _count(seen: Day | None, was_worn: bool, is_to_come: bool) -> Count:
    if not seen or not seen.amounts.get(Unit.STEPS):
        return Count.TO_COME if is_to_come else Count.UNKNOWN
    if seen.is_self_reported:
        return Count.REPORTED
    if seen.is_partial:
        return Count.PARTIAL
    return Count.TRACKED if was_worn else Count.UNKNOWN


def _goal_on(day: date, weeks: Sequence[Row]) -> tuple[int | None, bool]:
    row = next((w for w in weeks if w.first_day <= day <= w.last_day and w.agreed_at and w.goal), None)
    if not row:
        return None, False
    due = Week(row.number, row.first_day, row.last_day, row.goal).parts_on(day)
    part = next((part for part in (*due, *row.goal.parts) if part.steps and part.per is not Per.WEEK), None)
    return (part.steps, part in due and bool(part.named_days)) if part else (None, False)
