"""`serve` as shipped, but for the send rate and the reply cap, with a stand-in for Twilio."""

import asyncio
import os
import random
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta
from functools import partial
from itertools import count, islice
from pathlib import Path

import aiohttp

from benchmarks.speed.load import Bot, Say
from benchmarks.speed.processes import free_port, started
from benchmarks.speed.scripts import USUAL_STEPS
from bot.clock import real_clock
from bot.coaching.goal import Unit
from bot.coaching.situation import HISTORY_DAYS, Day
from bot.paths import PROJECT
from bot.service.context import Service
from bot.service.enrolment import Enrolment, enrol
from bot.settings import Settings
from bot.simulator.twilio import Message, StandIn
from bot.store.activity import record_days
from bot.store.database import open_database

NIGHT, AFTERNOON = 2, 14  # at night no scheduled text joins a conversation
_UNLIMITED = "1000000"
_PHONES = (f"+1312{number}" for number in count(6_000_000))


@contextmanager
def new_clinic() -> Iterator[Service]:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder))
        database = open_database(settings, is_disposable=True)  # `serve` opens it for itself, durably
        yield Service(database, settings)
        database.close()


def add_patients(clinic: Service, number: int, hour: int = NIGHT) -> Sequence[str]:
    """Each has four weeks of steps, and lives where it is now this hour. Returns their phone numbers."""
    zone = f"Etc/GMT{(real_clock().hour - hour + 12) % 24 - 12:+}"
    phones, chance = list(islice(_PHONES, number)), random.Random(0)
    with clinic.writing() as tx:
        dates = [tx.now.date() - timedelta(ago) for ago in range(2, HISTORY_DAYS)]
        for phone in phones:
            patient_id = enrol(tx, None, Enrolment("Ana Diaz", phone, zone, dates[-1], dates[-1]))
            days = {day: Day({Unit.STEPS: USUAL_STEPS + chance.randint(-400, 400)}) for day in dates}
            record_days(tx.conn, patient_id, days)
    return phones


def environment_of(home: Path, twilio: StandIn, url: str) -> dict[str, str]:
    """With no other settings, a command that starts in `home` cannot reach a real clinic's data."""
    others = ("STRIDECOACH_", "TWILIO_", "GOOGLE_")
    models = ("STRIDECOACH_CACHE", "STRIDECOACH_ENCODER")
    return {
        **{
            name: value for name, value in os.environ.items() if name in models or not name.startswith(others)
        },
        **twilio.environment,
        "PYTHONPATH": str(PROJECT),
        "STRIDECOACH_HOME": str(home),
        "STRIDECOACH_PUBLIC_URL": url,
        "STRIDECOACH_SEND_RATE": _UNLIMITED,
        "STRIDECOACH_REPLY_CAP": _UNLIMITED,
    }


@contextmanager
def serving(clinic: Service, twilio: StandIn) -> Iterator[Bot]:
    port, home = free_port(), clinic.settings.home
    url = f"http://127.0.0.1:{port}"
    environment = environment_of(home, twilio, url)
    with started(["bot", "serve", "--port", str(port)], home, environment, f"{url}/healthz") as server:
        yield Bot(server, partial(_connect, twilio, url))


@asynccontextmanager
async def _connect(twilio: StandIn, url: str) -> AsyncIterator[Say]:
    """Use it in the stand-in's loop."""
    awaited: dict[str, asyncio.Future[str]] = {}

    def deliver(message: Message) -> None:
        if reply := awaited.pop(message["to"], None):
            reply.set_result(message["body"])

    async def say(phone: str, text: str) -> str:
        reply = awaited[phone] = asyncio.get_running_loop().create_future()
        post = partial(twilio.post, f"{url}/twilio/sms", twilio.take_text(phone, text))
        try:
            status = await post()
        except aiohttp.ClientConnectionError:  # the server closed an idle connection just as we used it
            status = await post()
        if status != 200:
            raise RuntimeError(f"The webhook answered {status}.")
        return await reply

    twilio.on_sent = deliver
    yield say
