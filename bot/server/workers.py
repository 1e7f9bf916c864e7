"""All that runs behind the web app. `worker` runs this alone."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from bot.agent.exchange import Coach
from bot.server.dialogue import Dialogue
from bot.server.extensions import Extension, Job
from bot.server.heartbeat import BEAT_EVERY, beat
from bot.server.metrics import READY
from bot.server.missed import MissedTexts
from bot.server.sender import Sender
from bot.service.consent import invite_due
from bot.service.context import Service
from bot.service.paging import escalate_due
from bot.sms.twilio import Twilio

TICK = timedelta(seconds=1)
STOP_WITHIN_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Workers:
    dialogue: Dialogue
    missed: MissedTexts


@asynccontextmanager
async def running(
    service: Service, load_coach: Callable[[], Coach], extensions: Sequence[Extension]
) -> AsyncIterator[Workers]:
    twilio = Twilio(service.settings)
    sender = Sender(service, twilio)
    missed = MissedTexts(service, twilio)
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

    jobs = [Job(tick, TICK), *(job for part in extensions for job in part.jobs)]
    if address := service.settings.heartbeat_url:
        jobs.append(Job(partial(beat, service, address, lambda: dialogue.is_ready), BEAT_EVERY))
    READY.set_function(lambda: dialogue.is_ready)
    scheduler = _scheduler(jobs)
    sending = asyncio.create_task(sender.run())
    # The dialogue begins after the first fetch, so that no timer goes ahead of a missed STOP or answer.
    fetching = asyncio.create_task(missed.keep_fetching(dialogue.may_begin.set))
    dialogue.start()
    scheduler.start()
    try:
        yield Workers(dialogue, missed)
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
