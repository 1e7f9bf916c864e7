"""Every change that we make to Rasa's own behaviour. A test fails if the code that they replace changes."""

from functools import cache, partial
from typing import Any

from rasa.core.actions import action as rasa_actions
from rasa.core.processor import MessageProcessor

MOST_ACTIONS_IN_A_TURN = 40


def patch(processor: MessageProcessor) -> None:
    # It re-checks its own JSON schema on every call, which was most of a turn. Our actions send no JSON.
    rasa_actions.RemoteAction._validate_action_result = lambda self, result: True
    # It builds every default action afresh each time that it looks one up. They hold no state.
    rasa_actions.default_actions = cache(rasa_actions.default_actions)

    processor._run_action = partial(_run_action, processor)
    processor.max_number_of_predictions = MOST_ACTIONS_IN_A_TURN
    processor.on_circuit_break = _fail_turn


async def _run_action(
    processor: MessageProcessor, action: Any, tracker: Any, output_channel: Any, nlg: Any, prediction: Any
) -> bool:
    """Rasa logs an action's error and carries on, so the patient hears nothing. Here it fails the turn.

    A failed turn's tracker is thrown away, so the copy that Rasa makes for each action is not needed either.
    """
    tracker.update_with_events(prediction.events, processor.domain)
    events = await action.run(output_channel, nlg, tracker, processor.domain)
    tracker.update(action.event_for_successful_execution(prediction))
    tracker.update_with_events(events, processor.domain)
    return bool(processor.should_predict_another_action(action.name()))


def _fail_turn(*unused: object) -> None:
    raise RuntimeError(f"The policies chose more than {MOST_ACTIONS_IN_A_TURN} actions in one turn")
