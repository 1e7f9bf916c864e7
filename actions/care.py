"""Illness, hard times, and asking for a person. The service has already raised the flags."""

from datetime import date, timedelta

from actions.base import action
from actions.pauses import excused_until
from actions.questions import ask
from bot.agent.turn import Turn
from bot.coaching.effects import Concern, TellCoach
from bot.coaching.state import Topic
from bot.coaching.vocabulary import Flag, Intent

ASK_AFTER = timedelta(days=3)


@action
def advise_rest(turn: Turn) -> Turn:
    hold = turn.situation.hold
    since = hold.since if hold else turn.today
    if turn.state.advised_for == since and not turn.texts.is_worse:
        return turn.say("utter_health_again")
    turn = turn.with_state(advised_for=since, ask_after_on=turn.today + ASK_AFTER)
    return turn.say("utter_health_advice")


@action
def comfort(turn: Turn) -> Turn:
    return turn.with_state(ask_after_on=turn.today + ASK_AFTER).say("utter_distress")


@action
def hear_wish_to_quit(turn: Turn) -> Turn:
    return turn.say("utter_quit")


@action
def offer_ease(turn: Turn) -> Turn:
    return ask(turn, Topic.EASE)


@action
def mention_ease(turn: Turn) -> Turn:
    """In the middle of goal setting the offer is made in passing, so that the goal is not lost."""
    return turn.say("utter_ease_in_passing", is_optional=True)


@action
def keep_resting(turn: Turn) -> Turn:
    turn = excused_until(turn, date.max).close_question()
    is_only_polite = turn.intents <= {Intent.THANK, Intent.AFFIRM, Intent.DENY}
    if not turn.texts.flags and not is_only_polite and not turn.says(Intent.GREET, Intent.ASK_GOAL):
        turn = turn.cause(TellCoach(Flag.QUESTION))  # only staff can act on what they say
    if is_only_polite and not turn.texts.flags:
        return turn.end()
    return turn.say("utter_goal_suspended").end()


@action
def ask_after(turn: Turn) -> Turn:
    return ask(turn.with_state(ask_after_on=None), Topic.HEALTH)


@action
def hear_how_they_feel(turn: Turn) -> Turn:
    if turn.is_open(Topic.HEALTH):
        turn = turn.close_question()
    if turn.says(Intent.FEEL_UNWELL, Intent.DENY, Intent.STATE_BARRIER):
        return turn.cause(TellCoach(Flag.HEALTH)).say("utter_still_unwell")
    return turn.with_state(ask_after_on=None).say("utter_glad_better")


@action
def call_person(turn: Turn) -> Turn:
    return turn.cause(TellCoach(Concern.PERSON)).say("utter_person_called")
