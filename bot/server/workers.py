"""All that runs behind the web app. `worker` runs this alone."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from bot.agent.exchange import Coach
from bot.server.dialogue import Dialogue
from bot.server.extensions import Extension, Job
from bot.server.missed import fetch_missed_texts
from bot.server.sender import Sender
from bot.service.consent import invite_due
from bot.service.context import Service
from bot.service.paging import escalate_due
from bot.sms.twilio import Twilio

TICK = timedelta(seconds=1)
FETCH_MISSED_EVERY = timedelta(minutes=1)
STOP_WITHIN_SECONDS = 5

log = logging.getLogger(__name__)


@asynccontextmanager
async def running(
    service: Service, load_coach: Callable[[], Coach], extensions: Sequence[Extension]
) -> AsyncIterator[Dialogue]:
    twilio = Twilio(service.settings)
    sender = Sender(service, twilio)
    dialogue = Dialogue(
        service, load_coach, [part.refresh_steps for part in extensions if part.refresh_steps]
    )
    service.on_texts.append(sender.wake)
    service.on_turns.append(dialogue.wake)

    def tick() -> None:
        """Finds what time, or another process, has made due. A text that arrives here needs no tick."""
        sender.wake()
        dialogue.wake()
        escalate_due(service)
        dialogue.stand_in_if_stuck()
        invite_due(service)

    scheduler = _scheduler([Job(tick, TICK), *(job for part in extensions for job in part.jobs)])
    sending = asyncio.create_task(sender.run())
    fetching = asyncio.create_task(_keep_fetching(service, twilio, dialogue))
    dialogue.start()
    scheduler.start()
    try:
        yield dialogue
    finally:
        scheduler.shutdown(wait=False)
        fetching.cancel()
        await asyncio.to_thread(dialogue.stop, STOP_WITHIN_SECONDS)
        sender.stop()
        await sending
        await twilio.close()
        log.info("Stopped.")


def _scheduler(jobs: Sequence[Job]) -> BackgroundScheduler:
    scheduler = BackgroundScheduler(timezone="UTC", executors={"default": ThreadPoolExecutor(len(jobs))})
    for job in jobs:
        scheduler.add_job(
            job.run, "interval", seconds=job.every.total_seconds(), coalesce=True, misfire_grace_time=None
        )
    return scheduler


async def _keep_fetching(service: Service, twilio: Twilio, dialogue: Dialogue) -> None:
    while True:
        await fetch_missed_texts(service, twilio)
        dialogue.may_begin.set()  # so that no timer goes ahead of a missed STOP or answer
        await asyncio.sleep(FETCH_MISSED_EVERY.total_seconds())
