"""What passes between the service and whatever carries its texts."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.sms.keywords import Keyword

CALL_TIMEOUT = timedelta(seconds=10)

OPTED_OUT = 21610
BAD_CREDENTIALS = 20003
# Twilio's error codes, by what we do about them. Any other means that this one text has failed.
BAD_NUMBER = frozenset({21211, 21614, 30005, 30006})
BAD_ACCOUNT = frozenset({BAD_CREDENTIALS, 21606, 30002, 30032, 30034})
TOO_FAST = frozenset({20429, 21611, 30001, 30022, 30023})
WORTH_ONE_MORE_TRY = TOO_FAST | {30003, 30008}


@dataclass(frozen=True)
class Incoming:
    sid: str
    phone: str
    body: str
    has_picture: bool = False
    matched: Keyword | None = None  # Twilio says that it has answered this keyword itself
    missed_at: datetime | None = None  # when Twilio received it, if it reaches us late


@dataclass(frozen=True)
class Report:
    """Where Twilio says that a text has got to."""

    sid: str
    status: str
    error_code: int | None = None

    @property
    def has_failed(self) -> bool:
        return self.status in ("failed", "undelivered", "canceled")

    @property
    def has_arrived(self) -> bool:
        return self.status in ("delivered", "read")


@dataclass(frozen=True)
class Refused:
    """The text was not sent, and never can be."""

    error_code: int | None


@dataclass(frozen=True)
class Postponed:
    """The text was not sent, and may be tried again."""

    error_code: int | None = None


@dataclass(frozen=True)
class Uncertain:
    """The text may have been sent."""


@dataclass(frozen=True)
class Found:
    """Texts in Twilio's log that could be the uncertain one."""

    reports: tuple[Report, ...]


Result = Report | Refused | Postponed | Uncertain | Found
