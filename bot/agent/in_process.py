"""What Rasa would reach over HTTP or a database, kept in this process: actions, wording and the tracker."""

import importlib
import pkgutil
from typing import Any

from rasa.core.nlg import NaturalLanguageGenerator
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.constants import ACTION_LISTEN_NAME, REQUESTED_SLOT
from rasa.shared.core.events import ActionExecuted, ActiveLoop, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import ActionExecutor

import actions
from actions.base import ACTIONS
from bot.agent.turn import FORM, FORM_TOPICS, PHASE_SLOT, TURN_SLOT, Line, Turn
from bot.phrasebook import say


class LocalActions(EndpointConfig):
    __hash__ = object.__hash__

    def __init__(self) -> None:
        super().__init__()
        self._executor = ActionExecutor()
        for module in pkgutil.iter_modules(actions.__path__):
            importlib.import_module(f"actions.{module.name}")
        for action in ACTIONS:
            self._executor.register_action(action)

    async def request(self, *, json: dict[str, Any], **unused: Any) -> Any:
        return await self._executor.run(json)


class PhrasebookWording(NaturalLanguageGenerator):
    async def generate(
        self,
        utter_action: str,
        tracker: DialogueStateTracker,
        output_channel: str,
        *,
        line: Line,
        **unused: Any,
    ) -> dict[str, Any]:
        programme = tracker.get_slot(TURN_SLOT).situation.programme
        return {"text": say(utter_action, programme, line.variant, **line.values)}


class ScratchTrackerStore(TrackerStore):
    """Holds one turn's tracker, rebuilt from our own state.

    Rasa replays a tracker's whole history at every step, so keeping its events would make each turn
    slower than the last.
    """

    tracker: DialogueStateTracker

    def begin(self, turn: Turn) -> None:
        events = [SlotSet(TURN_SLOT, turn), SlotSet(PHASE_SLOT, turn.state.phase.value)]
        if turn.state.topic in FORM_TOPICS:
            events += [ActiveLoop(FORM), SlotSet(REQUESTED_SLOT, FORM_TOPICS[turn.state.topic])]
        events.append(ActionExecuted(ACTION_LISTEN_NAME))
        self.tracker = DialogueStateTracker.from_events("patient", events, self.domain.slots)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker:
        return self.tracker

    async def save(self, tracker: DialogueStateTracker) -> None:
        self.tracker = tracker
