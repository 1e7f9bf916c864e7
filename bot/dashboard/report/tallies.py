"""Keeping a large clinic's counts between requests, as reading all its texts takes seconds."""

import threading
from concurrent.futures import Future
from datetime import timedelta

from sqlalchemy import func, select

from bot.dashboard.report.counting import Tally, count_everything
from bot.service.context import Service, Transaction
from bot.store.engines import large_cache
from bot.store.tables import messages

COUNTED_AT_ONCE_UP_TO = 5000  # texts
STAYS_FRESH = timedelta(minutes=15)


class Tallies:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._lock = threading.Lock()
        self._latest: Tally | None = None
        self._counting: Future[Tally] | None = None

    def current(self, tx: Transaction, zone: str) -> Tally | None:
        """A stale tally starts a new count. The old one, or None, is given meanwhile."""
        if (tx.conn.scalar(select(func.max(messages.c.id))) or 0) <= COUNTED_AT_ONCE_UP_TO:
            return count_everything(tx, zone)
        with self._lock:
            if self._counting and self._counting.done():
                finished, self._counting = self._counting, None
                self._latest = finished.result()
            is_fresh = self._latest and tx.now - self._latest.counted_at < STAYS_FRESH
            if not is_fresh and not self._counting:
                self._counting = Future()
                threading.Thread(target=self._count, args=(self._counting, zone), daemon=True).start()
            return self._latest

    def _count(self, counting: Future[Tally], zone: str) -> None:
        try:
            with self._service.reading() as tx, large_cache(tx.conn):
                tally = count_everything(tx, zone)
            counting.set_result(tally)
        except Exception as error:
            counting.set_exception(error)
