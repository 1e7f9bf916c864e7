"""Telling an outside monitor that all is well. When the calls stop, the monitor warns staff."""

import logging
from collections.abc import Callable
from datetime import timedelta
from urllib.request import urlopen

from bot.service.backlog import measure_backlog
from bot.service.context import Service
from bot.sms.exchange import CALL_TIMEOUT

BEAT_EVERY = timedelta(minutes=1)

log = logging.getLogger(__name__)


def beat(service: Service, address: str, is_ready: Callable[[], bool]) -> None:
    with service.reading() as tx:
        trouble = measure_backlog(tx).trouble if is_ready() else "The dialogue is not ready."
    if trouble:
        log.warning("No heartbeat was sent. %s", trouble)
        return
    try:
        urlopen(address, timeout=CALL_TIMEOUT.total_seconds()).close()
    except OSError as error:
        log.warning("The heartbeat did not reach its monitor: %s.", type(error).__name__)
