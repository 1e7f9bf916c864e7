"""Missed texts, limits, metrics and the heartbeat."""

import asyncio
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import requests
from prometheus_client import REGISTRY
from sqlalchemy import exc, select, text

from bot.server import limits, missed, reception, webhooks
from bot.server.heartbeat import beat
from bot.service.backlog import TOO_LATE_MINUTES
from bot.service.context import Service
from bot.service.intake import receive
from bot.simulator.twilio import Fault
from bot.sms.exchange import Incoming
from bot.store.tables import messages, sender

PHONE, OTHER = "+13125550101", "+13125550102"


@pytest.fixture
def received(database):
    def received():
        with database.reading() as conn:
            return conn.scalars(select(messages.c.body).filter_by(author="patient").order_by("id")).all()

    return received


def test_a_text_that_a_webhook_lost_keeps_its_place(twilio, serving, add_patient, received, monkeypatch):
    def fail_once(*_):
        monkeypatch.setattr(reception, "receive", receive)
        raise exc.OperationalError(None, None, None)

    add_patient(PHONE)
    monkeypatch.setattr(reception, "receive", fail_once)
    monkeypatch.setattr(missed, "LONGEST_HOLD_SECONDS", 60)
    with serving() as url:
        assert twilio.text(url, PHONE, "5000 steps") == 503
        assert twilio.text(url, PHONE, "no, 3000") == 200
    assert received() == ["5000 steps", "no, 3000"]


def test_texts_that_arrive_at_once_are_stored_once_and_a_bad_one_fails_alone(
    database, settings, add_patient, received
):
    phones = [add_patient(f"+131255502{number:02}") for number in range(9)]
    with database.writing() as conn:
        conn.execute(text("UPDATE patients SET pause = 'nonsense' WHERE id = 3"))

    async def all_at_once():
        desk = reception.Reception(Service(database, settings))
        calls = (desk.receive(Incoming(f"SM{n}", phone, f"text {n}")) for n, phone in enumerate(phones))
        return await asyncio.gather(*calls, return_exceptions=True)

    assert [n for n, error in enumerate(asyncio.run(all_at_once())) if error] == [2]
    stored = received() if database.is_sqlite else sorted(received())
    assert stored == [f"text {n}" for n in range(9) if n != 2]


def test_neither_a_failed_fetch_nor_a_poisoned_row_loses_a_missed_text(
    twilio, serving, database, add_patient, received, until, clock, monkeypatch
):
    add_patient(PHONE), add_patient(OTHER)
    with database.writing() as conn:
        conn.execute(sender.update().values(fetched_until=clock.now()))
        conn.execute(text("UPDATE patients SET pause = 'nonsense' WHERE id = 1"))
    twilio.take_text(PHONE, "first"), twilio.take_text(OTHER, "second")
    twilio.log_faults.append(Fault(500))
    monkeypatch.setattr(missed, "RETRY_AFTER_SECONDS", 0)
    monkeypatch.setattr(missed, "FETCH_EVERY_SECONDS", 0.05)
    with serving():
        until(lambda: received() == ["second"])
        with database.writing() as conn:
            conn.execute(text("UPDATE patients SET pause = NULL"))
        until(lambda: received() == ["second", "first"])


def test_a_flood_is_refused_but_twilio_is_still_heard(twilio, serving, clock, monkeypatch):
    def accepted():
        labels = {"route": "/twilio/sms", "status": "200"}
        return REGISTRY.get_sample_value("stridecoach_webhooks_total", labels) or 0

    monkeypatch.setattr(limits, "MAX_REQUESTS", 2)
    monkeypatch.setattr(limits, "SPAN_SECONDS", 3600)
    with serving() as url:
        assert [requests.get(f"{url}/metrics", timeout=5).status_code for _ in range(3)] == [404, 404, 429]
        before = accepted()
        assert twilio.text(url, PHONE, "hello") == 200 and accepted() == before + 1
        clock.ahead += timedelta(hours=1)
        assert requests.get(url, timeout=5).status_code == 404


def test_texts_beyond_those_in_hand_are_refused_and_then_fetched(
    twilio, serving, received, until, monkeypatch
):
    monkeypatch.setattr(webhooks, "MAX_TEXTS_IN_HAND", 0)
    with serving() as url:
        assert twilio.text(url, PHONE, "hello") == 503
        until(lambda: received() == ["hello"])


def test_the_heartbeat_stops_when_patients_are_not_being_answered(database, settings, add_patient, clock):
    beats = []

    class Monitor(BaseHTTPRequestHandler):
        def do_GET(self):
            beats.append(self.path)
            self.send_response(200)
            self.end_headers()

    service = Service(database, settings, clock.now)
    with HTTPServer(("127.0.0.1", 0), Monitor) as monitor:
        threading.Thread(target=monitor.serve_forever, args=(0.01,)).start()
        address = f"http://127.0.0.1:{monitor.server_port}"
        try:
            receive(service, Incoming("SM1", add_patient(PHONE), "5000 steps"))
            beat(service, f"{address}/well", lambda: True)
            beat(service, f"{address}/loading", lambda: False)
            clock.ahead += timedelta(minutes=TOO_LATE_MINUTES)
            beat(service, f"{address}/behind", lambda: True)
        finally:
            monitor.shutdown()
    assert beats == ["/well"]
