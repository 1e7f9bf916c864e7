"""Starting and stopping `serve` and `worker`."""

import asyncio
import logging
import os
import signal
import socket
from typing import NoReturn

import uvicorn

from bot.errors import UserError
from bot.language.safety import load_triage
from bot.phrasebook import load_phrasebook
from bot.server.app import create_app
from bot.server.coach_process import CoachProcess
from bot.server.extensions import load_extensions
from bot.server.limits import BoundedHeaders
from bot.server.logs import keep_logs_safe
from bot.server.metrics import serve_metrics
from bot.server.tuning import tune_for_serving
from bot.server.workers import STOP_WITHIN_SECONDS, running
from bot.service.context import Service, open_service
from bot.service.paging import on_call

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)

log = logging.getLogger(__name__)


def serve(host: str, port: int, metrics_host: str, metrics_port: int | None) -> NoReturn:
    coach = CoachProcess()  # first, so that it loads while we do
    service = _prepare(metrics_host, metrics_port)
    app = create_app(service, coach.loaded, load_extensions(service))
    # No access log: an address can hold a secret, or a search for a patient's name.
    config = uvicorn.Config(
        app,
        http=BoundedHeaders,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=STOP_WITHIN_SECONDS,
    )
    listener = _listen(host, port)
    log.info("Listening on %s port %d.", host, listener.getsockname()[1])
    for number in _STOP_SIGNALS:  # uvicorn raises the signal again once it has stopped cleanly
        signal.signal(number, lambda *_: None)
    server = uvicorn.Server(config)
    server.run([listener])
    _exit(service, 0 if server.started else 1)


def work(metrics_host: str, metrics_port: int | None) -> NoReturn:
    coach = CoachProcess()  # first, so that it loads while we do
    service = _prepare(metrics_host, metrics_port)

    async def until_stopped() -> None:
        stopped = asyncio.Event()
        for number in _STOP_SIGNALS:
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
        async with running(service, coach.loaded, load_extensions(service)):
            await stopped.wait()

    asyncio.run(until_stopped())
    _exit(service, 0)


def _prepare(metrics_host: str, metrics_port: int | None) -> Service:
    """Whatever is wrong with the set-up is found now, and not by the first patient."""
    service = open_service(to_text=True)
    load_phrasebook(service.settings.home)
    keep_logs_safe()
    if metrics_port is not None:
        serve_metrics(service, metrics_host, metrics_port)
    with service.reading() as tx:
        if not on_call(tx, tx.now.date()):
            log.warning("No one can be paged. Fill the rota, or set STRIDECOACH_AFTER_HOURS_PHONE.")
    load_triage()
    tune_for_serving()
    return service


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise UserError(f"Cannot listen on {host} port {port}: {error.strerror}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _exit(service: Service, status: int) -> NoReturn:
    """All is committed by now. An ordinary exit would wait for any thread that is loading or hung."""
    service.database.close()
    logging.shutdown()
    os._exit(status)
