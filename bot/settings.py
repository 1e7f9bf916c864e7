"""Settings, from the environment or `.env`. `docs/settings.md` lists them."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from bot.errors import UserError
from bot.paths import home_folder
from bot.sms.phones import parse_phone

NEEDED_TO_TEXT = ("STRIDECOACH_PUBLIC_URL", "TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_FROM")


@dataclass(frozen=True)
class Settings:
    home: Path
    database_url: str | None = field(default=None, repr=False)
    key: str | None = field(default=None, repr=False)
    public_url: str = "http://127.0.0.1:8000"
    twilio_sid: str = ""
    twilio_token: str = field(default="", repr=False)
    twilio_from: str = ""
    twilio_url: str = "https://api.twilio.com"
    send_rate: float = 1  # segments a second, which is what a long code may send
    reply_cap: int = 50  # automatic replies to one number in a day
    after_hours_phone: str | None = None
    heartbeat_url: str | None = field(default=None, repr=False)
    google_client_id: str = ""  # with none, Google Health is off
    google_client_secret: str = field(default="", repr=False)
    google_url: str | None = None


def load_settings(*, to_text: bool = False) -> Settings:
    """With `to_text`, refuses to go on without all that Twilio needs."""
    given = {name: value.strip() for name, value in os.environ.items() if value.strip()}
    if to_text and (missing := [name for name in NEEDED_TO_TEXT if name not in given]):
        raise UserError(f"Set {', '.join(missing)} in the environment or in .env.")
    if ("GOOGLE_CLIENT_ID" in given) != ("GOOGLE_CLIENT_SECRET" in given):
        raise UserError("Set both GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET, or neither.")
    return Settings(
        home=home_folder(),
        database_url=given.get("STRIDECOACH_DATABASE_URL"),
        key=given.get("STRIDECOACH_KEY"),
        public_url=_address(given, "STRIDECOACH_PUBLIC_URL") or Settings.public_url,
        twilio_sid=given.get("TWILIO_ACCOUNT_SID", ""),
        twilio_token=given.get("TWILIO_AUTH_TOKEN", ""),
        twilio_from=_phone(given, "TWILIO_FROM") or "",
        twilio_url=_address(given, "STRIDECOACH_TWILIO_URL") or Settings.twilio_url,
        send_rate=_positive(given, "STRIDECOACH_SEND_RATE") or Settings.send_rate,
        reply_cap=math.ceil(_positive(given, "STRIDECOACH_REPLY_CAP") or Settings.reply_cap),
        after_hours_phone=_phone(given, "STRIDECOACH_AFTER_HOURS_PHONE"),
        heartbeat_url=_address(given, "STRIDECOACH_HEARTBEAT_URL", is_base=False),
        google_client_id=given.get("GOOGLE_CLIENT_ID", ""),
        google_client_secret=given.get("GOOGLE_CLIENT_SECRET", ""),
        google_url=_address(given, "STRIDECOACH_GOOGLE_URL"),
    )


def _address(given: Mapping[str, str], name: str, *, is_base: bool = True) -> str | None:
    """Paths are added to a base address, so it can have no query."""
    if name not in given:
        return None
    try:
        parts = urlsplit(given[name])
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            if not is_base:
                return given[name]
            if not (parts.query or parts.fragment):
                return given[name].rstrip("/")
    except ValueError:
        pass
    raise UserError(f"{name} must be an address such as https://coach.example.org.")


def _phone(given: Mapping[str, str], name: str) -> str | None:
    text = given.get(name)
    if not text or (text.isdigit() and len(text) in (5, 6)):  # a short code
        return text
    try:
        return parse_phone(text)
    except UserError as error:
        raise UserError(f"{name}: {error}") from error


def _positive(given: Mapping[str, str], name: str) -> float | None:
    if name not in given:
        return None
    try:
        if 0 < (number := float(given[name])) < math.inf:
            return number
    except ValueError:
        pass
    raise UserError(f"{name} must be a number above 0, not '{given[name]}'.")
