"""Storing a tracker's days for a patient, from a file or from Google."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from bot.activity.files.export import Days, Kind
from bot.clock import to_moment
from bot.coaching.situation import Day
from bot.service.cases import replan
from bot.service.context import Transaction
from bot.store.activity import forget_tracked_days, record_days
from bot.store.patients import Patient, change, lock_patient


@dataclass(frozen=True)
class Imported:
    changed: int
    unchanged: int
    not_worn: int
    in_the_future: int


def import_days(
    tx: Transaction, by: int | None, patient_id: int, days: Days, kind: Kind, *, replace: bool = False
) -> Imported:
    """With `replace`, the file's days take the place of earlier tracker counts, even higher ones."""
    patient = lock_patient(tx.conn, patient_id)
    today = tx.local_time(patient).date()
    past = {day: amounts for day, amounts in days.items() if day <= today}
    # A tracker's export stops part of the way through its last day. A table of totals need not.
    whole_before = today if kind is Kind.TABLE else max(past, default=today)
    known = {day: Day(amounts, is_partial=day >= whole_before) for day, amounts in past.items() if amounts}
    if replace:
        forget_tracked_days(tx.conn, patient_id, past)
    changed = record_days(tx.conn, patient_id, known, kind.value, is_live=False)
    if changed:
        note_sync(tx, patient, counted_until(tx, patient, known))
    tx.audit(by, "imported activity", patient_id, f"{kind.value}: {changed} days changed")
    return Imported(changed, len(known) - changed, len(past) - len(known), len(days) - len(past))


def counted_until(tx: Transaction, patient: Patient, days: Mapping[date, Day]) -> datetime | None:
    """The latest moment that the days themselves show the tracker to have reached."""
    if not days:
        return None
    last = max(days)
    reached = datetime.combine(last, time.min if days[last].is_partial else time(23, 59))
    return min(tx.now, to_moment(reached, patient.timezone))


def note_sync(tx: Transaction, patient: Patient, synced_at: datetime | None, **columns: Any) -> None:
    """Tells the coach how fresh its data is. That time never moves back."""
    columns["synced_at"] = max(filter(None, (patient.synced_at, synced_at)), default=None)
    if any(getattr(patient, name) != value for name, value in columns.items()):
        patient = change(tx.conn, patient, **columns)
    replan(tx, patient)
