"""A real dashboard on a loopback port, with an owner, a teammate, an administrator and an outsider."""

import os
import re
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, timezone
from functools import cache
from html import unescape

import pyotp
import pytest
import requests
import uvicorn
from sqlalchemy import select

from bot.dashboard import accounts, sessions
from bot.dashboard.app import dashboard_app
from bot.dashboard.credentials import hash_password
from bot.dashboard.site import Site
from bot.research.rating import rate_new_texts
from bot.service.context import Service
from bot.service.enrolment import Enrolment, enrol
from bot.store.messages import add_message
from bot.store.tables import audit_log
from bot.store.words import Role

START = datetime(2027, 1, 6, 16, tzinfo=timezone.utc)  # a Wednesday, 10am in Chicago
PASSWORD = "plum kettle harbour"
SECRET = pyotp.random_base32()
password_hash = cache(hash_password)


@dataclass
class Clock:
    now: datetime = START

    def __call__(self):
        return self.now

    def move(self, **span):
        self.now += timedelta(**span)


class Browser:
    """Holds a cookie, sends the CSRF token with each form, and follows no redirect."""

    def __init__(self, address, cookie_name, token=None, staff_id=None):
        self.address, self.cookie_name, self.id = address, cookie_name, staff_id
        self.token = token or sessions.new_token()

    def get(self, path, **options):
        return self.send("GET", path, **options)

    def post(self, path, files=None, **fields):
        return self.send("POST", path, data={"csrf": sessions.csrf_token(self.token), **fields}, files=files)

    def read(self, path):
        """The words on a page."""
        response = self.get(path)
        assert response.status_code == 200, response.text
        return self.words(response)

    @staticmethod
    def words(response):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", re.sub("</?mark[^>]*>", "", response.text))).split())

    def send(self, method, path, **options):
        with requests.Session() as http:
            http.trust_env = False
            cookies = {self.cookie_name: self.token}
            response = http.request(
                method, self.address + path, cookies=cookies, allow_redirects=False, timeout=30, **options
            )
        self.token = response.cookies.get(self.cookie_name, self.token)
        return response


class Office:
    """`owner` coaches the patient `patient_id`, and `teammate` has no one."""

    password, secret, phone = PASSWORD, SECRET, "+13125550101"

    def __init__(self, site, address):
        self.site, self.service, self.clock, self.address = site, site.service, site.session_clock, address
        self.admin = self.hire("ada", "Ada Admin", Role.ADMIN)
        self.owner = self.hire("olive", "Olive Owner", phone="+13125550190")
        self.teammate = self.hire("tom", "Tom Teammate", phone="+13125550191")
        self.outsider = Browser(address, site.cookie_name)
        self.patient_id = self.enrol("Pat Example", self.phone)

    def hire(self, login, name, role=Role.COACH, phone=""):
        with self.service.writing() as tx:
            staff_id = accounts.add_member(tx, None, login, name, phone, role)
            accounts.set_credentials(tx, None, staff_id, password_hash(PASSWORD), SECRET)
        return self.logged_in(staff_id)

    def logged_in(self, staff_id):
        with self.service.writing() as tx:
            token = sessions.start(tx.conn, staff_id, self.clock())
        return Browser(self.address, self.site.cookie_name, token, staff_id)

    def enrol(self, name, phone, **changes):
        in_person = date(2027, 1, 1)
        enrolment = Enrolment(name, phone, "America/Chicago", in_person, in_person, coach_id=self.owner.id)
        with self.service.writing() as tx:
            return enrol(tx, None, replace(enrolment, **changes))

    def rated(self, *bodies):
        """Stores texts from the patient with their activation, and returns their ids."""
        with self.service.writing() as tx:
            sent = {"patient_id": self.patient_id, "author": "patient", "progress": "handled"}
            ids = [add_message(tx.conn, body=body, created_at=tx.now, **sent) for body in bodies]
        rate_new_texts(self.service)
        return ids

    def rows(self, table, *conditions):
        with self.service.reading() as tx:
            return tx.conn.execute(select(table).where(*conditions).order_by(*table.primary_key)).all()

    def audited(self):
        return [(row.staff_id, row.action, row.patient_id) for row in self.rows(audit_log)]


@contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


@pytest.fixture(scope="session")
def host():
    """One server for all tests, which `host(app)` points at an app."""
    apps = []

    async def latest(scope, receive, send):
        await apps[-1](scope, receive, send)

    def point_at(app):
        apps[:] = [app]
        return address

    with serving(latest) as address:
        yield point_at


@pytest.fixture
def open_office(host):
    def open_on(service, session_clock):
        site = Site(service, session_clock)
        return Office(site, host(dashboard_app(site)))

    return open_on


@pytest.fixture
def office(open_office, database, settings):
    """`office.clock.move` moves both the clinic's clock and the one that sessions time out by."""
    clock = Clock()
    return open_office(Service(database, settings, clock), clock)


@pytest.fixture
def practice(open_office, clinic):
    """An office on the simulated clinic, whose patient has agreed 5,000 steps on Mon, Wed and Fri."""
    office = open_office(clinic.service, Clock())
    monday = clinic.now.date()
    clinic.sync(office.patient_id, {monday - timedelta(back): 4600 + back for back in range(1, 15)})
    clinic.run_until(clinic.now + timedelta(hours=2))
    for words in ("5000 steps mon wed fri", "9"):
        clinic.text(office.phone, words)
    return office


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH.")
    quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
    with ThreadPoolExecutor(1) as thread:  # Playwright's event loop must not share a thread with Rasa's

        def in_thread(work):
            return thread.submit(work).result()

        driver = in_thread(lambda: sync_playwright().start())
        options = {"executable_path": program, "args": ["--no-first-run", *(f"--disable-{n}" for n in quiet)]}
        browser = in_thread(lambda: driver.chromium.launch(**options))
        yield browser, in_thread
        in_thread(browser.close)
        in_thread(driver.stop)


@pytest.fixture
def browse(chromium):
    """`browse(steps)` calls `steps(page)`, and fails on any script error or breach of the security policy."""
    browser, in_thread = chromium

    def run(steps, **options):
        with browser.new_context(**options) as context:
            page, faults = context.new_page(), []
            page.set_default_timeout(15_000)
            page.on("pageerror", faults.append)
            page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
            steps(page)
        assert not faults

    return lambda steps, **options: in_thread(lambda: run(steps, **options))
