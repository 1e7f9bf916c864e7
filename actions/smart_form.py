"""The SMART form: its slots, its three questions, and the recap that follows it."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions.base import ACTIONS, action
from actions.questions import ask
from bot.agent.turn import FORM, TURN_SLOT, Turn
from bot.coaching import weeks
from bot.coaching.effects import Concern, TellCoach, WeekClosed
from bot.coaching.goal import Goal
from bot.coaching.phrases import amounts_phrase, goal_phrase
from bot.coaching.realism import is_over_ceiling, step_down, step_up
from bot.coaching.state import Mark, Offer, Topic

MOST_TIMES_ASKED = 2


def form_slots(turn: Turn) -> dict[str, object]:
    """The goal as the form sees it. The form asks for the first required slot that is None."""
    goal, before = turn.goal or Goal(), turn.answering
    is_worn_out = before and before.topic is Topic.CONFIDENCE and before.times >= MOST_TIMES_ASKED
    can_do_without = turn.state.is_agreed or turn.state.has(Mark.CONFIDENCE_SKIPPED) or is_worn_out
    return {
        "amount": [amounts_phrase(part) for part in goal.parts] if goal.has_amount else None,
        "days": [part.days or part.day_count or part.day_kind or part.per for part in goal.parts]
        if goal.has_days
        else None,
        "confidence": "not given" if goal.confidence is None and can_do_without else goal.confidence,
        "activity": goal.first.activity,
        "time": goal.first.time,
        "location": goal.first.location,
        "repetition": goal.first.repetition,
    }


class ValidateSmartForm(Action):
    """Fills the slots only from the goal, so nothing reaches them that `take_goal` did not accept."""

    def name(self) -> str:
        return f"validate_{FORM}"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        slots = form_slots(tracker.get_slot(TURN_SLOT))
        return [SlotSet(name, value) for name, value in slots.items()]


ACTIONS.append(ValidateSmartForm())


@action
def ask_amount(turn: Turn) -> Turn:
    if turn.goal:
        return ask(turn, Topic.AMOUNT)
    other = _after_last_week(turn) or (
        turn.answering.offer if turn.answering and turn.answering.topic is Topic.GOAL else None
    )
    is_new = other and not (turn.answering and turn.answering.offer == other)
    return ask(turn.cause(other) if other and is_new else turn, Topic.GOAL, offer=other)


def _after_last_week(turn: Turn) -> Offer | None:
    """A little more after a goal that was met, a little less after one that was mostly missed."""
    result = next((effect for effect in turn.effects if isinstance(effect, WeekClosed)), None)
    last = turn.state.last_goal
    if not result or not last or result.was_met is None or len(last.parts) > 1:
        return None
    if result.was_met:
        is_left_easy = turn.state.week and turn.state.week.number <= turn.state.easy_until_week
        return None if is_left_easy else step_up(last, turn.means)
    lower = step_down(last, turn.means) if result.days_met * 2 < max(result.days_needed, 1) else None
    return lower if lower and lower.goal.first.amounts != last.first.amounts else None


@action
def ask_days(turn: Turn) -> Turn:
    return ask(turn, Topic.DAYS)


@action
def ask_confidence(turn: Turn) -> Turn:
    return ask(turn, Topic.CONFIDENCE)


@action
def recap(turn: Turn) -> Turn:
    goal, state = turn.goal, turn.state
    if not goal:
        return turn
    response = "utter_recap_change" if state.is_agreed else "utter_recap"
    turn = turn.at(weeks.agreed(state, goal, turn.situation.now)).say(
        response, goal=goal_phrase(goal, in_full=True)
    )
    if is_over_ceiling(goal, turn.means):
        turn = turn.cause(TellCoach(Concern.OVER_CEILING))
    if state.was_offered_reminders or state.reminder_at or state.is_agreed or turn.cue or turn.texts.flags:
        return turn.end() if state.is_agreed else turn.say("utter_good_luck", is_optional=True).end()
    return ask(turn.with_state(was_offered_reminders=True), Topic.REMINDER)
