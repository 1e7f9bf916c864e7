import json
import os
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

import pytest
import requests
from sqlalchemy import func, select, text
from twilio.request_validator import RequestValidator

from bot.server.dialogue import LONGEST_TURN
from bot.server.extensions import Extension, Job
from bot.server.limits import MAX_HEADER_BYTES
from bot.service import fallback
from bot.simulator.twilio import AUTH_TOKEN, Fault
from bot.store.tables import alerts, messages, metadata, patients

PHONE, AFTER_HOURS = "+13125550101", "+13125550199"


@pytest.fixture
def stored(database):
    def stored(query):
        with database.reading() as conn:
            return conn.scalars(query).all()

    return stored


def bodies(twilio, phone, count):
    return [message["body"] for message in twilio.sent_to(phone, count)]


def health(url):
    try:
        return requests.get(f"{url}/healthz", timeout=5).status_code
    except requests.ConnectionError:
        return None


def test_serve_answers_stops_cleanly_and_a_restart_carries_on(
    settings, database, twilio, add_patient, serving, until
):
    add_patient(PHONE)
    stranger = "+13125550144"
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    ours = {"STRIDECOACH_PUBLIC_URL": url, "STRIDECOACH_DATABASE_URL": settings.database_url or ""}
    environment = os.environ | twilio.environment | ours | {"STRIDECOACH_SEND_RATE": "100"}
    command = [sys.executable, "-m", "bot", "serve", "--port", str(port)]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as serve:
        try:
            until(lambda: health(url) == 503)
            twilio.text(url, stranger, "I have crushing chest pain")
            assert "911" in bodies(twilio, stranger, 1)[0]
            with socket.create_connection(("127.0.0.1", port), timeout=30) as visitor:
                visitor.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(MAX_HEADER_BYTES + 1, b"x"))
                assert visitor.recv(12) == b"HTTP/1.1 400"
            until(lambda: health(url) == 200)
            for count, body in enumerate(("hello", "4321 steps"), 1):
                assert twilio.text(url, PHONE, body) == 200
                twilio.sent_to(PHONE, count)
        finally:
            serve.send_signal(signal.SIGTERM)
            logs = serve.communicate(timeout=30)[0]
    assert serve.returncode == 0
    assert "Stopped." in [json.loads(line)["message"] for line in logs.splitlines()]

    twilio.take_text(PHONE, "mon wed fri")  # while we are down
    with serving():
        answer = bodies(twilio, PHONE, 3)[2]
    assert "4,321" in answer and "Wed" in answer

    with database.reading() as conn:
        rows = [row for table in metadata.tables for row in conn.execute(text(f"SELECT * FROM {table}"))]
    at_rest = repr([[bytes(v) if isinstance(v, memoryview) else v for v in row] for row in rows])
    for secret in ("Marisol", PHONE[2:], stranger[2:], "crushing", "4321 steps", "4,321"):
        assert secret not in logs and secret not in at_rest


def test_only_a_signed_webhook_of_a_sane_size_is_stored(twilio, serving, stored):
    fields = {"MessageSid": "SM1", "From": PHONE, "Body": "", "FromCity": ""}
    with serving(public_url="https://coach.example/clinic") as url:

        def post(path="/twilio/sms", fields=fields, signed=fields, token=AUTH_TOKEN):
            signature = RequestValidator(token).compute_signature(
                f"https://coach.example/clinic{path}", signed
            )
            return requests.post(url + path, fields, headers={"X-Twilio-Signature": signature}, timeout=5)

        assert post(token="another").status_code == 403
        assert post(fields=fields | {"Body": "changed"}).status_code == 403
        assert post("/twilio/status", token="another").status_code == 403
        assert requests.post(f"{url}/twilio/sms", b"\xff", timeout=5).status_code == 403
        assert post(fields=fields | {"Body": "x" * 70_000}).status_code == 413
        assert post(fields={"Body": "hi"}, signed={"Body": "hi"}).status_code == 400
        assert stored(select(messages.c.id)) == []
        answer = post()
        assert stored(select(messages.c.id).where(messages.c.sid == "SM1"))
    assert answer.headers["content-type"].startswith("text/xml") and answer.text.endswith("<Response />")


def test_a_status_callback_records_delivery_and_an_opt_out(twilio, serving, add_patient, stored):
    add_patient(PHONE)
    with serving() as url:
        for count, (body, *report) in enumerate([("hi", "delivered"), ("5000", "failed", 21610)], 1):
            twilio.text(url, PHONE, body)
            assert twilio.report(twilio.sent_to(PHONE, count)[-1], *report) == 204
    ours = select(messages.c.progress).where(messages.c.author == "bot").order_by(messages.c.id)
    assert stored(ours) == ["delivered", "failed"]
    assert stored(select(patients.c.opt_out_source)) == ["twilio"]


