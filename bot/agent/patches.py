"""Every change that we make to Rasa's own behaviour. A test fails if the code that they replace changes."""

from functools import cache, partial
from graphlib import TopologicalSorter
from typing import Any

from rasa.core.actions import action as rasa_actions
from rasa.core.processor import MessageProcessor

MOST_ACTIONS_IN_A_TURN = 40


def patch(processor: MessageProcessor) -> None:
    # It re-checks its own JSON schema on every call, which was most of a turn. Our actions send no JSON.
    rasa_actions.RemoteAction._validate_action_result = lambda self, result: True
    # It builds every default action afresh each time that it looks one up. They hold no state.
    rasa_actions.default_actions = cache(rasa_actions.default_actions)

    processor.graph_runner = OrderedGraphRunner(processor.graph_runner)
    processor._run_action = partial(_run_action, processor)
    processor.max_number_of_predictions = MOST_ACTIONS_IN_A_TURN
    processor.on_circuit_break = _fail_turn


class OrderedGraphRunner:
    """Rasa has dask plan the same small graph again for every prediction. This plans each one once."""

    def __init__(self, runner: Any) -> None:
        self._schema, self._nodes = runner._graph_schema, runner._instantiated_nodes
        self._order = cache(self._plan)

    def _plan(self, targets: tuple[str, ...]) -> list[tuple[str, list[str]]]:
        nodes = self._schema.minimal_graph_schema(list(targets)).nodes
        needs = {name: list(node.needs.values()) for name, node in nodes.items()}
        return [(name, needs[name]) for name in TopologicalSorter(needs).static_order() if name in needs]

    def run(self, inputs: dict[str, Any], targets: list[str]) -> dict[str, Any]:
        values = dict(inputs)
        for name, needs in self._order(tuple(targets)):
            _, values[name] = self._nodes[name](*((need, values[need]) for need in needs))
        return {target: values[target] for target in targets}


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
