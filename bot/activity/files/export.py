"""What a tracker's export holds, once read."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, tzinfo
from enum import Enum

from bot.coaching.goal import Unit

# Beyond any day's walking, so a larger count is a monthly total or a slip of the keyboard.
MAX_DAILY_STEPS = 150_000

# A day with no amounts is one on which the tracker was not worn. A day with no data is absent.
Days = dict[date, dict[Unit, float]]


class Kind(str, Enum):
    APPLE_HEALTH = "Apple Health"
    FITBIT_CSV = "Fitbit CSV"
    FITBIT_TAKEOUT = "Fitbit Takeout"
    FITABASE = "Fitabase"
    GOOGLE_FIT = "Google Fit"
    TABLE = "Step table"


@dataclass(frozen=True)
class Export:
    kind: Kind
    people: Mapping[str | None, Days]  # Under None where the file names nobody.
    zone: tzinfo | None = None  # In which readings were grouped into days, if they had to be.


def keep_fuller(days: Days, day: date, amounts: dict[Unit, float]) -> None:
    """Two accounts of one day overlap, so they are never added."""
    if day not in days or amounts.get(Unit.STEPS, -1) > days[day].get(Unit.STEPS, -1):
        days[day] = amounts
