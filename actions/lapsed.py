"""An offer that we stopped waiting on. A late yes may as well answer our last text, so we ask once more."""

from collections.abc import Iterator
from itertools import takewhile

from actions.base import action
from actions.follow_up import make_up_offer
from actions.questions import offer
from bot.agent.turn import Turn
from bot.coaching import realism
from bot.coaching.phrases import day_phrase, goal_phrase
from bot.coaching.state import Offer
from bot.coaching.vocabulary import Asked, Speaker


@action
def offer_again(turn: Turn) -> Turn:
    lapsed = lapsed_offer(turn)
    return offer(turn.say("utter_just_to_be_sure"), lapsed) if lapsed else turn


def lapsed_offer(turn: Turn) -> Offer | None:
    """One that we made this week, since the patient last texted, and that we would still make today."""
    week = turn.state.week
    unanswered = takewhile(lambda message: message.speaker is Speaker.COACH, reversed(turn.texts.recent))
    asked = next((message for message in unanswered if message.asks is Asked.CONFIRM), None)
    if not asked or not week or asked.time.date() < week.first:
        return None
    for offered in _possible_offers(turn):
        day = offered.make_up_day
        if (f"day {day_phrase(day, asked.time.date())}?" if day else goal_phrase(offered.goal)) in asked.text:
            return offered
    return None


def _possible_offers(turn: Turn) -> Iterator[Offer]:
    if goal := turn.goal:
        ways = (realism.challenge, realism.step_down, realism.step_up)
        yield from filter(None, [make_up_offer(turn), *(way(goal, turn.means) for way in ways)])
