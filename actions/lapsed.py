"""An offer that we stopped waiting on. A late yes may as well answer our last text, so we ask once more."""

from collections.abc import Iterator

from actions.base import action
from actions.follow_up import make_up_offer
from actions.questions import offer
from bot.agent.turn import Turn
from bot.coaching import realism
from bot.coaching.state import Offer


@action
def offer_again(turn: Turn) -> Turn:
    lapsed = lapsed_offer(turn)
    return offer(turn.say("utter_just_to_be_sure"), lapsed) if lapsed else turn


def lapsed_offer(turn: Turn) -> Offer | None:
    """One that we made this week, since the patient last texted, and that we would still make today."""
    lapsed = turn.lapsed
    if not lapsed:
        return None
    terms = lapsed.goal.parts, lapsed.make_up_day
    return next((new for new in _possible_offers(turn) if (new.goal.parts, new.make_up_day) == terms), None)


def _possible_offers(turn: Turn) -> Iterator[Offer]:
    if goal := turn.goal:
        ways = (realism.challenge, realism.step_down, realism.step_up)
        yield from filter(None, [make_up_offer(turn), *(way(goal, turn.means) for way in ways)])
