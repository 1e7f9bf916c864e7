"""The daily activity of several patients at once."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from sqlalchemy import select
from sqlalchemy.engine import Connection

from bot.coaching.goal import Unit
from bot.coaching.situation import Day
from bot.store.activity import Record, _believing
from bot.store.tables import activity_days

_UNITS = tuple(Unit)
_row = activity_days.c


def days_of_each(conn: Connection, ids: Sequence[int], first: date, last: date) -> dict[int, dict[date, Day]]:
    found = (
        select(_row.patient_id, _row.day, _row.is_self_reported, _row.is_partial)
        .add_columns(*(_row[unit.value] for unit in _UNITS))
        .where(_row.patient_id.in_(ids), _row.day.between(first, last))
        .order_by(*activity_days.primary_key)
    )
    days: dict[int, dict[date, Day]] = defaultdict(dict)
    for patient_id, when, is_self_reported, is_partial, *values in conn.execute(found).all():
        amounts = {unit: value for unit, value in zip(_UNITS, values, strict=True) if value is not None}
        day, theirs = Day(amounts, is_self_reported, is_partial), days[patient_id]
        theirs[when] = _believing(Record(theirs[when], ""), Record(day, "")).day if when in theirs else day
    return days
