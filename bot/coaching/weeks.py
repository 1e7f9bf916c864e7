"""Opening, pausing and closing the weeks of a programme."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from bot.coaching.calendar import SHORTEST_WEEK_DAYS, last_day_of_week
from bot.coaching.effects import WeekClosed
from bot.coaching.goal import Goal
from bot.coaching.progress import progress, was_met
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Week


def total_weeks(state: Coaching, situation: Situation) -> int:
    return situation.programme.weeks + state.extra_weeks


def is_week_over(state: Coaching, today: date) -> bool:
    return not state.week or today > state.week.last


def counts(week: Week) -> bool:
    """A week that was paused before it had a goal is run again."""
    return week.is_agreed or not week.excused


def closed(state: Coaching, week: Week, situation: Situation) -> tuple[Coaching, WeekClosed]:
    """Ends the week on the goal that was last recapped, whatever was said after that."""
    agreed = replace(week.goal, parts=week.recapped) if week.goal and week.recapped else None
    week = replace(week, goal=agreed, is_closed=True)
    parts = progress(week, situation)
    in_days = [part for part in parts if not part.is_total]
    result = WeekClosed(
        week,
        days_met=int(sum(min(part.done, part.needed) for part in in_days)),
        days_needed=int(sum(part.needed for part in in_days)),
        was_met=was_met(parts),
    )
    weeks_met = state.weeks_met + bool(result.was_met)
    return replace(state, week=week, last_goal=agreed or state.last_goal, weeks_met=weeks_met), result


def opened(state: Coaching, situation: Situation) -> Coaching:
    """Starts the next week, with any goal that the patient gave for it early."""
    first, number = situation.today, 1
    if state.week:
        number = state.week.number + counts(state.week)
        # A week that opens a little late still covers the days since the last one.
        if (first - state.week.last).days < SHORTEST_WEEK_DAYS:
            first = state.week.last + timedelta(1)
    week = Week(number, first, last_day_of_week(first, situation.programme), state.next_goal)
    first_usual = state.first_usual or situation.record.usual
    return replace(state, week=week, question=None, next_goal=None, nudges=0, first_usual=first_usual)


def agreed(state: Coaching, goal: Goal, now: datetime, *, is_carried_over: bool = False) -> Coaching:
    since = state.week.agreed_at if state.week and not state.week.is_carried_over else None
    return replace(state, question=None).with_week(
        goal=goal,
        recapped=goal.parts,
        judged=goal.parts,
        agreed_at=since or now,
        is_carried_over=is_carried_over,
    )


def excused(state: Coaching, first: date, until: date) -> Coaching:
    """Lets go of the days from `first` up to `until`, and asks again for any after that."""
    if not state.week:
        return state
    past = {day for day in state.week.excused if day < first}
    return state.with_week(excused=frozenset(past | {d for d in state.week.dates if first <= d < until}))
