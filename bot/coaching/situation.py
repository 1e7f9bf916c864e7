"""The facts that a turn reads and does not change."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property

from bot.coaching.goal import Unit
from bot.coaching.programme import Programme
from bot.coaching.record import Record

HISTORY_DAYS = 28


@dataclass(frozen=True)
class Day:
    """One day's activity. A unit with no entry is unknown, which is not zero."""

    amounts: Mapping[Unit, float]
    is_self_reported: bool = False
    is_partial: bool = False  # counted before the day had ended


@dataclass(frozen=True)
class Hold:
    """Opened by a health report and ended only by staff. While it stands, no goal goes up."""

    since: date
    suspends_goal: bool = False  # after a hospital stay, an order to rest or a yes in screening


@dataclass(frozen=True)
class Situation:
    now: datetime  # on the patient's own clock, with no zone
    programme: Programme = field(default_factory=Programme)
    patient_number: int = 0  # spreads week openings over the morning
    first_name: str = ""
    days: Mapping[date, Day] = field(default_factory=dict)  # today and the HISTORY_DAYS before
    has_tracker: bool = False  # a linked tracker, or tracker data among `days`
    synced_at: datetime | None = None
    battery_low: bool = False
    ceiling: int | None = None  # steps a day, set by a coach
    hold: Hold | None = None
    is_screened: bool = True
    is_losing_heart: bool = False

    @property
    def today(self) -> date:
        return self.now.date()

    @cached_property
    def record(self) -> Record:
        whole_days = {
            day: seen for day, seen in self.days.items() if day < self.today and not seen.is_partial
        }
        return Record.of({day: seen.amounts.get(Unit.STEPS, 0) for day, seen in whole_days.items()})

    @property
    def is_suspended(self) -> bool:
        return bool(self.hold and self.hold.suspends_goal)

    @property
    def may_push(self) -> bool:
        """Whether it is right to suggest doing more."""
        return not (self.hold or self.is_losing_heart or self.programme.danger_on(self.today))
