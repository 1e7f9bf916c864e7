"""The real processes that the fault test starts and breaks. All of them stay on loopback."""

import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import requests
from prometheus_client.parser import text_string_to_metric_families

PATIENCE_SECONDS = 300  # only a failing run waits this long


def until(condition, what, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)


@contextmanager
def reserved_port():
    """Bound but not listening, so that no other program is given it while our server is down."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


class Process:
    """A `stridecoach serve` or `worker`."""

    def __init__(self, arguments, environment, metrics_port, log):
        self._command = [sys.executable, "-m", "bot", *arguments, "--metrics-port", str(metrics_port)]
        self._environment = os.environ | environment
        self._metrics = f"http://127.0.0.1:{metrics_port}/metrics"
        self.log = log
        self._start()

    def _start(self):
        with self.log.open("a") as log:
            self._running = subprocess.Popen(self._command, env=self._environment, stdout=log, stderr=log)

    def kill(self):
        self._running.kill()
        self._running.wait()

    def kill_and_restart(self):
        self.kill()
        self._start()

    def stop(self):
        self._running.terminate()
        return self._running.wait(PATIENCE_SECONDS)

    def metric(self, name):
        """None while the process is not answering."""
        assert self._running.poll() is None, f"It stopped by itself: {self.log.read_text()[-2000:]}"
        with suppress(requests.RequestException):
            families = text_string_to_metric_families(requests.get(self._metrics, timeout=30).text)
            return sum(one.value for family in families for one in family.samples if one.name == name)
        return None

    def wait_until_ready(self):
        until(lambda: self.metric("stridecoach_ready") or time.sleep(0.2), "a process to be ready")

    @property
    def logged(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]


class Sqlite:
    url = None

    def __init__(self, file):
        self._file = file

    @contextmanager
    def away(self):
        """It has no server to restart, so another program holds its lock."""
        with closing(sqlite3.connect(self._file, timeout=PATIENCE_SECONDS)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


class Postgresql:
    """A server of the test's own, since it is going to be crashed."""

    def __init__(self, folder, port):
        self.url = f"postgresql://postgres@127.0.0.1:{port}/postgres"
        self._folder = folder
        self._options = f"-p {port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=postgres", "--auth=trust", "--no-sync")
        self._start()

    @staticmethod
    def programs():
        """Debian keeps them off the PATH."""
        found = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
        return found and Path(found).parent

    @contextmanager
    def away(self):
        self.crash()
        try:
            yield
        finally:
            self._start()

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _start(self):
        self._run("pg_ctl", "start", "--log=log", f"--timeout={PATIENCE_SECONDS}", "--options", self._options)

    def _run(self, program, *arguments):
        command = [self.programs() / program, f"--pgdata={self._folder}", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
