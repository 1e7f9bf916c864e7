"""Carries the outbox to Twilio. No transaction is open while Twilio is being called."""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime

from bot.server.metrics import TWILIO_CALLS
from bot.service.context import Service
from bot.service.delivery import settle
from bot.service.outbox import MAX_CLAIMED_AT_ONCE, Parcel, Step, claim
from bot.sms.exchange import Result
from bot.sms.twilio import Twilio
from bot.store.words import Lane

log = logging.getLogger(__name__)

Tried = tuple[Parcel, Result | None]
Claimed = tuple[list[Parcel], datetime | None]


class Sender:
    def __init__(self, service: Service, twilio: Twilio) -> None:
        self._service = service
        self._twilio = twilio
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._calls: dict[int, asyncio.Task[None]] = {}
        self._tried: list[Tried] = []
        self._alarm: asyncio.TimerHandle | None = None
        self._is_stopping = False

    def wake(self) -> None:
        """From any thread."""
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._woken.set)

    def stop(self) -> None:
        """`run` returns once the calls under way are recorded."""
        self._is_stopping = True
        self._woken.set()

    async def run(self) -> None:
        while not self._is_stopping or self._calls or self._tried:
            await self._woken.wait()
            self._woken.clear()
            tried, self._tried = self._tried, []
            room = None if self._is_stopping else MAX_CLAIMED_AT_ONCE - len(self._calls)
            parcels, again_at = await asyncio.to_thread(self._settle_and_claim, tried, room)
            for parcel in parcels:
                self._calls[id(parcel)] = asyncio.create_task(self._try(parcel))
            if again_at:
                self._wake_at(again_at)

    def _settle_and_claim(self, tried: list[Tried], room: int | None) -> Claimed:
        if tried and self._service.database.patients_a_commit > 1:
            with suppress(Exception):  # taken one by one, only the row at fault will fail
                return self._commit(tried, room)
        for parcel, result in tried:
            try:
                self._commit([(parcel, result)], None)
            except Exception:
                log.exception("Could not record message %d. It will be looked up.", parcel.id)
        try:
            return ([], None) if room is None else self._commit([], room)
        except Exception:
            log.exception("Could not read the outbox. Trying again at the next tick.")
            return [], None

    def _commit(self, tried: list[Tried], room: int | None) -> Claimed:
        with self._service.writing() as tx:
            for parcel, result in tried:
                settle(tx, parcel, result)
                tx.has_turns |= parcel.lane == Lane.SCHEDULED  # timers may be waiting for room
            return ([], None) if room is None else claim(tx, room)

    async def _try(self, parcel: Parcel) -> None:
        result = None
        if parcel.step is Step.SEND:
            result = await self._twilio.send(parcel.phone, parcel.body, parcel.id)
        elif parcel.step is Step.LOOK_UP:
            result = await self._twilio.look_up(parcel.phone, parcel.body, parcel.first_tried_at)
        TWILIO_CALLS.labels(parcel.step.name.lower(), type(result).__name__.lower() if result else "").inc()
        self._tried.append((parcel, result))
        del self._calls[id(parcel)]
        self._woken.set()

    def _wake_at(self, moment: datetime) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._loop.call_later((moment - self._service.clock()).total_seconds(), self._woken.set)
