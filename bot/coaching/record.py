"""What a patient's own steps say about them, and their chance of meeting a goal with no change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from math import exp, prod
from statistics import median

from bot.coaching.goal import WEEKDAYS, Weekday, monday_first

MIN_VALID_DAYS = 4
# A day under this share of the patient's own median is one on which the tracker was hardly worn.
WORN_SHARE = 0.2

# The chance model, fitted by benchmarks/backtest.py. Both spreads are in log steps.
SAME_WEEKDAY_WEIGHT = 2.0
DAY_SPREAD = 0.2
WEEK_SPREAD = 0.25  # whole weeks run high or low, so their days are not independent
_WEEK_SHIFTS = (-1.28, -0.52, 0.0, 0.52, 1.28)  # the middles of a normal curve's fifths


@dataclass(frozen=True)
class Record:
    """Whole days before today on which the tracker was worn. No other day says anything."""

    steps: Mapping[date, float]

    @staticmethod
    def of(whole_days: Mapping[date, float]) -> Record:
        counted = {day: steps for day, steps in whole_days.items() if steps}
        worn_from = WORN_SHARE * median(counted.values()) if counted else 0
        return Record({day: steps for day, steps in counted.items() if steps >= worn_from})

    @cached_property
    def usual(self) -> int | None:
        """The median day, or None where there are too few days to say."""
        return round(median(self.steps.values())) if len(self.steps) >= MIN_VALID_DAYS else None

    @cached_property
    def by_weekday(self) -> dict[Weekday, float]:
        found = {
            weekday: [steps for day, steps in self.steps.items() if Weekday.of(day) is weekday]
            for weekday in WEEKDAYS
        }
        return {weekday: median(steps) for weekday, steps in found.items() if steps}

    def usual_on(self, weekdays: Iterable[Weekday]) -> float:
        return median(self.by_weekday.get(weekday, self.usual or 0) for weekday in weekdays)

    def best_days(self, count: int) -> tuple[Weekday, ...]:
        return monday_first(sorted(WEEKDAYS, key=lambda day: -self.usual_on([day]))[:count])

    def chance(self, steps: float, count: int, among: Iterable[Weekday] = WEEKDAYS) -> float:
        """Of reaching `steps` on at least `count` of these days."""
        indexes = [WEEKDAYS.index(weekday) for weekday in among]
        chances = []
        for shift in _WEEK_SHIFTS:
            by_day = self._day_chances(steps * exp(shift * WEEK_SPREAD))
            chances.append(_at_least(count, [by_day[index] for index in indexes]))
        return sum(chances) / len(chances)

    def _day_chances(self, target: float) -> list[float]:
        hits, days = [0.0] * 7, [0] * 7
        for day, steps in self.steps.items():
            hits[day.weekday()] += 1 / (1 + (target / steps) ** (1 / DAY_SPREAD))
            days[day.weekday()] += 1
        extra, all_hits = SAME_WEEKDAY_WEIGHT - 1, sum(hits)
        return [
            (all_hits + extra * h) / (len(self.steps) + extra * n) for h, n in zip(hits, days, strict=True)
        ]


def _at_least(count: int, chances: list[float]) -> float:
    if count >= len(chances):
        return prod(chances)
    exactly = [1.0]
    for chance in chances:
        exactly = [
            miss * (1 - chance) + hit * chance for miss, hit in zip([*exactly, 0], [0, *exactly], strict=True)
        ]
    return sum(exactly[count:])
