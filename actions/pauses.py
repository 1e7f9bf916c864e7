"""Breaks that the patient asks for, now or for days ahead."""

from datetime import date, timedelta

from actions.base import action
from bot.agent.turn import Turn
from bot.coaching import weeks
from bot.coaching.phrases import day_phrase, goal_phrase
from bot.coaching.vocabulary import Flag, Intent

DEFAULT_PAUSE = timedelta(days=7)
LONGEST_PAUSE = timedelta(days=90)


@action
def pause(turn: Turn) -> Turn:
    if Flag.QUIT in turn.texts.flags:
        return _paused(turn, date.max)
    since, asked = turn.latest("since") or turn.today, turn.latest("until")
    until = min(asked, since + LONGEST_PAUSE) if asked and asked > since else since + DEFAULT_PAUSE
    if since <= turn.today or not turn.state.week or turn.state.paused_until:
        return _paused(turn, until)
    # Days that lie ahead are excused now, and each new week inherits them until the first one comes.
    days = {since + timedelta(ahead) for ahead in range((until - since).days)}
    turn = turn.with_week(excused=turn.state.week.excused | days)
    first, back = (day_phrase(day, turn.today) for day in (since, until))
    return turn.say("utter_pause_booked", first=first, back=back)


@action
def begin_booked_pause(turn: Turn) -> Turn:
    booked, until = turn.state.week.excused if turn.state.week else frozenset(), turn.today
    while until in booked:
        until += timedelta(1)
    return _paused(turn, until)


@action
def cancel_booked_pause(turn: Turn) -> Turn:
    return turn.at(weeks.excused(turn.state, turn.today, turn.today)).say("utter_pause_cancelled")


def _paused(turn: Turn, until: date) -> Turn:
    turn = turn.at(weeks.excused(turn.state, turn.today, until)).with_state(paused_until=until, question=None)
    return _say_paused(turn, "utter_paused", until)


def _say_paused(turn: Turn, response: str, until: date) -> Turn:
    if until == date.max:
        return turn.say("utter_paused_for_good").end()
    return turn.say(response, day=day_phrase(until, turn.today)).end()


@action
def stay_paused(turn: Turn) -> Turn:
    until = turn.state.paused_until
    if not until or turn.lines or turn.intents <= {Intent.THANK, Intent.AFFIRM, Intent.CHAT}:
        return turn.end()
    return _say_paused(turn, "utter_still_paused", until)


@action
def carry_on(turn: Turn) -> Turn:
    state, was_paused = turn.state, bool(turn.state.paused_until)
    is_over = weeks.is_week_over(state, turn.today)
    if state.week and turn.today in state.week.excused:  # a pause that is still to come stays booked
        state = weeks.excused(state, turn.today, turn.today)
    turn = turn.at(state).with_state(paused_until=None, is_interrupted=False, question=None)
    if turn.heard and not was_paused:
        return turn
    turn = turn.say("utter_welcome_back" if was_paused else "utter_bot_again")
    week = turn.state.week
    if week and week.goal and week.recapped == week.goal.parts and not is_over:
        return turn.say("utter_goal_is", goal=goal_phrase(week.goal))
    return turn
