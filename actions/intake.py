"""The first action of every turn."""

from dataclasses import replace

from actions.base import action
from bot.agent.turn import Turn
from bot.coaching.effects import Reported
from bot.coaching.goal import Unit
from bot.coaching.situation import Day
from bot.coaching.state import Topic
from bot.coaching.vocabulary import Intent
from bot.language.reading import Done, Reading

# A figure above these is a week's total or a slip, not one day's activity.
_MOST_IN_A_DAY = {Unit.STEPS: 50_000, Unit.MINUTES: 720, Unit.MILES: 30, Unit.BLOCKS: 300, Unit.FLIGHTS: 300}


@action
def wake(turn: Turn) -> Turn:
    if turn.open_offer:  # this turn may drop the question
        turn = turn.with_week(unanswered_offer=turn.open_offer)
    return turn.with_state(fired={**turn.state.fired, turn.cue: turn.today})


@action
def take_in(turn: Turn) -> Turn:
    """Records what the patient has done, before a new week can close the old one."""
    turn = replace(turn, lapsed=turn.state.week.unanswered_offer if turn.state.week else None)
    turn = turn.with_state(nudges=0, is_silent=False).with_week(unanswered_offer=None)
    for reading in turn.readings:
        for done in reading.done:
            turn = _record(turn, done, reading)
        if not reading.done and _is_report(reading) and (week := turn.state.week):
            days = {day for day in reading.days_mentioned if week.first <= day <= turn.today}
            turn = turn.with_week(claimed=week.claimed | days)
    return turn


def _is_report(reading: Reading) -> bool:
    return reading.intents[:1] == (Intent.REPORT_DONE,) and Intent.REPORT_MISSED not in reading.intents


def _record(turn: Turn, done: Done, reading: Reading) -> Turn:
    if done.is_earlier:
        return turn
    if not 0 < done.amount <= _MOST_IN_A_DAY[done.unit]:
        return turn.say("utter_report_unlikely") if done.day and not reading.revision else turn
    if done.is_usual:
        return turn.with_state(stated_usual=round(done.amount)) if done.unit is Unit.STEPS else turn
    # Beside a goal, an undated figure is usually last week's, so it is not put on any day.
    is_today = not reading.revision and (
        turn.state.is_agreed or turn.is_open(Topic.PROGRESS) or _is_report(reading)
    )
    day = done.day or (turn.today if is_today else None)
    if not day or day > turn.today:
        return turn
    known = turn.situation.days.get(day, Day({}))
    tracked = 0 if known.is_self_reported else known.amounts.get(done.unit, 0)
    amounts = {**known.amounts, done.unit: max(done.amount, tracked)}
    days = {**turn.situation.days, day: Day(amounts, is_self_reported=True, is_partial=day == turn.today)}
    return replace(turn, situation=replace(turn.situation, days=days)).cause(
        Reported(day, done.unit, done.amount)
    )
