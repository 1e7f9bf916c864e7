"""Rates each patient text's activation after it has been answered, so that no reply waits for it."""

import logging
from collections.abc import Sequence
from datetime import datetime, time, timedelta

from sqlalchemy import bindparam, delete, insert, select, text, type_coerce, update
from sqlalchemy.engine import Row

from bot.clock import to_local, to_moment
from bot.errors import UserError
from bot.language.activation import Activation, activation, load_activation
from bot.research.trend import LOOKBACK, Rated, losing_heart_until
from bot.service.cases import replan
from bot.service.context import Service, Transaction
from bot.store.columns import SealedOrLost
from bot.store.database import OUTAGES
from bot.store.patients import Patient, change, lock_patient
from bot.store.tables import activations, low_spells, messages, patients
from bot.store.tables.messages import IS_UNRATED
from bot.store.upsert import upsert

RATE_EVERY = timedelta(seconds=2)
BATCH = 50

log = logging.getLogger(__name__)

_row = messages.c
_UNRATED = (
    select(
        _row.id,
        _row.patient_id,
        _row.created_at,
        _row.triage,
        type_coerce(_row.body, SealedOrLost()).label("body"),
    )
    .where(text(IS_UNRATED))
    .order_by(_row.id)
    .limit(BATCH)
)
_CLAIM = (
    update(messages).where(_row.id == bindparam("message"), _row.is_rated.is_(None)).values(is_rated=True)
)
_ADD = insert(activations)
_ENDED = select(low_spells.c.patient_id).where(low_spells.c.ends_at <= bindparam("now")).limit(BATCH)


def rate_new_texts(service: Service) -> None:
    """Also ends the low spells that are over. Any number of processes may run it at once."""
    while True:
        with service.reading() as tx:
            rows = tx.conn.execute(_UNRATED).all()
            ended = tx.conn.scalars(_ENDED, {"now": tx.now}).all()
        if not rows and not ended:
            return
        load_activation()  # if this fails the texts stay unrated, and are tried again
        found = [(row, _read(row)) for row in rows]
        with service.writing() as tx:
            _store(tx, found, ended)
        if len(rows) < BATCH and len(ended) < BATCH:
            return


def set_level(tx: Transaction, patient_id: int, message_id: int, level: int) -> None:
    """A person's correction, which the trend follows at once."""
    changed = tx.conn.execute(update(activations).filter_by(message_id=message_id).values(level=level))
    if not changed.rowcount:
        raise UserError("This text has no activation to correct.")
    _review(tx, lock_patient(tx.conn, patient_id))


def _levels_since(tx: Transaction, patient_id: int, zone: str, since: datetime) -> list[Rated]:
    query = select(activations.c.texted_at, activations.c.level).filter_by(patient_id=patient_id)
    rows = tx.conn.execute(query.where(activations.c.texted_at >= since))
    return [(to_local(texted_at, zone).date(), level) for texted_at, level in rows]


def _read(row: Row) -> Activation | None:
    """None for a text that the model cannot read, which is not the same as a neutral one."""
    if not (row.body or "").strip() or (row.triage and row.triage.is_spanish):
        return None
    try:
        return activation(row.body)
    except Exception as error:
        log.error("Message %d could not be rated: %s", row.id, type(error).__name__)
        return None


def _store(tx: Transaction, found: Sequence[tuple[Row, Activation | None]], ended: Sequence[int]) -> None:
    ids = {*ended, *(row.patient_id for row, _ in found)}
    # In order, and before their other rows, so that two processes cannot wait on each other.
    locking = select(patients.c.id).where(patients.c.id.in_(ids)).order_by(patients.c.id)
    present = set(tx.conn.scalars(locking.with_for_update(key_share=True)))
    to_review = set(ended)
    for row, rated in found:
        if not tx.conn.execute(_CLAIM, {"message": row.id}).rowcount or rated is None:
            continue
        about = {"message_id": row.id, "patient_id": row.patient_id, "texted_at": row.created_at}
        tx.conn.execute(_ADD, about | vars(rated) | {"model_level": rated.level})
        if rated.level < 0:
            to_review.add(row.patient_id)
    for patient_id in to_review & present:
        try:
            with tx.conn.begin_nested():
                _review(tx, lock_patient(tx.conn, patient_id))
        except OUTAGES:
            raise
        except Exception:  # one damaged record must not stop everyone else's texts from being rated
            log.exception("Could not review the trend of patient %d.", patient_id)
            tx.conn.execute(delete(low_spells).filter_by(patient_id=patient_id))


def _review(tx: Transaction, patient: Patient) -> None:
    """It sets only `is_losing_heart`, which stops the coach from pushing. It never touches a goal."""
    zone = patient.timezone
    levels = _levels_since(tx, patient.id, zone, tx.now - LOOKBACK)
    last_day = losing_heart_until(levels, tx.local_time(patient).date())
    if last_day:
        ends_at = to_moment(datetime.combine(last_day + timedelta(days=1), time.min), zone)
        upsert(tx.conn, low_spells, [{"patient_id": patient.id, "ends_at": ends_at}])
    else:
        tx.conn.execute(delete(low_spells).filter_by(patient_id=patient.id))
    if patient.is_losing_heart != bool(last_day):
        replan(tx, change(tx.conn, patient, is_losing_heart=bool(last_day)))
