"""Fetching texts that Twilio received but never handed over."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from sqlalchemy import select, update

from bot.service.context import Service
from bot.service.intake import receive
from bot.sms.exchange import Incoming
from bot.sms.twilio import CLOCK_SKEW, Twilio
from bot.store.database import OUTAGES
from bot.store.messages import is_stored
from bot.store.tables import sender

FETCH_EVERY_SECONDS = 60
RETRY_AFTER_SECONDS = 5
DATABASE_RETRY_SECONDS = 0.5
LONGEST_HOLD_SECONDS = 3  # that a new text waits for earlier ones; it may be urgent

log = logging.getLogger(__name__)


class MissedTexts:
    """Make and use it within one running event loop."""

    def __init__(self, service: Service, twilio: Twilio) -> None:
        self._service = service
        self._twilio = twilio
        self._is_wanted = asyncio.Event()
        self._has_tried = asyncio.Event()

    def note_one(self) -> None:
        """A webhook has failed, so its text is now only in Twilio's log."""
        self._has_tried.clear()
        self._is_wanted.set()

    async def go_first(self) -> None:
        """Or a missed "5000 steps" would overrule the "no, 3000" that followed it."""
        if not self._has_tried.is_set():
            await _wait(self._has_tried, LONGEST_HOLD_SECONDS)

    async def keep_fetching(self, after_each_try: Callable[[], None]) -> None:
        while True:
            self._is_wanted.clear()
            try:
                await self._fetch()
                pause = FETCH_EVERY_SECONDS
            except OUTAGES:
                self._has_tried.clear()
                await asyncio.sleep(DATABASE_RETRY_SECONDS)
                continue
            except Exception as error:
                log.warning("Could not fetch missed texts: %s.", type(error).__name__)
                pause = RETRY_AFTER_SECONDS
            if not self._is_wanted.is_set():
                self._has_tried.set()
            after_each_try()
            await _wait(self._is_wanted, pause)

    async def _fetch(self) -> None:
        started = self._service.clock()
        since = await asyncio.to_thread(_fetched_until, self._service)
        # A new clinic has missed nothing: what its number received before is not for us to answer.
        texts = [text async for text in self._twilio.received_since(since - CLOCK_SKEW)] if since else []
        await asyncio.to_thread(_take_in, self._service, texts[::-1], since, started)


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(asyncio.TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)


def _fetched_until(service: Service) -> datetime | None:
    with service.reading() as tx:
        return tx.conn.scalar(select(sender.c.fetched_until))


def _take_in(service: Service, texts: list[Incoming], since: datetime | None, until: datetime) -> None:
    with service.reading() as tx:
        missed = [text for text in texts if not is_stored(tx.conn, text.sid)]
    stored = sum(_is_taken_in(service, text) for text in missed)
    if stored:
        log.info("Fetched %d missed texts.", stored)
    if stored == len(missed):
        with service.writing() as tx:  # unless a restore has moved it back meanwhile
            tx.conn.execute(update(sender).where(sender.c.fetched_until == since).values(fetched_until=until))


def _is_taken_in(service: Service, text: Incoming) -> bool:
    try:
        receive(service, text)
    except OUTAGES:
        raise
    except Exception:
        log.exception("Could not store missed text %s. It will be fetched again.", text.sid)
        return False
    return True
