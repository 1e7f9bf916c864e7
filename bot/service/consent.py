"""Who may be texted: the invitation, consent, opting out and coming back."""

import logging
from dataclasses import replace
from datetime import datetime

from sqlalchemy import bindparam, select

from bot.clock import to_moment
from bot.coaching.calendar import next_texting_time
from bot.service.alerts import raise_alert
from bot.service.cases import carry_on, load_case, replan, save_state
from bot.service.context import Service, Transaction
from bot.service.outbox import MAX_SCHEDULED_WAITING, room_for_scheduled
from bot.service.texting import say, scheduled_expiry, withdraw
from bot.store.patients import Patient, change, lock_patient
from bot.store.tables import patients
from bot.store.words import AlertKind, Consent, Lane, OptOut, Pause

INVITATION = "utter_invitation"
_CONFIRMATIONS = {OptOut.WORDS: "utter_stopped", OptOut.WRONG_NUMBER: "utter_wrong_number"}

log = logging.getLogger(__name__)

_TO_INVITE = (
    select(patients.c.id).where(patients.c.invite_at <= bindparam("now")).order_by(patients.c.invite_at)
)
_FIRST_TO_INVITE = _TO_INVITE.limit(MAX_SCHEDULED_WAITING)
_STILL_TO_INVITE = _TO_INVITE.where(patients.c.id == bindparam("patient"))


def record_consent(tx: Transaction, patient: Patient, source: Consent, at: datetime) -> Patient:
    patient = change(tx.conn, patient, consented_at=at, consent_source=source, invite_at=None)
    return settle_onboarding(tx, patient)


def settle_onboarding(tx: Transaction, patient: Patient) -> Patient:
    """Someone whom the clinic has both consented and screened needs no onboarding by text."""
    case = load_case(tx, patient.id)
    if patient.consent_source is Consent.CLINIC and patient.screened_on and not case.state.is_onboarded:
        return save_state(tx, case, replace(case.state, is_onboarded=True, question=None)).patient
    replan(tx, patient)
    return patient


def opt_out(
    tx: Transaction,
    patient: Patient,
    source: OptOut,
    message_id: int | None = None,
    at: datetime | None = None,
) -> Patient:
    """Ends all texts, queued ones too. We confirm it once, unless Twilio has."""
    if not patient.is_opted_out:
        withdraw(tx, patient, staff_too=True)
        if source in _CONFIRMATIONS:
            say(tx, patient, _CONFIRMATIONS[source])
        patient = change(tx.conn, patient, opted_out_at=at or tx.now, opt_out_source=source, invite_at=None)
        replan(tx, patient)
        tx.audit(None, "opted out", patient.id, source)
        if patient.enrolled_at and source is not OptOut.WRONG_NUMBER:
            raise_alert(tx, patient, AlertKind.QUIT, message_id)
    if patient.enrolled_at and source is OptOut.WRONG_NUMBER:
        # A START from whoever has this number must not bring them a patient's coaching.
        patient = change(tx.conn, patient, pause=patient.pause or Pause.WRONG_NUMBER)
        if patient.consent_source is Consent.TEXT:  # it may be the stranger who said yes
            patient = change(tx.conn, patient, consented_at=None, consent_source=None)
        raise_alert(tx, patient, AlertKind.WRONG_NUMBER, message_id)
    return patient


def opt_in(tx: Transaction, patient: Patient) -> Patient:
    tx.audit(None, "opted in", patient.id)
    return carry_on(tx, change(tx.conn, patient, opted_out_at=None, opt_out_source=None))


def invite(tx: Transaction, patient: Patient, lane: Lane, expires_at: datetime | None = None) -> None:
    say(tx, change(tx.conn, patient, invited_at=tx.now, invite_at=None), INVITATION, lane, expires_at)


def invite_again(tx: Transaction, patient: Patient) -> None:
    """For a patient whose invitation never reached them."""
    if not (patient.consented_at or patient.is_opted_out or patient.discharged_at):
        change(tx.conn, patient, invited_at=None, invite_at=tx.now)


def invite_due(service: Service) -> bool:
    """Invites as many as the outbox has room for, and says whether there were any."""
    with service.reading() as tx:
        due = tx.conn.scalars(_FIRST_TO_INVITE, {"now": tx.now}).all()
        due = due and due[: room_for_scheduled(tx)]
    for patient_id in due:
        with service.writing() as tx:
            patient = lock_patient(tx.conn, patient_id)
            if tx.conn.scalar(_STILL_TO_INVITE, {"now": tx.now, "patient": patient_id}):
                _invite_in_hours(tx, patient)
    return bool(due)


def _invite_in_hours(tx: Transaction, patient: Patient) -> None:
    try:
        case = load_case(tx, patient.id)
    except Exception:
        log.exception("Could not invite patient %d.", patient.id)
        raise_alert(tx, change(tx.conn, patient, invite_at=None), AlertKind.FAILURE)
        return
    if patient.is_with_staff:
        change(tx.conn, patient, invite_at=None)
    elif case.hours_end_at:
        invite(tx, patient, Lane.SCHEDULED, scheduled_expiry(tx, case))
    else:
        opens = next_texting_time(case.situation.now, case.state, case.situation)
        change(tx.conn, patient, invite_at=to_moment(opens, patient.timezone, tx.now))
