"""Storing all that came of one turn."""

from collections.abc import Sequence

from sqlalchemy import insert

from bot.agent.exchange import Outcome
from bot.coaching.effects import BarrierMet, Effect, Reported, SuspendGoal, TellCoach, WeekClosed, WrongPerson
from bot.coaching.situation import Day
from bot.coaching.state import Offer
from bot.coaching.vocabulary import Flag
from bot.service.alerts import raise_alert
from bot.service.care import open_hold
from bot.service.cases import Case, save_state
from bot.service.consent import opt_out
from bot.service.context import Transaction
from bot.service.texting import queue, scheduled_expiry
from bot.service.weeks import record_week
from bot.store.activity import record_days
from bot.store.messages import change_message
from bot.store.patients import Patient
from bot.store.tables import barriers, offers
from bot.store.words import AlertKind, Lane, OptOut, Progress

_ADD_OFFER = insert(offers)
_ADD_BARRIER = insert(barriers)


def record_outcome(tx: Transaction, case: Case, outcome: Outcome, text_ids: Sequence[int]) -> None:
    """Raises `ChangedMeanwhileError` if the patient has changed since `case` was read."""
    state = outcome.state
    saved = save_state(tx, case, state)
    patient = saved.patient
    last_text = text_ids[-1] if text_ids else None
    _label(tx, outcome, text_ids)
    for effect in outcome.effects:
        patient = _apply(tx, patient, effect, last_text)
    if state.week and state.week != case.state.week:
        record_week(tx, patient, state.week, outcome.labels, last_text)

    reply_id = None
    if outcome.reply and not patient.is_opted_out:
        lane, expires_at = (Lane.REPLY, None) if text_ids else (Lane.SCHEDULED, scheduled_expiry(tx, saved))
        about = {"patient_id": patient.id, "phase": state.phase, "reply_to": last_text}
        asks = state.asks if outcome.reply_asks else None
        reply_id = queue(tx, outcome.reply, lane, expires_at, asks=asks, **about)
    for offer in outcome.effects:
        if isinstance(offer, Offer):
            made = {"patient_id": patient.id, "made_at": tx.now, "message_id": reply_id}
            tx.conn.execute(_ADD_OFFER, made | vars(offer))


def _label(tx: Transaction, outcome: Outcome, text_ids: Sequence[int]) -> None:
    labels = {int(read.id): read for read in outcome.labels}
    for text_id in text_ids:
        read = labels.get(text_id)
        change_message(
            tx.conn,
            text_id,
            progress=Progress.HANDLED,
            phase=read.phase if read else outcome.state.phase,
            reply_to=int(read.reply_to) if read and read.reply_to else None,
            relation=read.relation if read else None,
            tags=read.tags if read else None,
        )


def _apply(tx: Transaction, patient: Patient, effect: Effect, text_id: int | None) -> Patient:
    match effect:
        case TellCoach(about):
            raise_alert(tx, patient, AlertKind(about), text_id)
            if about is Flag.HEALTH:
                return open_hold(tx, patient, suspends_goal=False)
        case SuspendGoal():
            return open_hold(tx, patient, suspends_goal=True)
        case WrongPerson():
            return opt_out(tx, patient, OptOut.WRONG_NUMBER, text_id)
        case Reported(day, unit, amount):
            is_today = day >= tx.local_time(patient).date()
            record_days(tx.conn, patient.id, {day: Day({unit: amount}, True, is_partial=is_today)})
        case BarrierMet(barrier):
            met = {"patient_id": patient.id, "met_at": tx.now, "message_id": text_id, "barrier": barrier}
            tx.conn.execute(_ADD_BARRIER, met)
        case WeekClosed(week):
            record_week(tx, patient, week, closed=effect)
    return patient
