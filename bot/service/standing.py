"""A patient's progress in a few plain numbers, for lists to sort and filter by."""

from datetime import timedelta

from sqlalchemy.engine import Connection

from bot.coaching.progress import Progress, progress
from bot.coaching.record import Record
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching
from bot.store.tables import standings
from bot.store.upsert import upsert

LATELY = timedelta(days=7)


def week_so_far(state: Coaching, situation: Situation) -> list[Progress]:
    """Nothing until the week's goal is agreed."""
    parts = progress(state.week, situation) if state.week and state.is_agreed else []
    return [part for part in parts if part.needed]


def record_standing(conn: Connection, patient_id: int, state: Coaching, situation: Situation) -> None:
    parts, since, steps = week_so_far(state, situation), situation.today - LATELY, situation.record.steps
    tracked = (day for day, seen in situation.days.items() if not seen.is_self_reported)
    row = {
        "patient_id": patient_id,
        "share_done": min((min(part.done / part.needed, 1) for part in parts), default=None),
        "days_short": max((part.shortfall for part in parts), default=0),
        "steps_lately": Record({day: count for day, count in steps.items() if day >= since}).usual,
        "steps_before": Record({day: count for day, count in steps.items() if day < since}).usual,
    }
    # With none in sight, the last that we knew of still stands.
    last_tracked_day = max(tracked, default=None)
    upsert(conn, standings, [row | {"last_tracked_day": last_tracked_day} if last_tracked_day else row])
