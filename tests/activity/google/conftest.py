import asyncio
import re
import socket
import threading
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import urljoin

import pytest
import requests
import uvicorn
from aiohttp import web
from starlette.applications import Starlette

from bot.activity.google.client import configured_google
from bot.activity.google.links import offer_link
from bot.activity.google.pages import link_routes
from tests.activity.google.stand_in import CLIENT_ID, CLIENT_SECRET, StandIn


def listening():
    listener = socket.create_server(("127.0.0.1", 0))
    return listener, f"http://127.0.0.1:{listener.getsockname()[1]}"


@contextmanager
def background_loop():
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield lambda coroutine: asyncio.run_coroutine_threadsafe(coroutine, loop)
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@pytest.fixture
def stand_in():
    stand_in = StandIn()
    listener, stand_in.url = listening()
    runner = web.AppRunner(stand_in.app())
    with background_loop() as run:
        run(runner.setup()).result()
        run(web.SockSite(runner, listener).start()).result()
        yield stand_in
        stand_in.is_answering.set()
        run(runner.cleanup()).result()
    assert not stand_in.faults


@pytest.fixture
def google(clinic, stand_in):
    """Points the clinic at the stand-in, and serves its link pages."""
    listener, url = listening()
    clinic.configure(
        public_url=url,
        google_client_id=CLIENT_ID,
        google_client_secret=CLIENT_SECRET,
        google_url=stand_in.url,
    )
    google = replace(configured_google(clinic.service.settings), seconds_between_calls=0)
    app = Starlette(routes=link_routes(clinic.service, google))
    config = uvicorn.Config(app, log_config=None, lifespan="off", ws="none")
    config.load()  # Here, so that a failure is raised and no test waits on a dead socket.
    server = uvicorn.Server(config)
    with background_loop() as run:
        serving = run(server.serve([listener]))
        yield google
        server.should_exit = True
        serving.result()


class Phone:
    """The patient's texts and browser."""

    def __init__(self, clinic):
        self.clinic = clinic
        self.browser = requests.Session()
        self.browser.trust_env = False

    @property
    def link(self):
        return re.findall(r"http\S+", " ".join(body for _, body in self.clinic.texts))[-1]

    def receive_link(self, patient=None):
        with self.clinic.service.writing() as tx:
            offer_link(tx, None, patient or self.clinic.patient)
        return self.link

    def press_button(self, page, **options):
        target = re.search(r'class="button" href="(.*?)"', page.text)[1]
        return self.browser.get(urljoin(page.url, target), **options)

    def follow(self, link):
        return self.press_button(self.browser.get(link))


@pytest.fixture
def phone(clinic, google):
    phone = Phone(clinic)
    with phone.browser:
        yield phone
