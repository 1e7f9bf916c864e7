"""As a user would: plain pip, a new environment, no trained model, another folder. See `make installed`."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import requests

from bot.server.doctor import RETRIES
from bot.simulator.twilio import open_stand_in
from tests.faults.machinery import PATIENCE_SECONDS, reserved_port, until

pytestmark = pytest.mark.installed

CHECKOUT = Path(__file__).parents[2]
PATIENT, COACH = "+13125550101", "+13125550190"


@pytest.fixture(scope="module", params=["wheel", "git"])
def program(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    source = f"git+{CHECKOUT.as_uri()}"
    if request.param == "wheel":
        subprocess.run([folder / "bin/pip", "wheel", "--no-deps", "-w", folder, CHECKOUT], check=True)
        (source,) = folder.glob("*.whl")
    subprocess.run([folder / "bin/pip", "install", source], check=True)
    return folder / "bin/stridecoach"


@pytest.fixture(autouse=True)
def elsewhere(program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("STRIDECOACH_", "PYTHON"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("STRIDECOACH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("STRIDECOACH_CACHE", str(program.parents[1] / "cache"))


@contextmanager
def running(command, url):
    """Waits until the address answers 200, and gives what the command has printed."""

    def answers():
        assert process.poll() is None
        with suppress(requests.RequestException):
            return requests.get(url, timeout=5).ok

    printed = Path("printed")
    with printed.open("w") as output, subprocess.Popen(command, stdout=output) as process:
        try:
            until(answers, url, seconds=900)  # it may have every model to train
            yield printed.read_text()
            process.terminate()
            assert process.wait(PATIENCE_SECONDS) == 0
        finally:
            process.kill()


def test_the_demo_opens(program):
    with reserved_port() as port, requests.Session() as browser:
        url = f"http://127.0.0.1:{port}"
        with running([program, "demo", "--port", str(port)], url) as printed:
            form = {"csrf": re.search(r'name="csrf" value="(.*?)"', browser.get(url).text)[1]}
            form |= {"login": "demo", "password": re.search(r"Password: (\S+)", printed)[1]}
            page = browser.post(f"{url}/log-in", form).text
            assert "Bruno Sample" in page
            assert browser.get(url + re.search(r'href="(/static/.*?)"', page)[1]).ok


def test_a_clinic_is_set_up_checked_and_served(program):
    def run(*arguments, typed=None):
        return subprocess.run([program, *arguments], input=typed, text=True, capture_output=True, check=False)

    with reserved_port() as port, open_stand_in() as twilio:
        url = f"http://127.0.0.1:{port}"
        settings = {"STRIDECOACH_PUBLIC_URL": url, "STRIDECOACH_AFTER_HOURS_PHONE": "+13125550199"}
        Path(".env").write_text("".join(f"{k}={v}\n" for k, v in (settings | twilio.environment).items()))
        Path("patients.csv").write_text(
            f"name,phone,timezone,consented,screened\nAna Diaz,{PATIENT},Central,2020-01-01,2020-01-01"
        )
        run("programme", "set", "clinic=Oak Street").check_returncode()
        run("users", "add", "kim", "--phone", COACH, typed="a long walk by the lake\n").check_returncode()
        assert run("doctor").stderr == "Not ready: Public address, Webhook, Fallback.\n"

        twilio.number = {"sms_url": f"{url}/twilio/sms#{RETRIES}", "sms_fallback_url": "https://bin.example"}
        with running([program, "serve", "--port", str(port)], f"{url}/healthz"):
            run("patients", "import", "patients.csv").check_returncode()
            assert twilio.text(url, PATIENT, "4321 steps every day") == 200
            until(lambda: "4,321" in json.dumps(twilio.sent_to(PATIENT)), "an answer")
            doctor = run("doctor", "--page")
            assert doctor.returncode == 0, doctor.stdout
            assert "test page" in twilio.sent_to(COACH, 1)[0]["body"]
            run("backup", "backup.db").check_returncode()
            run("restore", "backup.db", "--replace").check_returncode()
            assert twilio.text(url, PATIENT, "9") == 200
            until(lambda: json.dumps(twilio.sent_to(PATIENT)).count("4,321") > 1, "the recap")
