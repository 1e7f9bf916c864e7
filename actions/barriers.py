"""What gets in the way: the patient's own idea first, then ours, and the plan is kept for next time."""

from dataclasses import replace
from textwrap import shorten

from actions.base import action
from actions.negotiation import offer_less
from actions.questions import ask
from bot.agent.turn import Turn
from bot.coaching.effects import BarrierMet
from bot.coaching.state import Mark, Topic
from bot.coaching.vocabulary import Barrier, Intent
from bot.phrasebook import say

LONGEST_PLAN = 100  # characters, so that it can be quoted within two segments


@action
def ask_barrier(turn: Turn) -> Turn:
    """Low confidence calls for problem-solving, never for a higher number."""
    return ask(turn.mark(Mark.WORRY_RAISED).say("utter_thanks_for_honesty", is_optional=True), Topic.BARRIER)


@action
def ask_what_happened(turn: Turn) -> Turn:
    return ask(turn.say("utter_missed_is_okay"), Topic.BARRIER)


@action
def ask_own_idea(turn: Turn) -> Turn:
    barrier = turn.latest("barrier") or Barrier.OTHER
    turn = turn.mark(Mark.WORRY_RAISED).cause(BarrierMet(barrier))
    if turn.says(Intent.STATE_PLAN):
        return _keep(turn, barrier, turn.words)
    if not turn.texts.flags:
        turn = turn.say(f"utter_barrier_{barrier}", is_optional=True)
    return ask(turn, Topic.OWN_IDEA, barrier=barrier)


@action
def offer_another_way(turn: Turn) -> Turn:
    """Asking for their own idea would be asking them to try harder. Under a hold we name no new exercise."""
    barrier = turn.latest("barrier")
    turn = turn.mark(Mark.WORRY_RAISED).cause(BarrierMet(barrier)).say(f"utter_barrier_{barrier}")
    if turn.situation.hold:
        return offer_less(turn)
    turn = turn.say("utter_ideas", ideas=_ideas(turn, barrier))
    turn = turn if turn.is_choosing_another_way else replace(turn, answering=None)  # so it is no repeat
    return ask(turn, Topic.CHANGE if turn.has_amount else Topic.GOAL, barrier=barrier)


@action
def offer_ideas(turn: Turn) -> Turn:
    barrier = _barrier(turn)
    return ask(turn.say("utter_ideas", ideas=_ideas(turn, barrier)), Topic.OUR_IDEAS, barrier=barrier)


@action
def keep_plan(turn: Turn) -> Turn:
    barrier = _barrier(turn)
    if not turn.intents <= {Intent.AFFIRM, Intent.THANK, Intent.SAME_GOAL}:
        return _keep(turn, barrier, turn.words)
    if turn.is_open(Topic.OUR_IDEAS):
        return _keep(turn, barrier, _ideas(turn, barrier))
    return turn.close_question().say("utter_plan_again")


@action
def accept_no_barrier(turn: Turn) -> Turn:
    turn = turn.close_question()
    return turn.say("utter_okay") if turn.state.is_agreed and not turn.lines else turn


def _ideas(turn: Turn, barrier: Barrier) -> str:
    return say(f"utter_ideas_{barrier}", turn.situation.programme)


def _barrier(turn: Turn) -> Barrier:
    return (turn.state.question.barrier if turn.state.question else None) or Barrier.OTHER


def _keep(turn: Turn, barrier: Barrier, plan: str) -> Turn:
    # The newest plan goes last, where a check-in looks for one to recall.
    plans = {kind: old for kind, old in turn.state.plans.items() if kind is not barrier}
    if barrier is not Barrier.OTHER:
        plans[barrier] = shorten(plan, LONGEST_PLAN, placeholder="...").rstrip(".!")
    return turn.with_state(plans=plans).close_question().say("utter_plan_kept")
