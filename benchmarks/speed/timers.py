"""What timers cost: when none is due, and when ten thousand are."""

import asyncio
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from statistics import median, quantiles
from unittest.mock import Mock, patch

from sqlalchemy import Table, bindparam, insert, null, select
from sqlalchemy.sql import Insert

from benchmarks.speed.figures import Figure
from benchmarks.speed.load import Bot, Say, timed
from benchmarks.speed.ours import AFTERNOON, add_patients, new_clinic, serving
from benchmarks.speed.scripts import Script, Writer
from bot.server import workers
from bot.service.context import Service
from bot.simulator import twilio as stand_in
from bot.simulator.twilio import StandIn
from bot.store.tables import patients, timers, turn_locks

FEW, MANY = 100, 100_000  # patients
QUICK_TICK = timedelta(milliseconds=20)
TICKS = 100
OPENINGS = 10_000
LIVE_PATIENTS = 1500
LIVE_PATIENT_EVERY = 0.2  # seconds


def idle_tick(twilio: StandIn) -> Iterator[Figure]:
    with new_clinic() as small, new_clinic() as large:
        _fill(small, FEW)
        _fill(large, MANY)
        rounds = [[asyncio.run(_tick_seconds(each, twilio)) for each in (small, large)] for _ in range(3)]
    few, many = map(median, zip(*rounds, strict=True))
    yield Figure(f"An idle tick with {FEW:,} patients, CPU ms", few * 1000)
    yield Figure(f"An idle tick with {MANY:,} patients, CPU ms", many * 1000)
    yield Figure("The second over the first", many / few, at_most=1.2)


def opening_weeks(twilio: StandIn) -> Iterator[Figure]:
    writer = Writer()
    with new_clinic() as clinic:
        live = {phone: writer.goal_setting() for phone in add_patients(clinic, LIVE_PATIENTS)}
        due = add_patients(clinic, OPENINGS, AFTERNOON)
        with serving(clinic, twilio) as ours:
            began = time.perf_counter()
            waits = twilio.run(_text_until_opened(ours, twilio, live, due))
            seconds = time.perf_counter() - began
    opened = sum(bool(twilio.sent_to(phone)) for phone in due)
    yield Figure("Weeks opened", opened, at_least=OPENINGS)
    yield Figure("Weeks opened a second", opened / seconds)
    yield Figure("Live replies meanwhile", len(waits))
    yield Figure("Their 95th percentile, ms", quantiles(waits, n=20)[-1] * 1000, at_most=1000)


async def _text_until_opened(
    bot: Bot, twilio: StandIn, live: Mapping[str, Script], due: Sequence[str]
) -> list[float]:
    """Patients join at a steady rate, however slow the replies are."""

    async def waits(say: Say, phone: str) -> list[float]:
        return [(await timed(say, phone, text))[1] for text in live[phone].texts]

    unopened, talking = list(due), []
    async with bot.connect() as say:
        for phone in live:
            talking.append(asyncio.create_task(waits(say, phone)))
            await asyncio.sleep(LIVE_PATIENT_EVERY)
            while unopened and twilio.sent_to(unopened[-1]):
                unopened.pop()
            if not unopened:
                break
        return [wait for each in await asyncio.gather(*talking) for wait in each]


async def _tick_seconds(clinic: Service, twilio: StandIn) -> float:
    """Runs all that `worker` runs, with a quicker tick. No turn is due, so it needs no dialogue."""
    settings = replace(
        clinic.settings,
        twilio_url=twilio.url,
        twilio_sid=stand_in.ACCOUNT_SID,
        twilio_token=stand_in.AUTH_TOKEN,
        twilio_from=stand_in.CLINIC_PHONE,
    )
    with patch.object(workers, "TICK", QUICK_TICK):
        async with workers.running(Service(clinic.database, settings), Mock, ()):
            await asyncio.sleep(0.5)
            began = time.process_time()
            await asyncio.sleep(TICKS * QUICK_TICK.total_seconds())
            return (time.process_time() - began) / TICKS


def _fill(clinic: Service, number: int) -> None:
    """Enrols one patient, whose week opens in the morning, and copies their rows."""
    add_patients(clinic, 1)
    copies = [{"copy": patient_id} for patient_id in range(2, number + 1)]
    with clinic.writing() as tx:
        for table, key in ((patients, "id"), (turn_locks, "patient_id"), (timers, "patient_id")):
            tx.conn.execute(_copy_of_first(table, key), copies)


def _copy_of_first(table: Table, key: str) -> Insert:
    changed = {key: bindparam("copy"), "phone_digest": null()}
    first = select(*(changed.get(column.name, column) for column in table.c)).where(table.c[key] == 1)
    return insert(table).from_select(table.c.keys(), first)
