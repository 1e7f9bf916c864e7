"""A stand-in for Twilio on loopback, for tests and benchmarks.

It creates and lists messages, and lists numbers, as Twilio's OpenAPI description has it. It signs its
webhooks, and blocks a number that texts STOP.
"""

import asyncio
import threading
import uuid
from collections import deque
from collections.abc import Callable, Coroutine, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from email.utils import format_datetime, parsedate_to_datetime
from itertools import islice
from typing import Any, TypeVar

import aiohttp
from aiohttp import web
from twilio.request_validator import RequestValidator

from bot.clock import Clock, real_clock
from bot.sms.exchange import BAD_CREDENTIALS, OPTED_OUT
from bot.sms.keywords import Keyword, is_exact_keyword, keyword_in
from bot.sms.segments import MAX_TEXT_LENGTH, count_segments

ACCOUNT_SID = "AC" + "0" * 32
AUTH_TOKEN = "stand-in-token"
CLINIC_PHONE = "+13125550100"
_MESSAGES = f"/2010-04-01/Accounts/{ACCOUNT_SID}/Messages.json"
_NUMBERS = f"/2010-04-01/Accounts/{ACCOUNT_SID}/IncomingPhoneNumbers.json"

Message = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Fault:
    """How a call goes wrong."""

    status: int = 500
    code: int = 20500
    is_sent_anyway: bool = False
    delay: float = 0  # seconds


