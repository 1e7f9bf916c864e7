"""What staff can do to a patient's coaching. Timers are planned again after each."""

from dataclasses import replace
from datetime import datetime

from bot.coaching.goal import Goal
from bot.coaching.state import Coaching
from bot.coaching.timers import Timer
from bot.coaching.weeks import agreed


def hand_back(state: Coaching) -> Coaching:
    """After a takeover, a pause or a suspended goal: the coach picks up from the goal as it stands."""
    return replace(state, is_interrupted=not state.is_finished, paused_until=None, question=None)


def correct_goal(state: Coaching, goal: Goal, now: datetime) -> Coaching:
    """A coach's word settles the week's goal, so nothing more is asked about it."""
    if not state.week or not goal.is_complete:
        raise ValueError("A goal needs an open week, an amount and its days.")
    return agreed(state, goal, now)


def extend(state: Coaching, weeks: int) -> Coaching:
    return replace(state, extra_weeks=state.extra_weeks + weeks, is_finished=False)


def cancel(state: Coaching, timer: Timer) -> Coaching:
    """Skips that kind of text up to the end of the timer's day."""
    return replace(state, fired={**state.fired, timer.cue: timer.due.date()})
