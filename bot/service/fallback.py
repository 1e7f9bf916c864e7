"""What happens to a patient's waiting texts when the dialogue cannot answer them."""

import logging
from datetime import timedelta

from sqlalchemy import select, text, update

from bot.language.safety import Triage
from bot.service.alerts import raise_alert
from bot.service.care import comfort
from bot.service.context import Service, Transaction
from bot.service.texting import say
from bot.store.database import OUTAGES
from bot.store.messages import change_message, waiting_texts
from bot.store.patients import change, lock_patient
from bot.store.tables import messages, timers
from bot.store.tables.messages import IS_WAITING
from bot.store.words import AlertKind, Progress

RETRY_TIMERS_AFTER = timedelta(minutes=30)

log = logging.getLogger(__name__)


def pass_on_waiting_texts(service: Service) -> None:
    """For while the dialogue cannot answer at all."""
    with service.reading() as tx:
        patient_ids = tx.conn.scalars(select(messages.c.patient_id).where(text(IS_WAITING))).all()
    for patient_id in dict.fromkeys(patient_ids):
        give_up(service, patient_id)


def give_up(service: Service, patient_id: int) -> None:
    try:
        pass_to_staff(service, patient_id, has_failed=True)
    except OUTAGES:
        raise
    except Exception:
        log.exception("Could not even pass patient %d to staff.", patient_id)
        with service.writing() as tx:
            waiting = update(messages).where(messages.c.patient_id == patient_id, text(IS_WAITING))
            tx.conn.execute(waiting.values(progress=Progress.HANDLED))
            put_off_timers(tx, patient_id, RETRY_TIMERS_AFTER)
            raise_alert(tx, None, AlertKind.FAILURE)


def pass_to_staff(service: Service, patient_id: int, *, has_failed: bool = False) -> None:
    """Takes the patient's work from the dialogue, so that it cannot stand in anyone else's way."""
    with service.writing() as tx:
        patient = change(tx.conn, lock_patient(tx.conn, patient_id))
        if not has_failed and patient.is_coached:
            return
        waiting = waiting_texts(tx.conn, patient_id, with_words=False)
        for row in waiting:
            change_message(tx.conn, row.id, progress=Progress.HANDLED)
            comfort(tx, patient, row.triage or Triage())
        last_text = waiting[-1].id if waiting else None
        if has_failed:
            raise_alert(tx, patient, AlertKind.FAILURE, last_text)
            put_off_timers(tx, patient_id, RETRY_TIMERS_AFTER)
        if waiting and patient.is_coached:
            say(tx, patient, "utter_apology")
        elif waiting and patient.is_with_staff:
            raise_alert(tx, patient, AlertKind.UNANSWERED, last_text)


def put_off_timers(tx: Transaction, patient_id: int, by: timedelta) -> None:
    due = update(timers).where(timers.c.patient_id == patient_id, timers.c.due_at <= tx.now)
    tx.conn.execute(due.values(due_at=tx.now + by))
