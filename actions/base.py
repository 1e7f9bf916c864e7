"""Makes a Rasa SDK action of a plain function."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from bot.agent.turn import FORM_TOPICS, PHASE_SLOT, TURN_SLOT, Turn
from bot.coaching.vocabulary import Phase

Step = Callable[[Turn], Turn]
ACTIONS: list[Action] = []


class StepAction(Action):
    def __init__(self, step: Step) -> None:
        self._step = step

    def name(self) -> str:
        return f"action_{self._step.__name__}"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        before: Turn = tracker.get_slot(TURN_SLOT)
        if not before.heard and (hearing := tracker.latest_message.get("hearing")):
            before = replace(before, heard=hearing.texts)
        if (phase := tracker.get_slot(PHASE_SLOT)) != before.state.phase:
            before = before.with_state(phase=Phase(phase))
        turn = self._step(before)
        for line in turn.lines[len(before.lines) :]:
            dispatcher.utter_message(response=line.response, line=line)
        leaves_form = tracker.active_loop_name and turn.has_asked and turn.state.topic not in FORM_TOPICS
        return [SlotSet(TURN_SLOT, turn), *([ActiveLoop(None)] if leaves_form else [])]


def action(step: Step) -> Step:
    """Registers `step` as the action named `action_` and then the function's name."""
    ACTIONS.append(StepAction(step))
    return step
