"""Servers on loopback, each stopped when its benchmark ends."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import requests

LONGEST_START = 300  # seconds
LOG_SHOWN = 10_000  # characters


@dataclass(frozen=True)
class Server:
    pid: int
    ready_seconds: float

    def megabytes(self) -> list[float]:
        """The resident memory of each of its processes."""
        listed = subprocess.check_output(["ps", "-A", "-o", "pgid=,rss="], text=True)
        rows = (map(int, line.split()) for line in listed.splitlines())
        return [kilobytes * 1024 / 1e6 for group, kilobytes in rows if group == self.pid]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def started(
    module: Sequence[str], folder: Path, environment: Mapping[str, str], ready_at: str
) -> Iterator[Server]:
    """Runs `python -m` this, and waits for a 200 from `ready_at`."""
    began = time.perf_counter()
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(
            [sys.executable, "-m", *module],
            cwd=folder,
            env=environment,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            while not _answers(ready_at):
                if process.poll() is not None or time.perf_counter() - began > LONGEST_START:
                    raise RuntimeError(f"{' '.join(module)} did not start.")
                time.sleep(0.1)
            yield Server(process.pid, time.perf_counter() - began)
        except Exception:
            log.seek(0)
            print(f"The log of {' '.join(module)} ends:\n{log.read()[-LOG_SHOWN:]}", file=sys.stderr)
            raise
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _answers(url: str) -> bool:
    try:
        return requests.get(url, timeout=5).ok
    except requests.RequestException:
        return False
