"""Daily totals from devices that each record the same walk."""

from array import array
from collections import defaultdict
from datetime import date, datetime, timedelta

from bot.activity.files.export import Days
from bot.coaching.goal import Unit

_HOUR = 3600
# A longer record is an app's total for the day, which says nothing of when the walking happened.
_LONGEST_TIMED_RECORD = 3 * _HOUR
_UNTIMED = 24


class HourlyTally:
    """Counts each hour from whichever source saw most, so a phone fills in while the watch is charging."""

    def __init__(self) -> None:
        self._hours: dict[tuple[date, Unit, str], array[float]] = defaultdict(lambda: array("d", [0] * 25))
        self._latest: dict[tuple[Unit, str], tuple[datetime, timedelta, float]] = {}

    def add(self, unit: Unit, source: str, start: datetime, length: timedelta, value: float) -> None:
        record = (start, length, value)
        if self._latest.get((unit, source)) == record:  # Restoring a phone can double its records.
            return
        self._latest[unit, source] = record

        seconds = length.total_seconds()
        if seconds > _LONGEST_TIMED_RECORD:
            self._hours[(start + length / 2).date(), unit, source][_UNTIMED] += value
            return
        while seconds > (left_in_hour := _HOUR - start.minute * 60 - start.second):
            share = value * left_in_hour / seconds
            self._hours[start.date(), unit, source][start.hour] += share
            start += timedelta(seconds=left_in_hour)
            seconds -= left_in_hour
            value -= share
        self._hours[start.date(), unit, source][start.hour] += value

    def days(self) -> Days:
        by_day = defaultdict(list)
        for (day, unit, _), hours in self._hours.items():
            by_day[day, unit].append(hours)
        days: Days = {}
        for (day, unit), sources in by_day.items():
            merged = sum(max(hours[hour] for hours in sources) for hour in range(24))
            days.setdefault(day, {})[unit] = max(merged, *map(sum, sources))
        return days
