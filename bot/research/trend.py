"""A patient's activation over time, and when it has fallen far enough to act on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean

WEEK = timedelta(days=7)
USUAL_SPAN = 3 * WEEK
# One negative text is a bad day, or a misreading.
NEGATIVES_TO_ACT = 2
# A fall from the patient's usual mean, on the scale of -1 to 1, and the texts needed to know that mean.
SHARP_FALL = 0.5
TEXTS_FOR_USUAL = 5
LOOKBACK = 2 * WEEK + USUAL_SPAN  # all that `losing_heart_until` needs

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
    week, usual = _levels(texts, day, WEEK), _levels(texts, day - WEEK, USUAL_SPAN)
    if week.count(-1) < NEGATIVES_TO_ACT:
        return False
    return fmean(week) < 0 or (len(usual) >= TEXTS_FOR_USUAL and fmean(usual) - fmean(week) >= SHARP_FALL)


def _levels(texts: Iterable[Rated], last: date, span: timedelta) -> list[int]:
    return [level for day, level in texts if last - span < day <= last]
