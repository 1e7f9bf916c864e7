"""The reader as a Rasa NLU component."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message as RasaMessage
from rasa.shared.nlu.training_data.training_data import TrainingData

from bot.agent.turn import TURN_SLOT, Hearing, Turn
from bot.coaching.goal import Unit
from bot.coaching.state import Coaching, Topic
from bot.coaching.vocabulary import Asked, Intent, Speaker
from bot.coaching.weeks import is_week_over
from bot.language.conversation.live import Heard, follow
from bot.language.conversation.model import load_conversation_model
from bot.language.reader import load_reader
from bot.language.reading import Context, Message

_KINDS = [DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR]


@DefaultV1Recipe.register(_KINDS, is_trainable=True)
class SmartReader(GraphComponent):
    """Gives a message its intent and SMART entities, and the full reading as `hearing`.

    Its heads are kept in Stridecoach's model cache, not in Rasa's archive, because triage and `annotate`
    must load them without Rasa.
    """

    def __init__(self, resource: Resource) -> None:
        self._resource = resource

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> SmartReader:
        return cls(resource)

    def train(self, training_data: TrainingData) -> Resource:
        load_reader()
        load_conversation_model()
        return self._resource

    def process(self, messages: list[RasaMessage]) -> list[RasaMessage]:
        for message in messages:
            turn = (message.get("metadata") or {}).get(TURN_SLOT)
            texts = (
                turn.texts.new
                if turn
                else (Message("0", Speaker.PATIENT, message.get("text"), datetime.now()),)
            )
            heard = _hear(turn) if turn else follow((), texts, Context(texts[0].time.date()))
            reading = heard[-1].reading
            intent = reading.intents[0] if reading.intents else Intent.NONSENSE
            message.set("intent", {"name": intent.value, "confidence": reading.certainty}, add_to_output=True)
            message.set("entities", _entities(texts[-1].text, heard[-1]), add_to_output=True)
            message.set("hearing", Hearing(heard), add_to_output=True)
        return messages


def _hear(turn: Turn) -> tuple[Heard, ...]:
    state = turn.state
    offered = turn.open_offer.goal if turn.open_offer else None
    goal = next((goal for goal in (state.goal, offered, state.last_goal) if goal and goal.has_amount), None)
    unit = goal.first.unit if goal else None
    amount = goal.first.amounts[unit] if goal and unit else None
    if state.topic is Topic.AMOUNT and state.goal and state.goal.first.needs_minutes:
        unit, amount = Unit.MINUTES, None
    context = Context(turn.today, asked=_asked(state, turn), unit=unit, amount=amount)
    return follow(turn.texts.recent, turn.texts.new, context)


def _asked(state: Coaching, turn: Turn) -> Asked | None:
    """Between weeks a patient may well answer the question that they know is coming."""
    is_between_weeks = state.is_onboarded and is_week_over(state, turn.today)
    return state.asks or (Asked.GOAL if is_between_weeks else None)


def _entities(text: str, heard: Heard) -> list[dict[str, Any]]:
    return [
        {
            "entity": tag.label.value,
            "status": tag.status.value,
            "start": tag.start,
            "end": tag.end,
            "value": text[tag.start : tag.end],
        }
        for tag in heard.reading.tags
    ]
