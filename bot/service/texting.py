"""Putting texts in the outbox, and taking them back."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import text, update

from bot import phrasebook
from bot.service.cases import Case, load_case
from bot.service.context import Transaction
from bot.sms.segments import count_segments, to_gsm7
from bot.store.messages import add_message, latest_messages
from bot.store.patients import Patient
from bot.store.tables import messages
from bot.store.tables.messages import IN_OUTBOX
from bot.store.words import Author, Lane, Progress

# How long a text is worth sending, should an outage or the send rate hold it up.
REPLY_LASTS = timedelta(hours=4)
SCHEDULED_LASTS = timedelta(hours=1)
OUT_OF_HOURS_LASTS = timedelta(minutes=15)  # a reminder at an hour that the patient chose

NOTICE_LASTS = timedelta(hours=12)
_NOTICE_LOOKBACK = 30  # messages


def queue(tx: Transaction, body: str, lane: Lane, expires_at: datetime | None = None, **columns: Any) -> int:
    """Returns the message's id. A text is the coach's, and kept to GSM-7, unless `author` says otherwise."""
    if columns.setdefault("author", Author.BOT) is Author.BOT:
        body = to_gsm7(body)
    tx.has_texts = True
    return add_message(
        tx.conn,
        body=body,
        segments=count_segments(body),
        created_at=tx.now,
        progress=Progress.QUEUED,
        lane=lane.value,
        due_at=tx.now,
        expires_at=expires_at or tx.now + REPLY_LASTS,
        attempts=0,
        **columns,
    )


def say(
    tx: Transaction,
    patient: Patient,
    response: str,
    lane: Lane = Lane.REPLY,
    expires_at: datetime | None = None,
    **values: object,
) -> None:
    """Queues one of the responses in `domain.yml`. Only an urgent one goes to someone who opted out."""
    if lane is Lane.URGENT or not patient.is_opted_out:
        body = phrasebook.say(response, tx.programme, **values)
        queue(tx, body, lane, expires_at, patient_id=patient.id, phase=patient.phase, response=response)


def say_once(tx: Transaction, patient: Patient, response: str) -> None:
    """For a notice that would nag if it followed every text."""
    latest = latest_messages(tx.conn, patient.id, _NOTICE_LOOKBACK)
    if not any(row.response == response and tx.now - row.created_at < NOTICE_LASTS for row in latest):
        say(tx, patient, response)


def say_unprompted(tx: Transaction, patient: Patient, response: str, **values: object) -> bool:
    """Queues nothing, and says so, unless the patient is being coached and it is within their hours."""
    case = load_case(tx, patient.id)
    if not patient.is_coached or not case.hours_end_at:
        return False
    say(tx, patient, response, Lane.SCHEDULED, scheduled_expiry(tx, case), **values)
    return True


def scheduled_expiry(tx: Transaction, case: Case) -> datetime:
    """A text that the patient did not prompt is never sent late, nor once their quiet hours have begun."""
    return min(tx.now + SCHEDULED_LASTS, case.hours_end_at or tx.now + OUT_OF_HOURS_LASTS)


def withdraw(
    tx: Transaction, patient: Patient, from_lane: Lane = Lane.REPLY, *, staff_too: bool = False
) -> None:
    """Cancels the patient's unsent texts in that lane and the slower ones."""
    row = messages.c
    unsent = update(messages).where(
        row.patient_id == patient.id, text(IN_OUTBOX), row.lane >= from_lane.value
    )
    if not staff_too:
        unsent = unsent.where(row.author == Author.BOT)
    # One that is on its way cannot be stopped, but it will not be tried again.
    tx.conn.execute(unsent.values(expires_at=tx.now))
    tx.conn.execute(
        unsent.where(row.progress == Progress.QUEUED).values(progress=Progress.CANCELLED, due_at=None)
    )
