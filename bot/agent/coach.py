"""Runs one turn through the Rasa agent."""

import bot.agent.quiet  # noqa: F401, I001

import asyncio
import threading
from dataclasses import replace
from functools import cache

from rasa.core.channels import CollectingOutputChannel, UserMessage
from rasa.shared.core.events import BotUttered

from bot.agent.exchange import Coach, Labels, Outcome, Texts
from bot.agent.in_process import LocalActions, PhrasebookWording, ScratchTrackerStore
from bot.agent.patches import load_agent
from bot.agent.training import trained_model
from bot.agent.turn import NO_TEXTS, PHASE_SLOT, TURN_SLOT, Turn
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Cue
from bot.coaching.timers import is_due
from bot.coaching.vocabulary import Phase
from bot.language.conversation.model import load_conversation_model
from bot.language.reader import load_reader
from bot.sms.segments import count_segments, to_gsm7

MOST_SEGMENTS = 2


class RasaCoach(Coach):
    """Holds one turn at a time."""

    def __init__(self) -> None:
        self._store = ScratchTrackerStore(None)
        self._agent = load_agent(
            trained_model(),
            generator=PhrasebookWording(),
            tracker_store=self._store,
            action_endpoint=LocalActions(),
        )
        self._store.domain = self._agent.domain
        self._loop = asyncio.new_event_loop()
        self._one_at_a_time = threading.Lock()

    def respond(self, state: Coaching, situation: Situation, prompt: Texts | Cue) -> Outcome:
        cue, texts = (prompt, NO_TEXTS) if isinstance(prompt, Cue) else (None, prompt)
        if cue and not is_due(cue, state, situation):
            return Outcome(state)
        turn = Turn(state, situation, cue, texts, answering=state.question)
        with self._one_at_a_time:
            self._store.begin(turn)
            self._loop.run_until_complete(self._agent.processor.handle_message(_message(turn)))
            tracker = self._store.tracker
        said = [event for event in tracker.events if isinstance(event, BotUttered)]
        return _outcome(turn, tracker.get_slot(TURN_SLOT), Phase(tracker.get_slot(PHASE_SLOT)), _reply(said))


@cache
def load_coach() -> RasaCoach:
    load_reader()
    load_conversation_model()
    return RasaCoach()


def _message(turn: Turn) -> UserMessage:
    if turn.cue:
        parsed = {"text": "", "intent": {"name": "timer", "confidence": 1.0}, "entities": []}
        return UserMessage("", CollectingOutputChannel(), parse_data=parsed)
    # Rasa takes text that starts with a slash as a forced intent, which a patient's must never be.
    text = "".join(turn.words.split("/"))
    return UserMessage(text, CollectingOutputChannel(), metadata={TURN_SLOT: turn})


def _reply(said: list[BotUttered]) -> str | None:
    """One text. Optional lines are left out, the first first, until it fits."""
    lines = list(said)
    while True:
        text = to_gsm7(" ".join(line.text for line in lines))
        spare = next((index for index, line in enumerate(lines) if line.metadata["line"].is_optional), None)
        if spare is None or count_segments(text) <= MOST_SEGMENTS:
            return text or None
        del lines[spare]


def _outcome(before: Turn, turn: Turn, phase: Phase, reply: str | None) -> Outcome:
    today = turn.today
    unprompted = (today,) * (turn.state.unprompted.count(today) + bool(turn.cue and reply))
    talked_at = turn.situation.now if reply or turn.heard else turn.state.talked_at
    # An answer belongs to its question's phase, and any other text to the phase that it opens.
    heard_in = before.state.phase if turn.answering else phase
    return Outcome(
        replace(turn.state, phase=phase, unprompted=unprompted, talked_at=talked_at),
        reply,
        turn.has_asked,
        turn.effects,
        tuple(
            Labels(text.id, heard_in, text.reply_to, text.relation.value, text.reading.tags)
            for text in turn.heard
        ),
    )
