"""How long a start takes, once the models are trained."""

import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.speed.figures import Figure
from benchmarks.speed.ours import new_clinic, serving
from bot.simulator.twilio import StandIn

TRIES = 3


def starting(twilio: StandIn) -> Iterator[Figure]:
    ready = median(_ready_seconds(twilio) for _ in range(TRIES))
    yield Figure("Seconds until `serve` is ready", ready, at_most=12)
    yield Figure("Seconds for `--help`", median(_help_seconds() for _ in range(TRIES)), at_most=0.5)


def _ready_seconds(twilio: StandIn) -> float:
    with new_clinic() as clinic, serving(clinic, twilio) as ours:
        return ours.server.ready_seconds


def _help_seconds() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "bot", "--help"], check=True, capture_output=True)
    return time.perf_counter() - began
