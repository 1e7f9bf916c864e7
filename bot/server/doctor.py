"""Checking a clinic's set-up. Each check says what it found, or raises a `UserError` that says what to do."""

import asyncio
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import parse_qs, urldefrag, urlsplit
from urllib.request import urlopen

from sqlalchemy import select, type_coerce
from twilio.base.exceptions import TwilioException

from bot import phrasebook
from bot.coaching.programme import Programme
from bot.coaching.state import Coaching
from bot.errors import UserError
from bot.service.backlog import measure_backlog
from bot.service.context import Service
from bot.service.paging import Contact, on_call
from bot.settings import Settings
from bot.sms.exchange import CALL_TIMEOUT, Report
from bot.sms.segments import to_gsm7
from bot.sms.twilio import Twilio
from bot.store.columns import SealedOrLost
from bot.store.tables import patients

RETRIES = "rc=3&rp=ct,rt,5xx"
_NO_MESSAGE = 0  # a test page is not stored
_TRIAL = (
    {"start": "2027-01-04 10:00", "timezone": "UTC"},
    {"text": "5000 steps"},
    {"text": "Half of my face has slid down and I talk funny"},  # the lexicon alone would miss it
)
_STATES = select(type_coerce(patients.c.state, SealedOrLost(Coaching))).where(
    patients.c.enrolled_at.isnot(None)
)

T = TypeVar("T")


def check_database(service: Service) -> str:
    with service.reading() as tx:
        states = tx.conn.scalars(_STATES.execution_options(stream_results=True))
        readable = Counter(state is not None for state in states)
    if readable[False]:
        raise UserError(f"The records of {readable[False]:,} patients cannot be read. Restore a backup.")
    return f"The key opens the records of all {readable[True]:,} patients."


def check_programme(service: Service) -> str:
    with service.reading() as tx:
        if tx.programme.clinic == Programme().clinic:
            raise UserError('Texts do not name the clinic. Run `stridecoach programme set clinic="..."`.')
        return f"Texts come from {tx.programme.clinic}."


def check_rota(service: Service) -> str:
    contacts = _on_call(service)
    staff = sum(contact.staff_id is not None for contact in contacts)
    if not staff:
        raise UserError("No member of staff can be paged today. Put someone with a phone on the rota.")
    if len(contacts) == 1:
        raise UserError(
            "If one person misses a page, no one else gets it. Set STRIDECOACH_AFTER_HOURS_PHONE."
        )
    return f"An urgent alert can page {len(contacts)} numbers today."


def check_backlog(service: Service) -> str:
    with service.reading() as tx:
        if trouble := measure_backlog(tx).trouble:
            raise UserError(f"{trouble} Is `stridecoach serve` running, and can it reach Twilio?")
    return "Nothing is overdue."


def check_models() -> str:
    """Holds a short conversation with a simulated patient, in a process of its own as Rasa is heavy."""
    steps = "\n".join(map(json.dumps, _TRIAL))
    command = [sys.executable, "-m", "bot", "chat", "--json"]
    chat = subprocess.run(command, input=steps, capture_output=True, text=True, check=False)
    if chat.returncode:
        raise UserError(
            "The coach does not start. Run `stridecoach train`, then `stridecoach chat`, to see why."
        )
    _, goal, danger = map(json.loads, chat.stdout.splitlines())
    if (goal["goal"] or {}).get("steps") != 5000 or "emergency" not in danger["alerts"]:
        raise UserError("The coach misread a plain text. Try `stridecoach train --forget-data`.")
    return "The coach took a goal and caught an emergency."


def check_public_address(settings: Settings) -> str:
    address = f"{settings.public_url}/healthz"
    try:
        urlopen(address, timeout=CALL_TIMEOUT.total_seconds()).close()
    except HTTPError as error:
        raise UserError(f"{address} answers {error.code}. If the service has just started, wait.") from error
    except OSError as error:
        raise UserError(f"{address} does not answer. Check the service, the proxy and its TLS.") from error
    parts = urlsplit(address)
    if parts.scheme != "https" and parts.hostname not in ("localhost", "127.0.0.1"):
        raise UserError("STRIDECOACH_PUBLIC_URL must use https, or texts and passwords travel in the clear.")
    return f"{address} answers."


def check_account(settings: Settings) -> str:
    return f"It holds {_our_number(settings).phone_number}."


def check_webhook(settings: Settings) -> str:
    number, wanted = _our_number(settings), f"{settings.public_url}/twilio/sms"
    advice = f"In Twilio's console, have it POST to {wanted}#{RETRIES}"
    address, fragment = urldefrag(number.sms_url or "")
    if number.sms_application_sid:
        raise UserError(f"The number's texts go to a TwiML app. {advice}")
    if address != wanted or number.sms_method != "POST":
        raise UserError(f"The number's texts do not come here. {advice}")
    if not {"5xx", "all"} & set(parse_qs(fragment).get("rp", [""])[0].split(",")):
        raise UserError(f"Twilio will not try again after an error. {advice}")
    return f"Twilio posts texts to {wanted}."


def check_fallback(settings: Settings) -> str:
    fallback = _our_number(settings).sms_fallback_url
    if not fallback or urlsplit(fallback).hostname == urlsplit(settings.public_url).hostname:
        raise UserError(
            "While this server is down, a patient in danger hears nothing. "
            "Give the number a fallback reply that Twilio hosts, as docs/clinic.md shows."
        )
    return f"While this server is down, {urlsplit(fallback).hostname} answers."


def send_test_page(service: Service) -> str:
    with service.reading() as tx:
        body = to_gsm7(phrasebook.say("utter_page_test", tx.programme))
    phones = list(dict.fromkeys(contact.phone for contact in _on_call(service)))
    if not phones:
        raise UserError("There is no one to page.")
    results = _with_twilio(
        service.settings,
        lambda twilio: asyncio.gather(*(twilio.send(phone, body, _NO_MESSAGE) for phone in phones)),
    )
    if failed := [
        f"{phone} (error {getattr(result, 'error_code', None) or 'unknown'})"
        for phone, result in zip(phones, results, strict=True)
        if not isinstance(result, Report) or result.has_failed
    ]:
        raise UserError(f"Twilio did not take the page to {', '.join(failed)}.")
    return f"Twilio took a page to {', '.join(phones)}. Ask whether each arrived."


def _on_call(service: Service) -> list[Contact]:
    with service.reading() as tx:
        return on_call(tx, tx.now.date())


def _our_number(settings: Settings) -> Any:
    try:
        number = _with_twilio(settings, Twilio.our_number)
    except TwilioException as error:
        raise UserError("Twilio refused us. Check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN.") from error
    except Exception as error:
        raise UserError(f"Cannot reach Twilio at {settings.twilio_url}.") from error
    if not number:
        raise UserError(f"The Twilio account has no number {settings.twilio_from}. Check TWILIO_FROM.")
    return number


def _with_twilio(settings: Settings, call: Callable[[Twilio], Awaitable[T]]) -> T:
    async def run() -> T:
        twilio = Twilio(settings)
        try:
            return await call(twilio)
        finally:
            await twilio.close()

    return asyncio.run(run())
