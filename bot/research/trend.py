"""A patient's activation over time, and when it has fallen far enough to act on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

WEEK = timedelta(days=7)
# Negative texts are rare and often misread, so a narrow lead over positive ones must last before it counts.
SUDDEN_LEAD = 2  # of negative texts over positive ones, within a week
SLOW_SPAN = 2 * WEEK
SLOW_NEGATIVES = 3  # within that span, and more than the positive texts
LOOKBACK = 2 * WEEK + SLOW_SPAN  # all that `losing_heart_until` needs

Rated = tuple[date, int]  # the day of a text, and its level


@dataclass(frozen=True)
class TrendWeek:
    first_day: date
    negative: int
    neutral: int
    positive: int

    @property
    def texts(self) -> int:
        return self.negative + self.neutral + self.positive

    @property
    def mean(self) -> float | None:
        return (self.positive - self.negative) / self.texts if self.texts else None


def weekly_trend(texts: Sequence[Rated], today: date, weeks: int) -> list[TrendWeek]:
    """Runs of seven days, the last ending today, from the first that has a text."""
    trend: list[TrendWeek] = []
    for back in reversed(range(weeks)):
        last = today - back * WEEK
        levels = _levels(texts, last, WEEK)
        if trend or levels:
            trend.append(TrendWeek(last - WEEK + timedelta(days=1), *map(levels.count, (-1, 0, 1))))
    return trend


def losing_heart_until(texts: Sequence[Rated], today: date) -> date | None:
    """A week from the last negative text that showed a fall, so that it covers the next goal too."""
    days = (day for day, level in texts if level < 0 and day + WEEK >= today)
    return max((day + WEEK for day in days if _has_fallen(texts, day)), default=None)


def _has_fallen(texts: Sequence[Rated], day: date) -> bool:
    week, longer = _levels(texts, day, WEEK), _levels(texts, day, SLOW_SPAN)
    return sum(week) <= -SUDDEN_LEAD or (longer.count(-1) >= SLOW_NEGATIVES and sum(longer) < 0)


def _levels(texts: Iterable[Rated], last: date, span: timedelta) -> list[int]:
    return [level for day, level in texts if last - span < day <= last]
