"""Calls to Google, with its many ways of failing sorted by who can put them right."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, TypeVar

import aiohttp
import msgspec

from bot.settings import Settings

TIMEOUT_SECONDS = 15
LONGEST_RETRY_AFTER = timedelta(days=1)
_PATIENTS_SCOPE_FAULTS = {"MISSING_OAUTH_SCOPE", "ACCESS_TOKEN_SCOPE_INSUFFICIENT", "DISALLOWED_OAUTH_SCOPES"}

Reply = TypeVar("Reply")


class GoogleError(Exception):
    """Nothing that the patient can fix: an outage, a rate limit or the clinic's own set-up. Try later."""

    def __init__(self, cause: str, retry_after: timedelta = timedelta()) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class TokenRefusedError(GoogleError):
    """The access token is no longer good."""


class ConsentLostError(GoogleError):
    """Only the patient's fresh consent will help."""


class NoProfileError(ConsentLostError):
    """The Google account has never been used with the Google Health app."""


@dataclass(frozen=True)
class Google:
    client_id: str
    client_secret: str = field(repr=False)
    stand_in: str | None = None  # One address in place of all of Google's.
    seconds_between_calls: float = 0.4  # An unverified app may make 2.5 calls a second for each user.

    def url(self, host: str, path: str) -> str:
        return f"{self.stand_in or f'https://{host}'}/{path}"


def configured_google(settings: Settings) -> Google | None:
    if not settings.google_client_id:
        return None
    return Google(settings.google_client_id, settings.google_client_secret, settings.google_url)


class _Detail(msgspec.Struct):
    reason: str = ""


class _Status(msgspec.Struct):
    status: str = ""
    details: list[_Detail] = []


class _Failure(msgspec.Struct):
    error: _Status | str  # OAuth's endpoints give a bare word.


def open_session() -> aiohttp.ClientSession:
    timeout = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
    return aiohttp.ClientSession(timeout=timeout, cookie_jar=aiohttp.DummyCookieJar())


async def call(
    session: aiohttp.ClientSession, method: str, url: str, shape: type[Reply], **request: Any
) -> Reply:
    try:
        async with session.request(method, url, allow_redirects=False, **request) as response:
            body = await response.read()
    except (aiohttp.ClientError, asyncio.TimeoutError) as error:
        raise GoogleError(type(error).__name__) from None
    if response.status != 200:
        raise _failure(response.status, response.headers, body)
    try:
        return msgspec.json.decode(body or b"{}", type=shape, strict=False)  # Google sends sums as strings.
    except msgspec.DecodeError:
        raise GoogleError(f"unreadable {shape.__name__}") from None


def _failure(status: int, headers: Mapping[str, str], body: bytes) -> GoogleError:
    reasons = _reasons(body)
    cause = " ".join([f"HTTP {status}", *sorted(reasons)])
    if status == 412 or "ACCOUNT_NOT_LINKED" in reasons:
        return NoProfileError(cause)
    if "invalid_grant" in reasons or reasons & _PATIENTS_SCOPE_FAULTS:
        return ConsentLostError(cause)
    if status == 401:
        return TokenRefusedError(cause)
    wait = headers.get("Retry-After", "")
    seconds = min(int(wait), LONGEST_RETRY_AFTER.total_seconds()) if wait.isdecimal() else 0
    return GoogleError(cause, timedelta(seconds=seconds))


def _reasons(body: bytes) -> set[str]:
    """Google's code words only. Its messages could name the patient, and these are logged."""
    try:
        error = msgspec.json.decode(body, type=_Failure).error
    except msgspec.DecodeError:
        return set()
    return {error} if isinstance(error, str) else {error.status, *(d.reason for d in error.details)} - {""}
