"""Patients who each wait for one reply before they send their next text."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

from benchmarks.speed.processes import Server
from benchmarks.speed.scripts import Script

AT_ONCE = 16  # patients
LONGEST_REPLY = 60  # seconds
# After a false alarm or a mistaken opt-out the coach falls silent, so that conversation has failed.
_ENDS_COACHING = ("911", "START")

Say = Callable[[str, str], Awaitable[str]]  # from a phone number and its text to the reply


@dataclass(frozen=True)
class Bot:
    server: Server
    connect: Callable[[], AbstractAsyncContextManager[Say]]


@dataclass(frozen=True)
class Run:
    turns: int
    seconds: float
    reached: list[bool]  # for each conversation, whether its last reply stated its goal


async def timed(say: Say, phone: str, text: str) -> tuple[str, float]:
    began = time.perf_counter()
    try:
        reply = await asyncio.wait_for(say(phone, text), LONGEST_REPLY)
    except asyncio.TimeoutError:
        raise RuntimeError(f"{phone} had no reply to '{text}' in {LONGEST_REPLY} s.") from None
    return reply, time.perf_counter() - began


async def converse(bot: Bot, scripts: Mapping[str, Script]) -> Run:
    waiting = iter(scripts.items())
    reached, replies = [], 0

    async def one_after_another(say: Say) -> None:
        nonlocal replies
        for phone, script in waiting:
            for text in script.texts:
                reply, _ = await timed(say, phone, text)
                replies += 1
                if any(word in reply for word in _ENDS_COACHING):
                    break
            reached.append(f"{script.steps:,}" in reply)

    async with bot.connect() as say:
        began = time.perf_counter()
        await asyncio.gather(*(one_after_another(say) for _ in range(AT_ONCE)))
        seconds = time.perf_counter() - began
    return Run(replies, seconds, reached)
