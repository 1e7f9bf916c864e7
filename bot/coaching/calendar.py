"""Programme weeks, and the hours in which the coach may start a conversation."""

from datetime import date, datetime, time, timedelta

from bot.coaching.goal import WEEKDAYS
from bot.coaching.programme import Programme
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching

SHORTEST_WEEK_DAYS = 4
OPENING_SPREAD_MINUTES = 150
NARROWEST_HOURS = timedelta(hours=2)
_GOLDEN_RATIO = 0.618034  # multiples of it spread evenly however many patients there are


def last_day_of_week(first: date, programme: Programme) -> date:
    """A week that would be too short for a goal runs on to the end of the next."""
    days = (WEEKDAYS.index(programme.week_start) - first.weekday() - 1) % 7 + 1
    return first + timedelta(days - 1 if days >= SHORTEST_WEEK_DAYS else days + 6)


def texting_hours(state: Coaching, programme: Programme) -> tuple[time, time]:
    """The clinic's hours, narrowed by the patient's, and moved only if the patient's lie outside them."""
    opens, closes = programme.first_text, programme.last_text
    after, before = state.text_after, state.text_before
    if after and before and after < before:
        inside = max(after, opens), min(before, closes)
        return inside if inside[0] < inside[1] else (after, before)
    if after:
        return (max(after, opens), closes) if after < closes else (after, _moved(after, NARROWEST_HOURS))
    if before:
        return (opens, min(before, closes)) if before > opens else (_moved(before, -NARROWEST_HOURS), before)
    return opens, closes


def next_texting_time(when: datetime, state: Coaching, situation: Situation) -> datetime:
    opens, closes = texting_hours(state, situation.programme)
    if when.time() >= closes:
        return datetime.combine(when.date() + timedelta(1), opens)
    return max(when, datetime.combine(when.date(), opens))


def near(day: date, wanted: time, state: Coaching, situation: Situation) -> datetime:
    """The time on `day` nearest to `wanted` that is well inside the patient's hours."""
    opens, closes = texting_hours(state, situation.programme)
    return datetime.combine(day, max(opens, min(wanted, _moved(closes, -timedelta(hours=1)))))


def week_opening(day: date, state: Coaching, situation: Situation) -> datetime:
    """Openings are spread so that a clinic's whole list is not texted in the same minute."""
    opens, closes = (datetime.combine(day, at) for at in texting_hours(state, situation.programme))
    spread = min(OPENING_SPREAD_MINUTES, (closes - opens).seconds // 120)
    return opens + timedelta(minutes=int(situation.patient_number * _GOLDEN_RATIO % 1 * spread))


def _moved(at: time, by: timedelta) -> time:
    """Stops at the ends of the day."""
    start = datetime.combine(date(2000, 1, 2), at)
    moved = start + by
    if moved.date() == start.date():
        return moved.time()
    return time.max if by > timedelta() else time.min
