"""The Rasa policy that reads the table of moves."""

from typing import Any

from rasa.core.policies.policy import Policy, PolicyPrediction, confidence_scores_for
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from bot.agent.turn import FORM, PHASE_SLOT, TURN_SLOT, Turn
from bot.coaching.vocabulary import Phase
from policies.moves import MOVES
from policies.phases import can_follow


@DefaultV1Recipe.register(
    [DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT], is_trainable=False
)
class StagePhasePolicy(Policy):
    """Coaches through the two stages and ten stage-phases of Gupta et al. (2020)."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        # Inside a form RulePolicy wins unless another policy outranks it and also claims not to be
        # answering the user, as `predict_action_probabilities` does.
        return {"priority": 7}

    def train(self, training_trackers: list[Any], domain: Domain, **kwargs: Any) -> Resource:
        return self._resource

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        turn: Turn | None = tracker.get_slot(TURN_SLOT)
        if turn is None or (turn.is_over and tracker.latest_action_name == tracker.active_loop_name == FORM):
            return self._prediction(self._default_predictions(domain))  # RulePolicy waits for the answer
        phase = Phase(tracker.get_slot(PHASE_SLOT))
        action, next_phase = next_move(turn, phase, _actions_this_turn(tracker))
        events = [SlotSet(PHASE_SLOT, next_phase.value)] if next_phase is not phase else []
        return self._prediction(
            confidence_scores_for(action, 1.0, domain), events, is_no_user_prediction=True
        )


def next_move(turn: Turn, phase: Phase, made: set[str]) -> tuple[str, Phase]:
    for move in () if turn.is_over else MOVES:
        if move.action not in made and move.when(turn):
            leads_to = move.to[not phase.is_goal_setting] if move.to else phase
            if can_follow(phase, leads_to):
                return move.action, leads_to
    return ACTION_LISTEN_NAME, phase


def _actions_this_turn(tracker: DialogueStateTracker) -> set[str]:
    made = set()
    for event in reversed(tracker.events):
        if isinstance(event, UserUttered):
            break
        if isinstance(event, ActionExecuted):
            made.add(event.action_name)
    return made
