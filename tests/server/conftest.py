import socket
import threading
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
import requests
import uvicorn

from bot.clock import real_clock
from bot.server import workers
from bot.server.app import create_app
from bot.service.context import Service
from bot.service.enrolment import Enrolment, enrol
from bot.simulator import twilio as stand_in
from bot.store.database import open_database


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


@pytest.fixture(name="until")
def until_fixture():
    return until


@pytest.fixture
def clock():
    """Real time, which a test can skip ahead."""
    clock = SimpleNamespace(ahead=timedelta())
    clock.now = lambda: real_clock() + clock.ahead
    return clock


@pytest.fixture
def twilio(clock):
    with stand_in.open_stand_in(clock.now) as twilio:
        yield twilio


@pytest.fixture
def night_zone():
    """Where it is about 2 am, so that no scheduled text joins a test's own."""
    return f"Etc/GMT{(real_clock().hour - 2 + 12) % 24 - 12:+}"


@pytest.fixture
def add_patient(database, settings, night_zone):
    def add_patient(phone):
        met = date(2020, 1, 1)
        with Service(database, settings).writing() as tx:
            enrol(tx, None, Enrolment("Marisol Quintero", phone, night_zone, met, met))
        return phone

    return add_patient


@pytest.fixture
def serving(settings, twilio, clock, coach, monkeypatch):
    """Runs the app over real HTTP, and gives its address."""
    monkeypatch.setattr(workers, "TICK", timedelta(milliseconds=50))

    @contextmanager
    def serving(load_coach=None, extensions=(), **changes):
        listener = socket.create_server(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        account = {"twilio_sid": stand_in.ACCOUNT_SID, "twilio_token": stand_in.AUTH_TOKEN}
        account |= {"twilio_from": stand_in.CLINIC_PHONE, "twilio_url": twilio.url}
        ours = replace(settings, **{"public_url": url, "send_rate": 1000} | account | changes)
        service = Service(open_database(ours, is_disposable=True), ours, clock.now)
        app = create_app(service, load_coach or (lambda: coach), extensions)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            if not load_coach:
                until(lambda: requests.get(f"{url}/healthz", timeout=5).ok)
            yield url
        finally:
            server.should_exit = True
            thread.join()
            service.database.close()

    return serving
