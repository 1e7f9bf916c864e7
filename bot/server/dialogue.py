"""The threads that take turns. Nothing else waits for them, so safety outlives anything that they do."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from bot.agent.exchange import Coach
from bot.server.metrics import TURN_SECONDS
from bot.service.cases import replan
from bot.service.claims import Claims
from bot.service.context import Service
from bot.service.fallback import InboxWatch
from bot.service.turn import take_turn
from bot.store.patients import lock_patient

LONGEST_TURN = timedelta(seconds=60)
LONGEST_LOAD = timedelta(minutes=5)  # a first start may have models to train
TURN_THREADS = 2  # one reads or commits a turn while the coach decides the other's
REFRESH_THREADS = 8
_LOADING = "loading"

log = logging.getLogger(__name__)


class Dialogue:
    def __init__(
        self, service: Service, load_coach: Callable[[], Coach], refreshers: Sequence[Callable[[int], None]]
    ) -> None:
        self._service = service
        self._load_coach = load_coach
        self._refreshers = refreshers
        self._refreshing = ThreadPoolExecutor(REFRESH_THREADS, "refresh")
        self._turn_threads: list[threading.Thread] = []
        self._claims = Claims(service.database.patients_a_commit)
        self._inbox = InboxWatch(service)
        self._woken = [threading.Event() for _ in range(TURN_THREADS)]
        self._is_stopping = False
        self._overdue_at: dict[str, datetime] = {_LOADING: service.clock() + LONGEST_LOAD}  # by thread
        self.may_begin = threading.Event()

    @property
    def is_ready(self) -> bool:
        return _LOADING not in self._overdue_at and not self._is_stuck

    @property
    def _is_stuck(self) -> bool:
        now = self._service.clock()
        return any(now >= overdue_at for overdue_at in self._overdue_at.copy().values())

    def start(self) -> None:
        threading.Thread(target=self._load, name=_LOADING, daemon=True).start()

    def wake(self) -> None:
        for woken in self._woken:
            woken.set()

    def stand_in_if_stuck(self) -> None:
        """If no process's dialogue is answering, patients get an apology and staff an alert, not silence."""
        if self._is_stuck and not self._is_stopping:
            self._inbox.pass_on_stranded_texts()

    def stop(self, seconds: float) -> None:
        """Lets a turn finish. One that does not has stored nothing, and is taken again at the next start."""
        self._is_stopping = True
        self.may_begin.set()
        self.wake()
        for thread in self._turn_threads:
            thread.join(seconds / TURN_THREADS)
        self._refreshing.shutdown(wait=False, cancel_futures=True)

    def _load(self) -> None:
        try:
            coach = self._load_coach()
        except Exception:
            log.exception("The dialogue could not be loaded. Run `stridecoach train` to see why.")
            self._overdue_at[_LOADING] = self._service.clock()
            return
        self.may_begin.wait()
        for woken in self._woken:
            thread = threading.Thread(target=self._take_turns, args=(coach, woken), daemon=True)
            thread.start()
            self._turn_threads.append(thread)
        del self._overdue_at[_LOADING]
        log.info("Ready to answer texts.")

    def _take_turns(self, coach: Coach, woken: threading.Event) -> None:
        while not self._is_stopping:
            woken.clear()
            if not self._take_turn(coach) and not self._is_stopping:
                woken.wait()

    def _take_turn(self, coach: Coach) -> bool:
        name = threading.current_thread().name
        self._overdue_at[name] = self._service.clock() + LONGEST_TURN
        start_refresh = self._start_refresh if self._refreshers else None
        try:
            started = time.perf_counter()
            turns = take_turn(self._service, coach, start_refresh, self._claims)
            for _ in range(turns):
                TURN_SECONDS.observe(time.perf_counter() - started)
            return bool(turns)
        except Exception:
            log.exception("Could not take a turn. Trying again at the next tick.")
            return False
        finally:
            del self._overdue_at[name]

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
