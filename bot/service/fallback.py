"""What happens to a patient's waiting texts when the dialogue cannot answer them."""

import logging
from datetime import datetime, timedelta
from itertools import takewhile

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
STRANDED_AFTER = timedelta(seconds=10)

log = logging.getLogger(__name__)

_INBOX = select(messages.c.id, messages.c.patient_id).where(text(IS_WAITING)).order_by(messages.c.id)


class InboxWatch:
    """For while this process's dialogue cannot answer, though another's may.

    Every dialogue takes the oldest text first, so one that stays at the head of the inbox has no one coming.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._seen: dict[int, int] = {}  # each waiting text's patient, oldest first
        self._look_again_at: datetime | None = None

    def pass_on_stranded_texts(self) -> None:
        if self._seen and self._look_again_at and self._service.clock() < self._look_again_at:
            return
        with self._service.reading() as tx:
            waiting = dict(tx.conn.execute(_INBOX).all())
        stranded = dict.fromkeys(waiting[text_id] for text_id in takewhile(waiting.__contains__, self._seen))
        for patient_id in stranded:
            give_up(self._service, patient_id)
        self._seen = {text_id: whose for text_id, whose in waiting.items() if whose not in stranded}
        self._look_again_at = tx.now + STRANDED_AFTER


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
