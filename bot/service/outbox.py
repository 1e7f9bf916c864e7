"""Choosing the texts to send next: urgent ones first, each patient's in order, within the send rate."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from sqlalchemy import bindparam, exists, func, or_, select, text, type_coerce, update
from sqlalchemy.engine import Row

from bot.service.context import Transaction
from bot.sms.exchange import CALL_TIMEOUT
from bot.store.columns import SealedOrLost
from bot.store.messages import change_message
from bot.store.tables import messages, patients, sender
from bot.store.tables.messages import IN_OUTBOX
from bot.store.words import Lane, Progress

CLAIM_LASTS = CALL_TIMEOUT + timedelta(seconds=5)  # after which its process is taken to have died
BURST = timedelta(seconds=1)  # of unused send rate, which may be spent at once
MAX_SCHEDULED_WAITING = 25
MAX_CLAIMED_AT_ONCE = 32

_row = messages.c
_earlier = messages.alias("earlier")
_NEXT = (
    select(
        _row.id, _row.lane, _row.progress, _row.segments, _row.attempts, _row.first_tried_at, _row.expires_at
    )
    .add_columns(
        type_coerce(func.coalesce(_row.page_phone, patients.c.phone), SealedOrLost()).label("phone"),
        type_coerce(_row.body, SealedOrLost()).label("body"),
        _row.patient_id,
    )
    .outerjoin_from(messages, patients)
    .where(
        _row.due_at <= bindparam("now"),
        ~exists().where(
            _earlier.c.patient_id == _row.patient_id,
            _earlier.c.id < _row.id,
            _earlier.c.due_at.isnot(None),
            or_(_row.lane != Lane.URGENT.value, _earlier.c.lane == Lane.URGENT.value),
        ),
    )
    .order_by(_row.lane, _row.id)
    .limit(MAX_CLAIMED_AT_ONCE)
    .with_for_update(skip_locked=True, of=messages)
)
_FREE_AT = select(sender.c.free_at).with_for_update()
_SET_FREE_AT = update(sender)
_SCHEDULED = (
    select(_row.id).where(text(IN_OUTBOX), _row.lane == Lane.SCHEDULED.value).limit(MAX_SCHEDULED_WAITING)
)


class Step(Enum):
    SEND = auto()
    LOOK_UP = auto()  # an earlier try may have gone
    DROP = auto()  # too late to send, or damaged


@dataclass(frozen=True)
class Parcel:
    id: int
    patient_id: int | None
    lane: int
    step: Step
    phone: str
    body: str
    attempts: int
    first_tried_at: datetime


def claim(tx: Transaction, room: int = MAX_CLAIMED_AT_ONCE) -> tuple[list[Parcel], datetime | None]:
    """Up to `room` texts, besides any urgent ones, and when to ask again if more are held by the rate."""
    rows = tx.conn.execute(_NEXT, {"now": tx.now}).all()
    if not rows:
        return [], None
    free_at = max(tx.conn.scalar(_FREE_AT) or tx.now - BURST, tx.now - BURST)
    parcels: list[Parcel] = []
    ask_again_at = None
    for row in rows:
        step = _step(row, tx.now)
        if row.lane != Lane.URGENT and len(parcels) >= room:
            break
        if row.lane != Lane.URGENT and step is Step.SEND and free_at > tx.now:
            ask_again_at = free_at
            continue
        if step is Step.SEND:
            free_at += timedelta(seconds=row.segments / tx.settings.send_rate)
        parcels.append(_claimed(tx, row, step))
    if parcels:
        tx.conn.execute(_SET_FREE_AT, {"free_at": free_at})
    return parcels, ask_again_at


def room_for_scheduled(tx: Transaction) -> int:
    return MAX_SCHEDULED_WAITING - len(tx.conn.execute(_SCHEDULED).all())


def _step(row: Row, now: datetime) -> Step:
    if row.phone is None or row.body is None:
        return Step.DROP
    if row.progress is Progress.SENDING and now < row.expires_at + CLAIM_LASTS * 4:
        return Step.LOOK_UP
    return Step.DROP if now >= row.expires_at else Step.SEND


def _claimed(tx: Transaction, row: Row, step: Step) -> Parcel:
    attempts, first_tried_at = row.attempts + (step is Step.SEND), row.first_tried_at or tx.now
    change_message(
        tx.conn,
        row.id,
        progress=Progress.SENDING if step is Step.SEND else row.progress,
        due_at=tx.now + CLAIM_LASTS,
        attempts=attempts,
        first_tried_at=first_tried_at,
    )
    return Parcel(row.id, row.patient_id, row.lane, step, row.phone, row.body, attempts, first_tried_at)
