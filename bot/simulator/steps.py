"""The steps of `chat --json` and of scripted conversations."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from bot.coaching.programme import Danger
from bot.errors import UserError

LONGEST_WAIT = timedelta(days=1000)
_SPANS = {"m": timedelta(minutes=1), "h": timedelta(hours=1), "d": timedelta(days=1)}

Steps = Annotated[int, Meta(ge=0, le=200_000)]
Body = Annotated[str, Meta(max_length=10_000)]


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The first field names the step."""


class Start(Step, frozen=True):
    start: str
    timezone: str = "America/Chicago"
    steps: Annotated[list[Steps | None], Meta(max_length=1000)] | None = None
    last_goal: dict[str, Any] | None = None
    onboard: bool = False
    consented: bool = True
    enrolled: bool = True
    name: str = "Sam Rivera"

    @property
    def local_time(self) -> datetime:
        try:
            when = datetime.fromisoformat(self.start)
        except ValueError:
            when = None
        if not when or when.tzinfo or not 2000 <= when.year < 3000:
            raise UserError(f"start must be a local time such as 2027-01-04 10:00, not '{self.start[:40]}'.")
        return when


class Text(Step, frozen=True):
    text: Body


class Texts(Step, frozen=True):
    texts: Annotated[list[Body], Meta(min_length=1, max_length=100)]


class Picture(Step, frozen=True):
    picture: Body | None  # its caption


class Wait(Step, frozen=True):
    wait: str

    @property
    def span(self) -> timedelta:
        found = re.fullmatch(r"(\d{1,7}(?:\.\d+)?) ?([mhd])", self.wait.strip().lower())
        if not found or float(found[1]) * _SPANS[found[2]] > LONGEST_WAIT:
            raise UserError(
                f"wait must be like 30m, 36h or 2d, up to {LONGEST_WAIT.days}d, not '{self.wait[:40]}'."
            )
        return float(found[1]) * _SPANS[found[2]]


class Walked(Step, frozen=True):
    walked: dict[date, Steps | None]


class Staff(Step, frozen=True):
    staff: Literal[
        "take_over",
        "hand_back",
        "pause",
        "resume",
        "end_hold",
        "record_consent",
        "record_screening",
        "discharge",
    ]


class StaffText(Step, frozen=True):
    staff_text: Body


class Ceiling(Step, frozen=True):
    ceiling: int | None


class CorrectGoal(Step, frozen=True):
    correct_goal: dict[str, Any]


class Extend(Step, frozen=True):
    extend: int


class Weather(Step, frozen=True):
    weather: Danger
    days: Annotated[int, Meta(ge=1, le=365)] = 1


class Refuse(Step, frozen=True):
    refuse: int | None  # the error code with which Twilio refuses texts to the patient from now on


_KINDS = {kind.__struct_fields__[0]: kind for kind in Step.__subclasses__()}


def parse_step(values: object) -> Step:
    name = next((name for name in _KINDS if isinstance(values, Mapping) and name in values), None)
    if not name:
        raise UserError(f"A step must have one of {', '.join(_KINDS)}.")
    try:
        return msgspec.convert(values, _KINDS[name])
    except msgspec.ValidationError as error:
        raise UserError(f"Bad {name} step: {error}.") from error
