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
    if since <= (turn.state.paused_until or turn.today) or not turn.state.week:
        return _paused(turn, until)
    # Days that lie ahead are excused now, and each new week inherits them until the first one comes.
    days = {since + timedelta(ahead) for ahead in range((until - since).days)}
    turn = turn.with_week(excused=turn.state.week.excused | days)
    first, back = (day_phrase(day, turn.today) for day in (since, until))
    return turn.say("utter_pause_booked", first=first, back=back)


@action
def begin_booked_pause(turn: Turn) -> Turn:
    return _paused(turn, _first_day_back(turn.today, _excused(turn)))


@action
def cancel_booked_pause(turn: Turn) -> Turn:
    return turn.at(weeks.excused(turn.state, turn.today, turn.today)).say("utter_pause_cancelled")


def excused_until(turn: Turn, until: date) -> Turn:
    """Lets go of the week's days before `until`. A break that is booked for later stays booked."""
    booked = _booked(turn)
    turn = turn.at(weeks.excused(turn.state, turn.today, until))
    return turn.with_week(excused=_excused(turn) | booked) if booked else turn


def _excused(turn: Turn) -> frozenset[date]:
    return turn.state.week.excused if turn.state.week else frozenset()


def _booked(turn: Turn) -> frozenset[date]:
    """The days off that lie beyond any break now under way."""
    back = turn.state.paused_until or _first_day_back(turn.today, _excused(turn))
    return frozenset(day for day in _excused(turn) if day >= back)


def _first_day_back(day: date, days_off: frozenset[date]) -> date:
    while day in days_off:
        day += timedelta(1)
    return day


def _paused(turn: Turn, until: date) -> Turn:
    until = _first_day_back(until, _booked(turn))  # a pause that runs into a booked break joins it
    turn = excused_until(turn, until).with_state(paused_until=until, question=None)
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
    was_paused, is_over = bool(turn.state.paused_until), weeks.is_week_over(turn.state, turn.today)
    turn = excused_until(turn, turn.today).with_state(paused_until=None, is_interrupted=False, question=None)
    if turn.heard and not was_paused:
        return turn
    turn = turn.say("utter_welcome_back" if was_paused else "utter_bot_again")
    week = turn.state.week
    if week and week.goal and week.recapped == week.goal.parts and not is_over:
        return turn.say("utter_goal_is", goal=goal_phrase(week.goal))
    return turn