class StandIn:
    """Its plain methods are for any thread but its own; its coroutines are for `run`."""

    def __init__(self, loop: asyncio.AbstractEventLoop, clock: Clock) -> None:
        self.url = ""
        self.faults: deque[Fault] = deque()
        self.log_faults: deque[Fault] = deque()  # for calls that read the log
        self.number: dict[str, str] | None = {}  # how the clinic's number is set up; None if it is not ours
        self.blocked: set[str] = set()
        self.log: list[Message] = []  # both directions, oldest first
        self.on_sent: Callable[[Message], None] = lambda message: None  # called on its own thread
        self._sent: dict[str, list[Message]] = {}
        self._callbacks: dict[str, str] = {}
        self._clock = clock
        self._has_sent = threading.Condition()
        self._loop = loop

    @property
    def environment(self) -> dict[str, str]:
        """The settings that point `serve` here."""
        account = {"TWILIO_ACCOUNT_SID": ACCOUNT_SID, "TWILIO_AUTH_TOKEN": AUTH_TOKEN}
        return account | {"TWILIO_FROM": CLINIC_PHONE, "STRIDECOACH_TWILIO_URL": self.url}

    def sent_to(self, phone: str, count: int = 0, timeout: float = 20) -> list[Message]:
        """All that this number has been sent, once that is at least `count` texts."""
        with self._has_sent:
            if not self._has_sent.wait_for(lambda: len(self._sent.get(phone, ())) >= count, timeout):
                raise TimeoutError(f"{phone} was sent {len(self._sent.get(phone, ()))} texts, not {count}.")
            return list(self._sent.get(phone, ()))

    def take_text(self, phone: str, body: str, pictures: int = 0) -> dict[str, str]:
        """Logs a patient's text, and returns the fields of its webhook without calling it."""
        if is_exact_keyword(body) and (keyword := keyword_in(body)) is not Keyword.HELP:
            (self.blocked.add if keyword is Keyword.STOP else self.blocked.discard)(phone)
        message = self._logged(phone, CLINIC_PHONE, body, "inbound", "received", pictures)
        fields = {"MessageSid": message["sid"], "AccountSid": ACCOUNT_SID, "From": phone, "To": CLINIC_PHONE}
        return fields | {"Body": body, "NumMedia": str(pictures), "FromCity": ""}

    def text(self, service_url: str, phone: str, body: str, pictures: int = 0) -> int:
        """A patient texts the clinic. Returns the webhook's HTTP status."""
        return self.run(self.post(f"{service_url}/twilio/sms", self.take_text(phone, body, pictures)))

    def report(self, message: Message, status: str, error_code: int | None = None) -> int:
        """Calls the text's status callback. Returns its HTTP status."""
        message.update(status=status, error_code=error_code)
        return self.run(self.call_back(message, status, error_code))

    def run(self, call: Coroutine[Any, Any, T]) -> T:
        return self.begin(call).result()

    def begin(self, call: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(call, self._loop)

    async def call_back(self, message: Message, status: str, error_code: int | None = None) -> int:
        fields = {"MessageSid": message["sid"], "MessageStatus": status, "To": message["to"]}
        error = {"ErrorCode": str(error_code)} if error_code else {}
        return await self.post(self._callbacks[message["sid"]], fields | error)

    async def post(self, url: str, fields: Mapping[str, str], signature: str | None = None) -> int:
        if signature is None:
            signature = RequestValidator(AUTH_TOKEN).compute_signature(url, fields)
        async with self._session.post(
            url, data=fields, headers={"X-Twilio-Signature": signature}
        ) as response:
            await response.read()
            return response.status

    async def open(self) -> None:
        app = web.Application()
        app.add_routes([web.post(_MESSAGES, self._create), web.get(_MESSAGES, self._list)])
        app.add_routes([web.get(_NUMBERS, self._numbers)])
        self._session = aiohttp.ClientSession()
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def close(self) -> None:
        await self._session.close()
        await self._runner.cleanup()

    async def _create(self, request: web.Request) -> web.Response:
        form = {name: str(value) for name, value in (await request.post()).items()}
        if refusal := _unauthorised(request) or self._invalid(form):
            return _error(*refusal)
        fault = self.faults.popleft() if self.faults else None
        if not fault or fault.is_sent_anyway:
            message = self._logged(form["From"], form["To"], form["Body"], "outbound-api", "queued")
            self._callbacks[message["sid"]] = form.get("StatusCallback", "")
            with self._has_sent:
                self._sent.setdefault(form["To"], []).append(message)
                self._has_sent.notify_all()
            self.on_sent(message)
        return await _failure(fault) if fault else web.json_response(message, status=201)

    async def _list(self, request: web.Request) -> web.Response:
        if refusal := _unauthorised(request):
            return _error(*refusal)
        if self.log_faults:
            return await _failure(self.log_faults.popleft())
        size, page = int(request.query.get("PageSize", 50)), int(request.query.get("Page", 0))
        found = list(islice(self._matching(request.query), size + 1))
        listed = {"messages": [self.log[place] for place in found[:size]], "page": page, "page_size": size}
        # The token marks a place in the log, so texts that arrive meanwhile do not shift later pages.
        onward = found[size:] and request.rel_url.update_query(Page=page + 1, PageToken=found[size])
        next_page = str(onward) if onward else None
        return web.json_response(listed | {"uri": str(request.rel_url), "next_page_uri": next_page})

    def _matching(self, query: Mapping[str, str]) -> Iterator[int]:
        """Places in the log, newest first."""
        after = datetime.fromisoformat(query.get("DateSent>", "2000-01-01")[:10]).date()
        wanted = {name.lower(): query[name] for name in ("To", "From") if name in query}
        for place in range(int(query.get("PageToken", len(self.log) - 1)), -1, -1):
            message = self.log[place]
            is_wanted = wanted.items() <= message.items()
            if is_wanted and parsedate_to_datetime(message["date_created"]).date() >= after:
                yield place

    async def _numbers(self, request: web.Request) -> web.Response:
        if refusal := _unauthorised(request):
            return _error(*refusal)
        is_ours = self.number is not None and request.query.get("PhoneNumber") == CLINIC_PHONE
        found = [{"phone_number": CLINIC_PHONE, "sms_method": "POST", **(self.number or {})}] * is_ours
        return web.json_response({"incoming_phone_numbers": found, "next_page_uri": None})

    def _invalid(self, form: Mapping[str, str]) -> tuple[int, int] | None:
        checks = {
            21211: not form.get("To", "").startswith("+"),
            21606: form.get("From") != CLINIC_PHONE,
            21602: not form.get("Body"),
            21617: len(form.get("Body", "")) > MAX_TEXT_LENGTH,
            OPTED_OUT: form.get("To") in self.blocked,
        }
        return next(((400, code) for code, has_failed in checks.items() if has_failed), None)

    def _logged(
        self, sender: str, to: str, body: str, direction: str, status: str, pictures: int = 0
    ) -> Message:
        sid, now = f"{'MM' if pictures else 'SM'}{uuid.uuid4().hex}", format_datetime(self._clock())
        message = {
            **{"sid": sid, "account_sid": ACCOUNT_SID, "api_version": "2010-04-01", "from": sender, "to": to},
            **{"body": body, "num_segments": str(count_segments(body)), "num_media": str(pictures)},
            **{"direction": direction, "status": status, "error_code": None, "error_message": None},
            **{
                "date_created": now,
                "date_updated": now,
                "date_sent": now if direction == "inbound" else None,
            },
            "uri": _MESSAGES.replace(".json", f"/{sid}.json"),
        }
        self.log.append(message)
        return message


@contextmanager
def open_stand_in(clock: Clock = real_clock) -> Iterator[StandIn]:
    loop = asyncio.new_event_loop()
    twilio = StandIn(loop, clock)
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    twilio.run(twilio.open())
    try:
        yield twilio
    finally:
        twilio.run(twilio.close())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def _unauthorised(request: web.Request) -> tuple[int, int] | None:
    expected = aiohttp.BasicAuth(ACCOUNT_SID, AUTH_TOKEN).encode()
    return None if request.headers.get("Authorization") == expected else (401, BAD_CREDENTIALS)


async def _failure(fault: Fault) -> web.Response:
    await asyncio.sleep(fault.delay)
    return _error(fault.status, fault.code)


def _error(status: int, code: int) -> web.Response:
    return web.json_response({"code": code, "message": f"Error {code}", "status": status}, status=status)
