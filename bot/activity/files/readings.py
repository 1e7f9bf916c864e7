"""Daily totals from minute-by-minute or hourly readings."""

from collections import defaultdict
from datetime import date, datetime, tzinfo

from bot.activity.files.export import Days
from bot.coaching.goal import Unit


class Readings:
    """Counts a reading that two files repeat once, and takes each day from the source that saw most."""

    def __init__(self, zone: tzinfo | None) -> None:
        self._zone = zone
        self._values: dict[tuple[date, Unit, str], dict[float, float]] = defaultdict(dict)

    def add(self, unit: Unit, source: str, moment: datetime, value: float) -> None:
        local = moment.astimezone(self._zone) if self._zone and moment.tzinfo else moment
        values = self._values[local.date(), unit, " ".join(source.lower().split())]
        if value:
            instant = (
                (moment - datetime(1970, 1, 1)).total_seconds() if not moment.tzinfo else moment.timestamp()
            )
            values[instant] = max(value, values.get(instant, 0))

    def days(self) -> Days:
        days: Days = {}
        for (day, unit, _), values in self._values.items():
            amounts = days.setdefault(day, {})
            amounts[unit] = max(amounts.get(unit, 0), sum(values.values()))
        # Trackers go on writing zeros while they lie in a drawer.
        return {
            day: amounts if amounts.get(Unit.STEPS) else {}
            for day, amounts in days.items()
            if Unit.STEPS in amounts
        }