@pytest.mark.parametrize("fault", [Fault(429, 20429), Fault(500), Fault(500, is_sent_anyway=True)])
def test_a_reply_goes_once_whatever_twilio_answers(twilio, serving, add_patient, stored, clock, until, fault):
    add_patient(PHONE)
    twilio.faults.append(fault)

    def is_sent():
        clock.ahead += timedelta(seconds=0.1)
        return stored(select(messages.c.sent_at).where(messages.c.sent_at.isnot(None)))

    with serving() as url:
        twilio.text(url, PHONE, "hi")
        until(is_sent)
    (sent,) = twilio.sent_to(PHONE)
    assert stored(select(messages.c.sid).where(messages.c.author == "bot")) == [sent["sid"]]


def test_an_urgent_text_from_a_blocked_number_pages_staff_to_phone(twilio, serving, add_patient):
    add_patient(PHONE)
    with serving(after_hours_phone=AFTER_HOURS) as url:
        twilio.text(url, PHONE, "STOP")
        twilio.text(url, PHONE, "I want to kill myself")
        assert "phone call" in bodies(twilio, AFTER_HOURS, 2)[1]
    assert twilio.sent_to(PHONE) == []


@pytest.fixture
def _soon_stranded(monkeypatch):
    monkeypatch.setattr(fallback, "STRANDED_AFTER", timedelta(milliseconds=100))


@pytest.mark.usefixtures("_soon_stranded")
def test_safety_outlives_a_hung_dialogue(twilio, serving, add_patient, clock, stored):
    first, second = add_patient(PHONE), add_patient("+13125550102")
    has_hung, let_go = threading.Event(), threading.Event()
    hanging = SimpleNamespace(respond=lambda *_: (has_hung.set(), let_go.wait()))
    with serving(lambda: hanging) as url:
        twilio.text(url, first, "5000 steps")
        assert has_hung.wait(20)
        twilio.text(url, first, "I have chest pain")
        assert "911" in bodies(twilio, first, 1)[0]
        twilio.text(url, second, "4000 steps")
        clock.ahead += LONGEST_TURN
        assert "went wrong" in bodies(twilio, second, 1)[0]
        assert health(url) == 503
        let_go.set()
    assert "failure" in stored(select(alerts.c.kind))


@pytest.mark.usefixtures("_soon_stranded")
def test_safety_outlives_a_dialogue_that_cannot_load(twilio, serving, add_patient):
    add_patient(PHONE)
    with serving(lambda: 1 / 0) as url:
        twilio.text(url, PHONE, "my knee is swollen and hurts")
        advice, apology = bodies(twilio, PHONE, 2)
        assert "doctor" in advice and "went wrong" in apology
        assert health(url) == 503


def test_a_broken_process_leaves_texts_to_a_healthy_one(twilio, serving, add_patient, stored):
    phones = [add_patient(f"+131255502{number:02}") for number in range(6)]
    with serving(lambda: 1 / 0) as broken, serving():
        for phone in phones:
            twilio.text(broken, phone, "4321 steps")
        assert all("4,321" in bodies(twilio, phone, 1)[0] for phone in phones)
    assert stored(select(alerts.c.kind)) == []


def test_two_processes_share_the_work_and_answer_each_text_once(twilio, serving, add_patient, stored):
    phones = [add_patient(f"+131255502{number:02}") for number in range(12)]

    def converse(phone):
        for count, body in enumerate(("hi", "5000 steps", "mon wed fri", "9"), 1):
            fields = twilio.take_text(phone, body)
            assert [twilio.run(twilio.post(f"{url}/twilio/sms", fields)) for url in urls] == [200, 200]
            twilio.sent_to(phone, count)

    with serving() as one, serving() as other, ThreadPoolExecutor(12) as pool:
        urls = (one, other)
        list(pool.map(converse, phones))
    assert [len(twilio.sent_to(phone)) for phone in phones] == [4] * 12
    assert all(state.is_agreed for state in stored(select(patients.c.state)))
    assert stored(select(func.count()).select_from(messages)) == [12 * 8]


def test_the_tick_opens_a_week_and_runs_an_extensions_job(twilio, serving, add_patient, clock):
    add_patient(PHONE)
    has_run = threading.Event()
    with serving(extensions=[Extension(jobs=[Job(has_run.set, timedelta(milliseconds=20))])]):
        assert has_run.wait(20) and not twilio.sent_to(PHONE)
        clock.ahead += timedelta(hours=10)
        assert "goal" in bodies(twilio, PHONE, 1)[0].lower()
