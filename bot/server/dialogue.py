"""The thread that runs the dialogue. Nothing else waits for it, so safety outlives anything that it does."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from bot.agent.exchange import Coach
from bot.server.metrics import TURN_SECONDS
from bot.service.cases import replan
from bot.service.context import Service
from bot.service.fallback import pass_on_waiting_texts
from bot.service.turn import take_turn
from bot.store.patients import lock_patient

LONGEST_TURN = timedelta(seconds=60)
LONGEST_LOAD = timedelta(minutes=5)  # a first start may have models to train
REFRESH_THREADS = 8

log = logging.getLogger(__name__)


class Dialogue:
    def __init__(
        self, service: Service, load_coach: Callable[[], Coach], refreshers: Sequence[Callable[[int], None]]
    ) -> None:
        self._service = service
        self._load_coach = load_coach
        self._refreshers = refreshers
        self._refreshing = ThreadPoolExecutor(REFRESH_THREADS, "refresh")
        self._thread = threading.Thread(target=self._run, name="dialogue", daemon=True)
        self._woken = threading.Event()
        self._is_loaded = False
        self._is_stopping = False
        self._overdue_at: datetime | None = service.clock() + LONGEST_LOAD
        self.may_begin = threading.Event()
        self.wake = self._woken.set

    @property
    def is_ready(self) -> bool:
        return self._is_loaded and not self._is_stuck

    @property
    def _is_stuck(self) -> bool:
        overdue_at = self._overdue_at
        return not self._thread.is_alive() or bool(overdue_at and self._service.clock() > overdue_at)

    def start(self) -> None:
        self._thread.start()

    def stand_in_if_stuck(self) -> None:
        """If the dialogue is broken or hung, patients get an apology and staff an alert, not silence."""
        if self._is_stuck and not self._is_stopping:
            pass_on_waiting_texts(self._service)

    def stop(self, seconds: float) -> None:
        """Lets a turn finish. One that does not has stored nothing, and is taken again at the next start."""
        self._is_stopping = True
        self.may_begin.set()
        self.wake()
        if self._is_loaded:
            self._thread.join(seconds)
        self._refreshing.shutdown(wait=False, cancel_futures=True)

    def _run(self) -> None:
        try:
            coach = self._load_coach()
        except Exception:
            log.exception("The dialogue could not be loaded. Run `stridecoach train` to see why.")
            return
        self.may_begin.wait()
        self._is_loaded = True
        log.info("Ready to answer texts.")
        while not self._is_stopping:
            self._woken.clear()
            if not self._take_turn(coach):
                self._woken.wait()

    def _take_turn(self, coach: Coach) -> bool:
        self._overdue_at = self._service.clock() + LONGEST_TURN
        try:
            started = time.perf_counter()
            if had_work := take_turn(self._service, coach, self._start_refresh if self._refreshers else None):
                TURN_SECONDS.observe(time.perf_counter() - started)
            return had_work
        except Exception:
            log.exception("Could not take a turn. Trying again at the next tick.")
            return False
        finally:
            self._overdue_at = None

    def _start_refresh(self, patient_id: int) -> None:
        self._refreshing.submit(self._refresh, patient_id)

    def _refresh(self, patient_id: int) -> None:
        try:
            for refresh in self._refreshers:
                refresh(patient_id)
            with self._service.writing() as tx:
                replan(tx, lock_patient(tx.conn, patient_id))
        except Exception:
            log.exception("Could not refresh the steps of patient %d.", patient_id)
