"""Choosing whose turn is next, so that no two threads or processes take the same patient."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, select, text

from bot.service.context import Transaction
from bot.service.outbox import room_for_scheduled
from bot.store.tables import messages, timers, turn_locks
from bot.store.tables.messages import IS_WAITING

_CLAIM = (
    select(turn_locks.c.patient_id)
    .where(turn_locks.c.patient_id.not_in(bindparam("taken", expanding=True)))
    .with_for_update(skip_locked=True, of=turn_locks)
)
_FIRST_TO_TEXT = (
    _CLAIM.join(messages, messages.c.patient_id == turn_locks.c.patient_id)
    .where(text(IS_WAITING))
    .order_by(messages.c.id)
    .limit(bindparam("count"))
)
_FIRST_DUE = (
    _CLAIM.join(timers, timers.c.patient_id == turn_locks.c.patient_id)
    .where(timers.c.due_at <= bindparam("now"))
    .order_by(timers.c.due_at)
    .limit(1)
)


class Claims:
    """Keeps one process's threads to different patients, as SQLite has no row locks to do it."""

    def __init__(self, at_once: int = 1) -> None:
        self._at_once = at_once
        self._taken: set[int] = set()
        self._lock = threading.Lock()

    @contextmanager
    def next_patients(self, tx: Transaction) -> Iterator[list[int]]:
        """Those whose texts have waited longest, or else one whose timer is due."""
        with self._lock:
            taken = list(self._taken)
            texters = tx.conn.scalars(_FIRST_TO_TEXT, {"taken": taken, "count": self._at_once}).all()
            patient_ids = list(dict.fromkeys(texters)) or _claim_timer(tx, taken)
            self._taken.update(patient_ids)
        try:
            yield patient_ids
        finally:
            self._taken.difference_update(patient_ids)


def _claim_timer(tx: Transaction, taken: list[int]) -> list[int]:
    """Timers wait while the outbox is backed up, so that a text is worded just before it is sent."""
    patient_id = tx.conn.scalar(_FIRST_DUE, {"now": tx.now, "taken": taken})
    return [patient_id] if patient_id and room_for_scheduled(tx) else []
