"""Calling a person's attention to a patient. One alert of each kind stays open, however often it recurs."""

from datetime import timedelta
from typing import Any

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.engine import Row

from bot.service.context import Transaction
from bot.service.paging import after_a_working_day, change_alert, page_next
from bot.store.patients import Patient
from bot.store.tables import alerts
from bot.store.words import AlertKind, Priority

# Whoever took an urgent alert longer ago than this may think it over, so a new urgent text pages again.
STILL_IN_HAND = timedelta(minutes=15)

_row = alerts.c
_OPEN_ALERT = (
    select(alerts).where(_row.kind == bindparam("kind"), _row.resolved_at.is_(None)).with_for_update()
)
_OF_PATIENT = _OPEN_ALERT.where(_row.patient_id == bindparam("patient"))
_OF_CLINIC = _OPEN_ALERT.where(_row.patient_id.is_(None))
_ADD = insert(alerts)


def raise_alert(
    tx: Transaction, patient: Patient | None, kind: AlertKind, message_id: int | None = None
) -> None:
    """The patient must be locked. With none, the alert is about the whole clinic."""
    about = {"kind": kind, "patient": patient.id if patient else None}
    alert = tx.conn.execute(_OF_PATIENT if patient else _OF_CLINIC, about).first()
    if not alert:
        _open(tx, patient, kind, message_id)
    elif message_id is None or message_id != alert.last_message_id:
        _repeat(tx, patient, alert, message_id)


def resolve_open(tx: Transaction, patient: Patient, kind: AlertKind, staff_id: int | None) -> None:
    tx.conn.execute(
        update(alerts)
        .where(_row.patient_id == patient.id, _row.kind == kind, _row.resolved_at.is_(None))
        .values(resolved_at=tx.now, resolved_by=staff_id, escalate_at=None)
    )


def _open(tx: Transaction, patient: Patient | None, kind: AlertKind, message_id: int | None) -> None:
    values = {
        "patient_id": patient.id if patient else None,
        "kind": kind,
        "priority": kind.priority.value,
        "message_id": message_id,
        "last_message_id": message_id,
        "times": 1,
        "raised_at": tx.now,
        "last_raised_at": tx.now,
        "owner_id": (patient.taken_over_by or patient.coach_id) if patient else None,
        "pages": 0,
    }
    _start_escalating(tx, patient, kind, tx.conn.execute(_ADD, values).inserted_primary_key[0])


def _repeat(tx: Transaction, patient: Patient | None, alert: Row, message_id: int | None) -> None:
    values: dict[str, Any] = {"times": alert.times + 1, "last_raised_at": tx.now, "snoozed_until": None}
    change_alert(tx, alert.id, last_message_id=message_id or alert.last_message_id, **values)
    if alert.priority == Priority.URGENT:
        if alert.taken_at and tx.now - alert.taken_at > STILL_IN_HAND:
            change_alert(tx, alert.id, taken_at=None, pages=0)
            page_next(tx, alert.id)
    elif not alert.escalate_at:
        _start_escalating(tx, patient, alert.kind, alert.id)


def _start_escalating(tx: Transaction, patient: Patient | None, kind: AlertKind, alert_id: int) -> None:
    if kind.priority is Priority.URGENT:
        page_next(tx, alert_id)
    elif patient and patient.enrolled_at:  # or any stray text would end in a page
        change_alert(tx, alert_id, pages=0, escalate_at=after_a_working_day(tx.now, patient.timezone))
