"""Metrics for Prometheus, on a port of their own so that no proxy publishes them by mistake."""

import logging
from collections.abc import Iterator

from prometheus_client import REGISTRY, Counter, Gauge, Histogram, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from bot.errors import UserError
from bot.service.backlog import Queue, measure_backlog
from bot.service.context import Service
from bot.store.database import OUTAGES

READY = Gauge("stridecoach_ready", "Whether this process's dialogue can answer texts.")
TURN_SECONDS = Histogram("stridecoach_turn_seconds", "How long each turn took.")
WEBHOOKS = Counter("stridecoach_webhooks", "Twilio's calls, by our answer.", ["route", "status"])
TWILIO_CALLS = Counter("stridecoach_twilio_calls", "Our calls, by what came of them.", ["step", "result"])

log = logging.getLogger(__name__)


class _BacklogCollector(Collector):
    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            with self._service.reading() as tx:
                backlog = measure_backlog(tx)
        except OUTAGES:
            backlog = None
        yield GaugeMetricFamily("stridecoach_database_up", "Whether it answers.", value=bool(backlog))
        if not backlog:
            return
        lengths = GaugeMetricFamily("stridecoach_queue_length", "Work waiting.", labels=["queue"])
        waits = GaugeMetricFamily("stridecoach_queue_wait_seconds", "Its longest wait.", labels=["queue"])
        for name, queue in vars(backlog).items():
            if isinstance(queue, Queue):
                lengths.add_metric([name], queue.length)
                waits.add_metric([name], queue.longest_wait.total_seconds())
        yield from (lengths, waits)


def serve_metrics(service: Service, host: str, port: int) -> None:
    REGISTRY.register(_BacklogCollector(service))
    try:
        server, _thread = start_http_server(port, host)
    except OSError as error:
        raise UserError(f"Cannot serve metrics on {host} port {port}: {error.strerror}.") from error
    log.info("Serving metrics on %s port %d.", host, server.server_port)
