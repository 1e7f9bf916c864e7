"""Fetching texts that Twilio received but never handed over. It does not call again after a failure."""

import asyncio
import logging
from datetime import datetime

from sqlalchemy import select, update

from bot.service.context import Service
from bot.service.intake import receive
from bot.sms.exchange import Incoming
from bot.sms.twilio import CLOCK_SKEW, Twilio
from bot.store.messages import is_stored
from bot.store.tables import sender

log = logging.getLogger(__name__)


async def fetch_missed_texts(service: Service, twilio: Twilio) -> None:
    try:
        started = service.clock()
        since = await asyncio.to_thread(_fetched_until, service)
        # A new clinic has missed nothing: what its number received before is not for us to answer.
        texts = [text async for text in twilio.received_since(since - CLOCK_SKEW)] if since else []
        await asyncio.to_thread(_take_in, service, texts[::-1], started)
    except Exception as error:
        log.warning("Could not ask Twilio for missed texts: %s.", type(error).__name__)


def _fetched_until(service: Service) -> datetime | None:
    with service.reading() as tx:
        return tx.conn.scalar(select(sender.c.fetched_until))


def _take_in(service: Service, texts: list[Incoming], until: datetime) -> None:
    with service.reading() as tx:
        missed = [text for text in texts if not is_stored(tx.conn, text.sid)]
    for text in missed:
        receive(service, text)
    with service.writing() as tx:
        tx.conn.execute(update(sender).values(fetched_until=until))
    if missed:
        log.info("Fetched %d missed texts.", len(missed))
