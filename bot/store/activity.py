"""Each patient's daily activity, from a tracker or in their own words.

The two are stored apart, so that either can be corrected, and are read as one record a day.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from sqlalchemy import bindparam, delete, select
from sqlalchemy.engine import Connection

from bot.coaching.goal import Unit
from bot.coaching.situation import HISTORY_DAYS, Day
from bot.store.tables import activity_days
from bot.store.upsert import upsert

SELF_REPORT = "Self-report"

_UNITS = tuple(Unit)
_days = activity_days.c
_RECORDS = (
    select(_days.day, _days.source, _days.is_self_reported, _days.is_partial)
    .add_columns(*(_days[unit.value] for unit in _UNITS))
    .order_by(*activity_days.primary_key)
)
_BETWEEN = _RECORDS.where(
    _days.patient_id == bindparam("patient"), _days.day.between(bindparam("first"), bindparam("last"))
)
_FORGET = delete(activity_days).where(
    _days.patient_id == bindparam("patient"), _days.day == bindparam("when"), ~_days.is_self_reported
)


@dataclass(frozen=True, slots=True)
class Record:
    day: Day
    source: str


def record_days(
    conn: Connection,
    patient_id: int,
    days: Mapping[date, Day],
    source: str = "Tracker",
    *,
    is_live: bool = True,
) -> int:
    """Returns how many days changed. Lock the patient first.

    A live source can correct its own count downwards. A file cannot, as it may be older than what we hold.
    """
    if not days:
        return 0
    rows = _rows(conn, patient_id, min(days), max(days))
    stored = {(when, record.day.is_self_reported): record for when, record in rows}
    changes = []
    for when, day in days.items():
        old = stored.get((when, day.is_self_reported))
        new = Record(day, SELF_REPORT if day.is_self_reported else source)
        if old:
            is_correction = day.is_self_reported or (is_live and not day.is_partial and old.source == source)
            new = _corrected(old, new) if is_correction else _fuller(old, new)
        if day.amounts and new != old:
            changes.append(
                {"patient_id": patient_id, "day": when, "source": new.source}
                | {"is_self_reported": day.is_self_reported, "is_partial": new.day.is_partial}
                | {unit.value: new.day.amounts.get(unit) for unit in _UNITS}
            )
    upsert(conn, activity_days, changes)
    return len(changes)


def forget_tracked_days(conn: Connection, patient_id: int, days: Collection[date]) -> None:
    if days:
        conn.execute(_FORGET, [{"patient": patient_id, "when": when} for when in days])


def records_between(conn: Connection, patient_id: int, first: date, last: date) -> dict[date, Record]:
    records: dict[date, Record] = {}
    for when, record in _rows(conn, patient_id, first, last):
        records[when] = _believing(records[when], record) if when in records else record
    return records


def recent_days(conn: Connection, patient_id: int, today: date) -> dict[date, Day]:
    """Today and the `HISTORY_DAYS` before."""
    records = records_between(conn, patient_id, today - timedelta(HISTORY_DAYS), today)
    return {when: record.day for when, record in records.items()}


def days_of_each(conn: Connection, ids: Sequence[int], first: date, last: date) -> dict[int, dict[date, Day]]:
    """For a list of patients, in one query."""
    found = _RECORDS.add_columns(_days.patient_id).where(
        _days.patient_id.in_(ids), _days.day.between(first, last)
    )
    records: dict[int, dict[date, Record]] = {patient_id: {} for patient_id in ids}
    for when, *values, patient_id in conn.execute(found).all():
        record, theirs = _record(*values), records[patient_id]
        theirs[when] = _believing(theirs[when], record) if when in theirs else record
    return {each: {when: record.day for when, record in theirs.items()} for each, theirs in records.items()}


def _rows(conn: Connection, patient_id: int, first: date, last: date) -> Iterator[tuple[date, Record]]:
    span = {"patient": patient_id, "first": first, "last": last}
    for when, *values in conn.execute(_BETWEEN, span).all():
        yield when, _record(*values)


def _record(source: str, is_self_reported: bool, is_partial: bool, *values: float | None) -> Record:
    amounts = {unit: value for unit, value in zip(_UNITS, values, strict=True) if value is not None}
    return Record(Day(amounts, is_self_reported, is_partial), source)


def _corrected(old: Record, new: Record) -> Record:
    return Record(replace(new.day, amounts={**old.day.amounts, **new.day.amounts}), new.source)


def _fuller(old: Record, new: Record) -> Record:
    """Two accounts of one day overlap, so each amount is the higher and never the sum."""
    was, now = old.day.amounts, new.day.amounts
    amounts = {unit: max(was.get(unit, 0), now.get(unit, 0)) for unit in {**was, **now}}
    source = new.source if now.get(Unit.STEPS, -1) > was.get(Unit.STEPS, -1) else old.source
    # An account with no steps cannot vouch that the other's count is complete.
    counted = [day for day in (old.day, new.day) if Unit.STEPS in day.amounts] or [old.day, new.day]
    return Record(Day(amounts, is_partial=all(day.is_partial for day in counted)), source)


def _believing(tracked: Record, reported: Record) -> Record:
    """Trackers miss steps, so where the patient says more, we believe them and mark the day as theirs."""
    merged = _fuller(tracked, reported).day
    if merged.amounts == tracked.day.amounts:
        return Record(merged, tracked.source)
    return Record(replace(merged, is_self_reported=True), SELF_REPORT)
