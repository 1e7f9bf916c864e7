"""The step chart as plain shapes, measured in percent so that it fills any width."""

from collections import defaultdict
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
    def look(self) -> str:
        """Its classes in the stylesheet."""
        is_met = self.steps and self.target and self.steps >= self.target
        return f"bar {self.count.value}{' met' if is_met else ''}"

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

    @property
    def outlines(self) -> dict[str, str]:
        """One SVG path for each look, ten units a day by a hundred. This is quick to draw in a list."""
        paths: dict[str, str] = defaultdict(str)
        scale = 100 / self.top
        for place, bar in enumerate(self.bars):
            if bar.count is not Count.TO_COME:
                height = round(bar.steps * scale) if bar.steps else 100
                paths[bar.look] += f"M{place * 10 + 2} 100v-{height}h6v{height}z"
        goals = ((place, bar.target * scale) for place, bar in enumerate(self.bars) if bar.target)
        return {**paths, "target": "".join(f"M{place * 10} {100 - round(up)}h10" for place, up in goals)}


def step_chart(days: Mapping[date, Day], weeks: Sequence[Row], today: date, last: date, length: int) -> Chart:
    """`length` days up to `last`. `weeks` are rows of the table of that name."""
    whole = {day: seen.amounts.get(Unit.STEPS, 0) for day, seen in days.items() if not seen.is_partial}
    worn = Record.of(whole).steps
    agreed = [Week(w.number, w.first_day, w.last_day, w.goal) for w in weeks if w.agreed_at and w.goal]
    bars = []
    for day in (last - timedelta(back) for back in reversed(range(length))):
        count = _count(days.get(day), day in worn, day >= today)
        steps = None if count in (Count.UNKNOWN, Count.TO_COME) else days[day].amounts[Unit.STEPS]
        bars.append(Bar(day, count, steps, *_goal_on(day, agreed)))
    return Chart(bars)


def _count(seen: Day | None, was_worn: bool, is_to_come: bool) -> Count:
    if not seen or not seen.amounts.get(Unit.STEPS):
        return Count.TO_COME if is_to_come else Count.UNKNOWN
    if seen.is_self_reported:
        return Count.REPORTED
    if seen.is_partial:
        return Count.PARTIAL
    return Count.TRACKED if was_worn else Count.UNKNOWN


def _goal_on(day: date, weeks: Sequence[Week]) -> tuple[int | None, bool]:
    week = next((week for week in weeks if week.first <= day <= week.last), None)
    if not (week and week.goal):
        return None, False
    due = week.parts_on(day)
    part = next((part for part in (*due, *week.goal.parts) if part.steps and part.per is not Per.WEEK), None)
    return (part.steps, part in due and bool(part.named_days)) if part else (None, False)
