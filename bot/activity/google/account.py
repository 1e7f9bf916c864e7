"""Reading one patient's Google Health account, within the range and rate limits."""

import asyncio
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, TypeVar

import aiohttp

from bot.activity.google.client import ConsentLostError, Google, GoogleError, Reply, TokenRefusedError, call
from bot.activity.google.oauth import renew
from bot.activity.google.replies import Device, DevicePage, Identity, Page, RollupPage
from bot.activity.google.tokens import DEVICES_SCOPE, Tokens
from bot.clock import Clock
from bot.coaching.goal import Unit

# Each data type, with the most days that one request may span.
LONGEST_RANGE = {"steps": 90, "distance": 90, "floors": 90, "active-minutes": 14}
MAX_PAGES = 100

SomePage = TypeVar("SomePage", bound=Page)


class Account:
    """Renews `tokens` as needed, so store them again afterwards."""

    def __init__(self, session: aiohttp.ClientSession, google: Google, tokens: Tokens, clock: Clock) -> None:
        self.tokens = tokens
        self._session, self._google, self._clock = session, google, clock
        self._next_call_at = 0.0

    async def user_id(self) -> str:
        return (await self._call("GET", "identity", Identity)).health_user_id

    async def tracker(self) -> Device | None:
        """The tracker that synced last. Steps can come with none, from a phone."""
        if DEVICES_SCOPE not in self.tokens.scopes:
            return None
        pages = await self._pages("GET", "pairedDevices", DevicePage, {"pageSize": 100})
        synced = {
            device.last_sync_time: device
            for page in pages
            for device in page.paired_devices
            if device.device_type == "TRACKER" and device.last_sync_time
        }
        return synced[max(synced)] if synced else None

    async def days(self, first: date, last: date) -> dict[date, dict[Unit, float]]:
        """A day that Google leaves out is unknown, and is left out here."""
        days: dict[date, dict[Unit, float]] = {}
        for data_type, longest in LONGEST_RANGE.items():
            path = f"dataTypes/{data_type}/dataPoints:dailyRollUp"
            for start, end in _ranges(first, last + timedelta(1), longest):
                query = {"range": {"start": _civil(start), "end": _civil(end)}, "windowSizeDays": 1}
                for page in await self._pages("POST", path, RollupPage, query):
                    for point in page.rollup_data_points:
                        if start <= point.day < end and point.amounts:
                            days.setdefault(point.day, {}).update(point.amounts)
        return days

    async def _pages(
        self, method: str, path: str, shape: type[SomePage], query: dict[str, Any]
    ) -> list[SomePage]:
        pages = []
        for _ in range(MAX_PAGES):
            page = await self._call(method, path, shape, **{"params" if method == "GET" else "json": query})
            pages.append(page)
            if not page.next_page_token:
                return pages
            query = query | {"pageToken": page.next_page_token}
        raise GoogleError("endless pages")

    async def _call(self, method: str, path: str, shape: type[Reply], **request: Any) -> Reply:
        if self._clock() < self.tokens.renew_at:
            try:
                return await self._paced(method, path, shape, **request)
            except TokenRefusedError:
                pass
        self.tokens = await renew(self._session, self._google, self.tokens, self._clock())
        try:
            return await self._paced(method, path, shape, **request)
        except TokenRefusedError as error:
            raise ConsentLostError(str(error)) from None

    async def _paced(self, method: str, path: str, shape: type[Reply], **request: Any) -> Reply:
        loop = asyncio.get_running_loop()
        await asyncio.sleep(self._next_call_at - loop.time())
        self._next_call_at = loop.time() + self._google.seconds_between_calls
        url = self._google.url("health.googleapis.com", f"v4/users/me/{path}")
        headers = {"Authorization": f"Bearer {self.tokens.access}"}
        return await call(self._session, method, url, shape, headers=headers, **request)


def _ranges(start: date, end: date, longest: int) -> Iterator[tuple[date, date]]:
    """Each range leaves out its end, as Google's do."""
    while start < end:
        yield start, min(end, start + timedelta(longest))
        start += timedelta(longest)


def _civil(day: date) -> dict[str, dict[str, int]]:
    return {"date": {"year": day.year, "month": day.month, "day": day.day}}
