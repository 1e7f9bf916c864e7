"""A weekly SMART goal, and its public JSON form."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

import msgspec

from bot.coaching.vocabulary import Word


class Weekday(Word):
    MON = "mon"
    TUE = "tue"
    WED = "wed"
    THU = "thu"
    FRI = "fri"
    SAT = "sat"
    SUN = "sun"

    @staticmethod
    def of(day: date) -> Weekday:
        return WEEKDAYS[day.weekday()]


WEEKDAYS = tuple(Weekday)
WITHOUT_STEPS = ("swim", "bike", "rowing", "weights", "yoga", "pilates", "stretching", "tai chi")


class Unit(Word):
    """Each value names the field of a `Part` that holds the amount."""

    STEPS = "steps"
    MINUTES = "minutes"
    MILES = "miles"
    BLOCKS = "blocks"
    FLIGHTS = "flights"


class Per(Word):
    DAY = "day"
    WEEK = "week"


def monday_first(days: Iterable[Weekday]) -> tuple[Weekday, ...]:
    chosen = set(days)
    return tuple(day for day in WEEKDAYS if day in chosen)


@dataclass(frozen=True)
class Part:
    """One activity at one amount. None is a value that nobody has stated."""

    activity: str | None = None  # a plain verb or noun: walk, stairs, swim, gym
    steps: int | None = None
    minutes: int | None = None
    miles: float | None = None
    blocks: int | None = None
    flights: int | None = None
    per: Per | None = None
    days: tuple[Weekday, ...] | None = None  # None where they are not named, or are all seven
    day_count: int | None = None
    day_kind: str | None = None  # days known by kind, not by name: "work days" or "days off"
    time: str | None = None
    location: str | None = None
    repetition: int | None = None  # times in one day, where that is more than one

    @property
    def amounts(self) -> dict[Unit, float]:
        return {unit: amount for unit in Unit if (amount := getattr(self, unit))}

    @property
    def unit(self) -> Unit | None:
        """The unit that progress is counted in."""
        return next(iter(self.amounts), None)

    @property
    def needs_minutes(self) -> bool:
        """Whether it is an activity other than walking that has no amount yet."""
        return not self.amounts and self.activity not in (None, "walk")

    @property
    def named_days(self) -> tuple[Weekday, ...]:
        """The goal days where we know which they are, else nothing."""
        return self.days or (WEEKDAYS if self.day_count == len(WEEKDAYS) else ())

    @property
    def has_days(self) -> bool:
        return bool(self.day_count or self.day_kind or self.per is Per.WEEK)

    def may_fall_on(self, day: date) -> bool:
        """Where the days are only counted, any day may be a goal day."""
        return not self.days or Weekday.of(day) in self.days

    def on(self, days: Iterable[Weekday]) -> Part:
        named = monday_first(days)
        return replace(self, days=named if 0 < len(named) < 7 else None, day_count=len(named) or None)

    def with_amounts(self, amounts: Mapping[Unit, float | None]) -> Part:
        values: dict[str, Any] = {
            unit.value: amount if amount is None or unit is Unit.MILES else round(amount)
            for unit, amount in amounts.items()
        }
        return replace(self, **values)


@dataclass(frozen=True)
class Goal:
    parts: tuple[Part, ...] = (Part(),)
    confidence: int | None = None
    weeks: int | None = None  # the time frame, where it is more than one week

    @property
    def first(self) -> Part:
        return self.parts[0]

    @property
    def has_amount(self) -> bool:
        """A second activity may come without an amount: "5,000 steps and two workouts"."""
        return any(part.amounts for part in self.parts)

    @property
    def has_days(self) -> bool:
        return all(part.has_days for part in self.parts)

    @property
    def is_complete(self) -> bool:
        return self.has_amount and self.has_days

    def with_first(self, part: Part) -> Goal:
        return replace(self, parts=(part, *self.parts[1:]))

    def as_json(self) -> dict[str, Any]:
        """The top level shows the first part; `parts` and `weeks` appear only where they add something."""
        parts = [self._part_json(part) for part in self.parts]
        extras = {"parts": parts if len(parts) > 1 else None, "weeks": self.weeks}
        return parts[0] | {name: value for name, value in extras.items() if value}

    def _part_json(self, part: Part) -> dict[str, Any]:
        values: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(part))
        if part.day_kind is None:
            del values["day_kind"]
        return values | {"confidence": self.confidence}

    @staticmethod
    def from_json(values: Mapping[str, Any]) -> Goal:
        """Raises `msgspec.ValidationError`, which names the value at fault."""
        parts = msgspec.convert(values.get("parts") or [values], list[Part], strict=False)
        whole = msgspec.convert({**values, "parts": []}, Goal)
        return replace(whole, parts=tuple(with_defaults(p.on(p.days) if p.days else p) for p in parts))


def with_defaults(part: Part) -> Part:
    """An amount is a daily one, walked or climbed, unless the patient says otherwise."""
    if part.unit is None:
        return part
    activity = "stairs" if part.unit is Unit.FLIGHTS else "walk"
    return replace(part, activity=part.activity or activity, per=part.per or Per.DAY)
