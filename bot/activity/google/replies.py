"""The parts of Google Health's replies that we read. Google leaves out a field whose value is zero."""

from datetime import date, datetime
from typing import Annotated

import msgspec

from bot.activity.units import MILES_PER
from bot.coaching.goal import Unit

_Sum = Annotated[int, msgspec.Meta(ge=0)]


class _Reply(msgspec.Struct, rename="camel", kw_only=True):
    pass


class Identity(_Reply):
    health_user_id: str


class Page(_Reply, kw_only=True):
    next_page_token: str = ""


class Device(_Reply):
    device_type: str = ""
    battery_status: str = ""
    last_sync_time: Annotated[datetime, msgspec.Meta(tz=True)] | None = None


class DevicePage(Page):
    paired_devices: list[Device] = []


class _Date(_Reply):
    year: int
    month: int
    day: int

    def __post_init__(self) -> None:
        date(self.year, self.month, self.day)  # An impossible date then fails with the rest of the reply.


class _CivilTime(_Reply):
    date: _Date


class _Count(_Reply):
    count_sum: _Sum = 0


class _Distance(_Reply):
    millimeters_sum: _Sum = 0


class _Level(_Reply):
    activity_level: str = ""
    active_minutes_sum: _Sum = 0


class _ActiveMinutes(_Reply):
    active_minutes_rollup_by_activity_level: list[_Level] = []


class Point(_Reply):
    civil_start_time: _CivilTime
    steps: _Count | None = None
    floors: _Count | None = None
    distance: _Distance | None = None
    active_minutes: _ActiveMinutes | None = None

    @property
    def day(self) -> date:
        return date(*msgspec.structs.astuple(self.civil_start_time.date))

    @property
    def amounts(self) -> dict[Unit, float]:
        amounts: dict[Unit, float] = {}
        if self.steps:
            amounts[Unit.STEPS] = self.steps.count_sum
        if self.floors:
            amounts[Unit.FLIGHTS] = self.floors.count_sum
        if self.distance:
            amounts[Unit.MILES] = round(self.distance.millimeters_sum * MILES_PER["mm"], 2)
        if self.active_minutes:
            levels = self.active_minutes.active_minutes_rollup_by_activity_level
            amounts[Unit.MINUTES] = sum(
                level.active_minutes_sum
                for level in levels
                if level.activity_level in ("MODERATE", "VIGOROUS")
            )
        return amounts


class RollupPage(Page):
    rollup_data_points: list[Point] = []
