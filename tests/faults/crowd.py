"""Hundreds of patients, texting through a Twilio that repeats itself, reorders and fails."""

import asyncio
from dataclasses import dataclass, field

import aiohttp

from bot.simulator.twilio import Fault
from bot.sms.exchange import CALL_TIMEOUT

EMERGENCY = "I have crushing chest pain"
TEXTS_EACH = 6

_TOO_LONG = CALL_TIMEOUT.total_seconds() + 1
FAULTS = (
    Fault(429, 20429),
    Fault(500),
    Fault(500, is_sent_anyway=True),
    Fault(504, delay=_TOO_LONG),
    Fault(504, delay=_TOO_LONG, is_sent_anyway=True),
)
_SENDS_PER_FAULT = 20


@dataclass
class Talker:
    phone: str
    steps: int
    sids: list[str] = field(default_factory=list)  # of their texts, in the order that they wrote them
    is_swapped: bool = False  # whether their last two webhooks changed places


class Crowd:
    """It lives on the stand-in's event loop."""

    def __init__(self, twilio, url, chance, most_faults, longest_pause):
        self.texts = self.abandoned = self.faults = self._sends = 0
        self._twilio = twilio
        self._webhook = f"{url}/twilio/sms"
        self._chance = chance
        self._most_faults = most_faults
        self._longest_pause = longest_pause
        self._errands = []

    async def talk(self, talkers):
        await asyncio.gather(*map(self._converse, talkers))

    async def cry_for_help(self, phone, after_texts):
        while self.texts < after_texts:
            await asyncio.sleep(0.1)
        await self._deliver(self._twilio.take_text(phone, EMERGENCY))

    async def misbehave(self):
        """Until it is cancelled, fails some calls and reports on each text that went."""
        seen = 0
        while True:
            new, seen = self._twilio.log[seen:], len(self._twilio.log)
            for message in (message for message in new if message["direction"] != "inbound"):
                self._errands.append(asyncio.create_task(self._report(message)))
                self._sends += 1
                if self._sends % _SENDS_PER_FAULT == 0 and self.faults < self._most_faults:
                    self._add_fault()
            await asyncio.sleep(0.05)

    @property
    def is_idle(self):
        return all(errand.done() and not errand.result() for errand in self._errands[:])

    def _add_fault(self):
        self._twilio.faults.append(FAULTS[self.faults % len(FAULTS)])
        if self.faults % 8 == 0:
            self._twilio.log_faults.append(self._chance.choice(FAULTS))
        self.faults += 1

    async def _converse(self, talker):
        bodies = (f"{talker.steps} steps every day", "9", "no thanks", f"make it {talker.steps + 100} steps")
        for answers, body in enumerate(bodies, 1):
            await self._hear(talker, answers)
            await self._deliver(self._write(talker, body), may_give_up=self._chance.random() < 0.5)
        await self._hear(talker, len(bodies) + 1)
        # The last two come together, so their order decides the goal.
        pair = [self._write(talker, f"make it {talker.steps + more} steps") for more in (200, 300)]
        talker.is_swapped = self._chance.random() < 0.3
        for fields in reversed(pair) if talker.is_swapped else pair:
            await self._deliver(fields)

    async def _hear(self, talker, count):
        while len(self._twilio.sent_to(talker.phone)) < count:
            await asyncio.sleep(0.2)
        await asyncio.sleep(self._chance.uniform(0, self._longest_pause))

    def _write(self, talker, body):
        fields = self._twilio.take_text(talker.phone, body)
        talker.sids.append(fields["MessageSid"])
        self.texts += 1
        return fields

    async def _deliver(self, fields, may_give_up=False):
        def call():
            return self._twilio.post(self._webhook, fields)

        if self._chance.random() < 0.3:  # again, at once or after later texts
            self._errands.append(asyncio.create_task(self._insist(call, self._chance.choice((0, 8)))))
        if not may_give_up:
            await self._insist(call)
        elif not await _is_accepted(call):
            self.abandoned += 1

    async def _report(self, message):
        for status in self._chance.choice((["delivered"], ["delivered", "sent"], ["sent", "delivered"] * 2)):
            await self._insist(lambda status=status: self._twilio.call_back(message, status))

    async def _insist(self, call, after=0):
        await asyncio.sleep(after)
        while not await _is_accepted(call):
            await asyncio.sleep(self._chance.uniform(1, 4))


async def _is_accepted(call):
    try:
        return await call() in (200, 204)
    except (aiohttp.ClientError, asyncio.TimeoutError):
        return False
