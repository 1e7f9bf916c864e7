"""Twilio: its webhooks' fields, and its Messages API."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from datetime import datetime, timedelta
from typing import Any

import aiohttp
from twilio.base.exceptions import TwilioRestException
from twilio.http.async_http_client import AsyncTwilioHttpClient
from twilio.rest import Client

from bot.settings import Settings
from bot.sms import exchange
from bot.sms.exchange import CALL_TIMEOUT, Found, Incoming, Postponed, Refused, Report, Result, Uncertain
from bot.sms.keywords import Keyword

NO_REPLY = '<?xml version="1.0" encoding="UTF-8"?><Response />'
CLOCK_SKEW = timedelta(minutes=1)  # between Twilio's clock and ours
_LOOK_UP_DEPTH = 1000  # the largest page, which holds years of texts to one number
_PAGE_SIZE = 200

log = logging.getLogger(__name__)


def read_incoming(fields: Mapping[str, str]) -> Incoming | None:
    sid, phone = fields.get("MessageSid"), fields.get("From")
    if not sid or not phone:
        return None
    has_picture = fields.get("NumMedia", "0") not in ("0", "")
    matched = {"STOP": Keyword.STOP, "START": Keyword.START, "HELP": Keyword.HELP}.get(
        fields.get("OptOutType", "")
    )
    return Incoming(sid, phone, fields.get("Body", ""), has_picture, matched)


def read_report(fields: Mapping[str, str]) -> Report | None:
    sid, status, code = fields.get("MessageSid"), fields.get("MessageStatus"), fields.get("ErrorCode", "")
    return Report(sid, status, int(code) if code.isdecimal() else None) if sid and status else None


class Twilio:
    """Make and use it within one running event loop."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # Its own `timeout` is ignored, and its `max_retries` would send a text twice.
        self._http = AsyncTwilioHttpClient()
        client = Client(settings.twilio_sid, settings.twilio_token, http_client=self._http)
        client.edge = client.region = None  # either would rewrite the address
        client.api.base_url = settings.twilio_url
        self._messages = client.messages
        self._client = client

    async def send(self, phone: str, body: str, message_id: int) -> Result:
        callback = f"{self._settings.public_url}/twilio/status?message={message_id}"
        call = self._messages.create_async(
            to=phone, from_=self._settings.twilio_from, body=body, status_callback=callback
        )
        try:
            return _report(await asyncio.wait_for(call, CALL_TIMEOUT.total_seconds()))
        except TwilioRestException as error:
            log.warning("Twilio answered %s (%s) to message %d.", error.status, error.code, message_id)
            return _refusal(error)
        except aiohttp.ClientConnectorError:
            log.warning("Could not connect to Twilio for message %d.", message_id)
            return Postponed()
        except Exception as error:
            log.warning("Message %d may not have been sent: %s.", message_id, type(error).__name__)
            return Uncertain()

    async def look_up(self, phone: str, body: str, since: datetime) -> Result:
        """Twilio has no idempotency key, so its log is the only way to tell whether a text went."""
        # No date filter: it goes by the time of sending, which a text in Twilio's queue does not have.
        call = self._messages.page_async(to=phone, from_=self._settings.twilio_from, page_size=_LOOK_UP_DEPTH)
        try:
            page = await asyncio.wait_for(call, CALL_TIMEOUT.total_seconds())
            same = (sent for sent in page if sent.body == body and sent.date_created >= since - CLOCK_SKEW)
            return Found(tuple(map(_report, same)))
        except Exception as error:
            log.warning("Could not read Twilio's log: %s.", type(error).__name__)
            return Uncertain()

    async def received_since(self, since: datetime) -> AsyncIterator[Incoming]:
        """Newest first."""
        day = since - timedelta(days=1)  # the filter is only sure to work on whole days
        call = self._messages.page_async(
            to=self._settings.twilio_from, date_sent_after=day, page_size=_PAGE_SIZE
        )
        while page := await asyncio.wait_for(call, CALL_TIMEOUT.total_seconds()):
            for text in page:
                if text.date_created < since:
                    return
                if text.direction == "inbound":
                    has_picture = text.num_media not in (None, "0")
                    yield Incoming(
                        text.sid, text.from_, text.body or "", has_picture, None, text.date_created
                    )
            call = page.next_page_async()

    async def our_number(self) -> Any | None:
        """How the account has the clinic's number set up, or None if it has no such number."""
        phone = self._settings.twilio_from
        call = self._client.incoming_phone_numbers.page_async(phone_number=phone)
        page = await asyncio.wait_for(call, CALL_TIMEOUT.total_seconds())
        return next((number for number in page if number.phone_number == phone), None)

    async def close(self) -> None:
        await self._http.close()


def _report(message: Any) -> Report:
    return Report(message.sid, message.status, message.error_code)


def _refusal(error: TwilioRestException) -> Result:
    if error.status == 429 or error.code in exchange.TOO_FAST:
        return Postponed()
    if error.status >= 500 or error.status == 408:
        return Uncertain()
    if error.code in exchange.BAD_ACCOUNT:
        return Postponed(error.code)
    is_about_the_account = error.status in (401, 404) and error.code != exchange.OPTED_OUT
    return Postponed(exchange.BAD_CREDENTIALS) if is_about_the_account else Refused(error.code)
