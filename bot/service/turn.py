"""One turn of the dialogue for one patient: read, decide, then commit once."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import bindparam, select, text
from sqlalchemy.engine import Row

from bot.agent.exchange import RECENT_MESSAGES, Coach, Texts
from bot.clock import to_local
from bot.coaching.state import Cue
from bot.coaching.timers import is_due, plan
from bot.coaching.vocabulary import Speaker
from bot.language.reading import Message
from bot.service.cases import Case, load_case, save_state
from bot.service.context import Service, Transaction
from bot.service.fallback import give_up, pass_to_staff, put_off_timers
from bot.service.outbox import room_for_scheduled
from bot.service.outcome import record_outcome
from bot.store.database import OUTAGES
from bot.store.messages import latest_messages, waiting_texts
from bot.store.patients import ChangedMeanwhileError, Patient, change
from bot.store.tables import messages, timers, turn_locks
from bot.store.tables.messages import IS_WAITING
from bot.store.words import Author

REFRESH_WAIT = timedelta(seconds=20)  # the longest that a scheduled text waits for fresh steps
STEPS_STAY_FRESH = timedelta(minutes=10)

log = logging.getLogger(__name__)

_CLAIM = (
    select(turn_locks.c.patient_id)
    .where(turn_locks.c.patient_id.not_in(bindparam("taken", expanding=True)))
    .limit(1)
    .with_for_update(skip_locked=True, of=turn_locks)
)
_FIRST_TO_TEXT = (
    _CLAIM.join(messages, messages.c.patient_id == turn_locks.c.patient_id)
    .where(text(IS_WAITING))
    .order_by(messages.c.id)
)
_FIRST_DUE = (
    _CLAIM.join(timers, timers.c.patient_id == turn_locks.c.patient_id)
    .where(timers.c.due_at <= bindparam("now"))
    .order_by(timers.c.due_at)
)


class Claims:
    """Keeps one process's threads to different patients, as SQLite has no row locks to do it."""

    def __init__(self) -> None:
        self._taken: set[int] = set()
        self._lock = threading.Lock()

    @contextmanager
    def next_patient(self, tx: Transaction) -> Iterator[int | None]:
        with self._lock:
            taken = list(self._taken)
            if patient_id := tx.conn.scalar(_FIRST_TO_TEXT, {"taken": taken}) or _claim_timer(tx, taken):
                self._taken.add(patient_id)
        try:
            yield patient_id
        finally:
            self._taken.discard(patient_id)


def take_turn(
    service: Service,
    coach: Coach,
    start_refresh: Callable[[int], None] | None = None,
    claims: Claims | None = None,
) -> bool:
    """Answers the longest-waiting patient or else fires one timer. Says whether there was anything to do.

    `start_refresh` begins fetching a patient's steps, and must not wait for them.
    """
    with service.reading() as tx, (claims or Claims()).next_patient(tx) as patient_id:
        if not patient_id:
            return False
        try:
            case = load_case(tx, patient_id)
            waiting = waiting_texts(tx.conn, patient_id)
            if waiting and not case.patient.is_coached:
                pass_to_staff(service, patient_id)
            elif waiting:
                _answer(service, coach, case, _texts(tx, case, waiting))
            else:
                _wake(service, coach, case, start_refresh)
        except ChangedMeanwhileError:
            pass  # nothing was stored, so the patient comes up again
        except OUTAGES:
            raise
        except Exception:
            log.exception("A turn failed for patient %d.", patient_id)
            give_up(service, patient_id)
    return True


def _answer(service: Service, coach: Coach, case: Case, texts: Texts) -> None:
    outcome = coach.respond(case.state, case.situation, texts)
    with service.writing() as tx:
        record_outcome(tx, case, outcome, [int(message.id) for message in texts.new])


def _wake(service: Service, coach: Coach, case: Case, start_refresh: Callable[[int], None] | None) -> None:
    cue = _due_cue(case)
    if not cue:  # it went stale while we were down
        with service.writing() as tx:
            save_state(tx, case, case.state)
    elif start_refresh and _wants_fresh_steps(service, case.patient, cue):
        with service.writing() as tx:
            put_off_timers(tx, change(tx.conn, case.patient, refreshed_at=tx.now).id, REFRESH_WAIT)
        start_refresh(case.patient.id)
    else:
        outcome = coach.respond(case.state, case.situation, cue)
        if outcome.state == case.state and is_due(cue, outcome.state, case.situation):
            raise RuntimeError(f"The {cue} cue changed nothing, so it would fire for ever.")
        with service.writing() as tx:
            record_outcome(tx, case, outcome, ())


def _claim_timer(tx: Transaction, taken: list[int]) -> int | None:
    """Timers wait while the outbox is backed up, so that a text is worded just before it is sent."""
    patient_id = tx.conn.scalar(_FIRST_DUE, {"now": tx.now, "taken": taken})
    return patient_id if patient_id and room_for_scheduled(tx) else None


def _due_cue(case: Case) -> Cue | None:
    planned = plan(case.state, case.situation) if case.patient.is_coached else []
    return next((timer.cue for timer in planned if timer.due <= case.situation.now), None)


def _wants_fresh_steps(service: Service, patient: Patient, cue: Cue) -> bool:
    is_fresh = patient.refreshed_at and service.clock() - patient.refreshed_at < STEPS_STAY_FRESH
    return cue.quotes_progress and patient.has_tracker_link and not is_fresh


def _texts(tx: Transaction, case: Case, waiting: Sequence[Row]) -> Texts:
    zone = case.patient.timezone
    found = [row.triage for row in waiting if row.triage]
    return Texts(
        new=tuple(_message(row, zone) for row in waiting),
        recent=tuple(
            _message(row, zone) for row in latest_messages(tx.conn, case.patient.id, RECENT_MESSAGES)
        ),
        flags=frozenset(flag for triage in found for flag in triage.flags),
        is_worse=any(triage.is_worse for triage in found),
        wants_person=any(triage.wants_person for triage in found),
        has_picture=any(row.has_picture for row in waiting),
    )


def _message(row: Row, zone: str) -> Message:
    speaker = Speaker.PATIENT if row.author is Author.PATIENT else Speaker.COACH
    return Message(str(row.id), speaker, row.body or "", to_local(row.created_at, zone), row.asks)
