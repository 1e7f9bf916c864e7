"""Every change that we make to Rasa's own behaviour. A test fails if the code that they replace changes."""

from functools import cache, partial
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from rasa.core.actions import action as rasa_actions
from rasa.core.agent import Agent
from rasa.core.policies.policy import Policy, PolicyPrediction
from rasa.core.processor import MessageProcessor
from rasa.engine.storage.storage import ModelMetadata
from rasa.shared.core.events import Event

MOST_ACTIONS_IN_A_TURN = 40

_read_metadata = ModelMetadata.from_dict


def load_agent(model: Path, **parts: Any) -> Agent:
    # Loading a model imports the classes that trained it, and they import TensorFlow.
    ModelMetadata.from_dict = lambda saved: _read_metadata(saved | {"train_schema": {"nodes": {}}})
    try:
        agent = Agent.load(model, **parts)
    finally:
        ModelMetadata.from_dict = _read_metadata
    _patch(agent.processor)
    return agent


def _patch(processor: MessageProcessor) -> None:
    # It re-checks its own JSON schema on every call, which was most of a turn. Our actions send no JSON.
    rasa_actions.RemoteAction._validate_action_result = lambda self, result: True
    rasa_actions.RemoteAction._action_call_format = _action_call
    # It builds every default action afresh each time that it looks one up. They hold no state.
    rasa_actions.default_actions = cache(rasa_actions.default_actions)
    # It walks the whole tree of event classes for each event that an action returns.
    Event.resolve_by_type = staticmethod(cache(Event.resolve_by_type))
    # It builds an empty domain for each text, only to warn of an intent that ours lacks. A test checks that.
    processor._check_for_unseen_features = lambda parse_data: None

    processor.graph_runner = OrderedGraphRunner(processor.graph_runner)
    processor._run_action = partial(_run_action, processor)
    processor.max_number_of_predictions = MOST_ACTIONS_IN_A_TURN
    processor.on_circuit_break = _fail_turn


class OrderedGraphRunner:
    """Rasa has dask plan the same small graph again for every prediction. This plans each one once.

    Rasa also asks every policy at every step. This asks none that is sure to be outranked.
    """

    def __init__(self, runner: Any) -> None:
        self._schema, self._nodes = runner._graph_schema, runner._instantiated_nodes
        self._order = cache(self._plan)
        parts = {name: node._component for name, node in self._nodes.items()}
        self._priorities = {name: part.priority for name, part in parts.items() if isinstance(part, Policy)}

    def _plan(self, targets: tuple[str, ...]) -> list[tuple[str, list[str]]]:
        nodes = self._schema.minimal_graph_schema(list(targets)).nodes
        needs = {name: list(nodes[name].needs.values()) for name in self._schema.nodes if name in nodes}
        return [(name, needs[name]) for name in TopologicalSorter(needs).static_order() if name in needs]

    def run(self, inputs: dict[str, Any], targets: list[str]) -> dict[str, Any]:
        values, to_beat = dict(inputs), 0
        for name, needs in self._order(tuple(targets)):
            if self._priorities.get(name, to_beat) < to_beat:
                values[name] = None
                continue
            _, values[name] = self._nodes[name](*((need, values[need]) for need in needs))
            if name in self._priorities and _loses_only_on_priority(values[name]):
                to_beat = self._priorities[name]
        return {target: values[target] for target in targets}


def _loses_only_on_priority(prediction: PolicyPrediction) -> bool:
    return bool(prediction.is_no_user_prediction and prediction.max_confidence == 1)


def _action_call(action: Any, tracker: Any, domain: Any) -> dict[str, Any]:
    """Rasa copies every event for each action, to post to its server. Ours read only the present state."""
    state = {
        "sender_id": tracker.sender_id,
        "slots": tracker.current_slot_values(),
        "latest_message": tracker.latest_message.parse_data,
        "latest_action_name": tracker.latest_action_name,
        "active_loop": {"name": tracker.active_loop_name} if tracker.active_loop else {},
    }
    return {"next_action": action.name(), "sender_id": tracker.sender_id, "tracker": state}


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
