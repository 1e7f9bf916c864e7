"""A turn of the dialogue: read, decide, then commit once."""

import logging
from collections.abc import Callable, Sequence
from datetime import timedelta

from sqlalchemy.engine import Row

from bot.agent.exchange import RECENT_MESSAGES, Coach, Outcome, Texts
from bot.clock import to_local
from bot.coaching.state import Cue
from bot.coaching.timers import is_due, plan
from bot.coaching.vocabulary import Speaker
from bot.language.reading import Message
from bot.service.cases import Case, load_case, save_state
from bot.service.claims import Claims
from bot.service.context import Service, Transaction
from bot.service.fallback import give_up, pass_to_staff, put_off_timers
from bot.service.outcome import record_outcome
from bot.store.database import OUTAGES
from bot.store.messages import latest_messages, waiting_texts
from bot.store.patients import ChangedMeanwhileError, Patient, change
from bot.store.words import Author

REFRESH_WAIT = timedelta(seconds=20)  # the longest that a scheduled text waits for fresh steps
STEPS_STAY_FRESH = timedelta(minutes=10)

log = logging.getLogger(__name__)


def take_turn(
    service: Service,
    coach: Coach,
    start_refresh: Callable[[int], None] | None = None,
    claims: Claims | None = None,
) -> int:
    """Answers the longest-waiting patients or else fires one timer. Returns how many turns that was.

    `start_refresh` begins fetching a patient's steps, and must not wait for them.
    """
    with service.reading() as tx, (claims or Claims()).next_patients(tx) as patient_ids:
        if len(patient_ids) == 1 or not _answered_together(service, coach, tx, patient_ids):
            for patient_id in patient_ids:
                _take_alone(service, coach, tx, patient_id, start_refresh)
    return len(patient_ids)


def _take_alone(
    service: Service,
    coach: Coach,
    tx: Transaction,
    patient_id: int,
    start_refresh: Callable[[int], None] | None,
) -> None:
    try:
        case = load_case(tx, patient_id)
        texts = _texts(tx, case)
        if texts and not case.patient.is_coached:
            pass_to_staff(service, patient_id)
        elif texts:
            _record(service, [(case, texts, coach.respond(case.state, case.situation, texts))])
        else:
            _wake(service, coach, case, start_refresh)
    except ChangedMeanwhileError:
        pass  # nothing was stored, so the patient comes up again
    except OUTAGES:
        raise
    except Exception:
        log.exception("A turn failed for patient %d.", patient_id)
        give_up(service, patient_id)


def _answered_together(service: Service, coach: Coach, tx: Transaction, patient_ids: Sequence[int]) -> bool:
    """One call to the coach and one commit for them all. If anything is amiss, nothing is stored."""
    try:
        cases = [load_case(tx, patient_id) for patient_id in patient_ids]
        turns = [(case, texts) for case in cases if case.patient.is_coached and (texts := _texts(tx, case))]
        if not turns or len(turns) < len(cases):
            return False
        outcomes = coach.respond_to_each([(case.state, case.situation, texts) for case, texts in turns])
        _record(service, [(*turn, outcome) for turn, outcome in zip(turns, outcomes, strict=True)])
    except Exception:
        return False  # taken alone, the patient at fault will meet it again
    return True


def _record(service: Service, answered: Sequence[tuple[Case, Texts, Outcome]]) -> None:
    with service.writing() as tx:
        for case, texts, outcome in answered:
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


def _due_cue(case: Case) -> Cue | None:
    planned = plan(case.state, case.situation) if case.patient.is_coached else []
    return next((timer.cue for timer in planned if timer.due <= case.situation.now), None)


def _wants_fresh_steps(service: Service, patient: Patient, cue: Cue) -> bool:
    is_fresh = patient.refreshed_at and service.clock() - patient.refreshed_at < STEPS_STAY_FRESH
    return cue.quotes_progress and patient.has_tracker_link and not is_fresh


def _texts(tx: Transaction, case: Case) -> Texts | None:
    if not (waiting := waiting_texts(tx.conn, case.patient.id)):
        return None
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
