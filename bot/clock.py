"""The one source of time. Stored moments are UTC; coaching is done on the patient's own clock."""

from collections.abc import Callable
from datetime import datetime, timezone
from zoneinfo import ZoneInfo

Clock = Callable[[], datetime]


def real_clock() -> datetime:
    return datetime.now(timezone.utc)


def to_local(moment: datetime, zone: str) -> datetime:
    return moment.astimezone(ZoneInfo(zone)).replace(tzinfo=None)


def to_moment(local: datetime, zone: str, not_before: datetime | None = None) -> datetime:
    """Where clocks go back and `local` comes twice, the first that is not already past."""
    first, second = (local.replace(tzinfo=ZoneInfo(zone), fold=f).astimezone(timezone.utc) for f in (0, 1))
    return second if not_before and first < not_before <= second else first
