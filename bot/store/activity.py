"""Each patient's daily activity, from a tracker or in their own words."""

from collections.abc import Mapping
from datetime import date, timedelta

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from bot.coaching.goal import Unit
from bot.coaching.situation import HISTORY_DAYS, Day
from bot.store.tables import activity_days
from bot.store.upsert import upsert

_UNITS = tuple(Unit)
_days = activity_days.c
_BETWEEN = (
    select(_days.day, _days.is_self_reported, _days.is_partial, *(_days[unit.value] for unit in _UNITS))
    .where(_days.patient_id == bindparam("patient"), _days.day.between(bindparam("first"), bindparam("last")))
    .order_by(_days.day, _days.is_self_reported)
)


def record_days(conn: Connection, patient_id: int, days: Mapping[date, Day]) -> None:
    """Replaces the amounts given, and keeps a day's other amounts."""
    by_units: dict[tuple[Unit, ...], list[dict[str, object]]] = {}
    for when, day in days.items():
        by_units.setdefault(tuple(day.amounts), []).append(
            {"patient_id": patient_id, "day": when, "is_self_reported": day.is_self_reported}
            | {"is_partial": day.is_partial}
            | {unit.value: amount for unit, amount in day.amounts.items()}
        )
    for rows in by_units.values():
        upsert(conn, activity_days, rows)


def recent_days(conn: Connection, patient_id: int, today: date) -> dict[date, Day]:
    """Today and the `HISTORY_DAYS` before. Where the patient disputes the tracker, we believe them."""
    span = {"patient": patient_id, "first": today - timedelta(HISTORY_DAYS), "last": today}
    days: dict[date, Day] = {}
    for when, is_self_reported, is_partial, *values in conn.execute(_BETWEEN, span).all():
        amounts = {unit: value for unit, value in zip(_UNITS, values, strict=True) if value is not None}
        tracked = days[when].amounts if when in days else {}
        days[when] = Day({**tracked, **amounts}, is_self_reported, is_partial)
    return days
