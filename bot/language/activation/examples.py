"""Texts labelled with their activation."""

from collections.abc import Iterable
from dataclasses import dataclass

import yaml

from bot.coaching.vocabulary import Intent, Speaker
from bot.language.activation.labels import LEVELS, Move
from bot.language.dialogues import Dialogue, load_dialogues
from bot.paths import NLU_DATA

DATA = NLU_DATA / "activation"

# The move that a dialogue's level and intent amount to. `None` stands for every other intent.
_MOVES: dict[int, dict[Move, tuple[Intent | None, ...]]] = {
    -1: {
        Move.SHORTFALL: (Intent.REPORT_MISSED,),
        Move.STUCK: (Intent.STATE_BARRIER, Intent.FEEL_UNWELL, Intent.TRACKER_TROUBLE, Intent.PAUSE),
        Move.DISCOURAGEMENT: (None,),
    },
    0: {
        Move.GOAL_VALUE: (
            *(Intent.STATE_GOAL, Intent.SAME_GOAL, Intent.VAGUE_GOAL, Intent.STATE_PLAN),
            *(Intent.WANT_MORE, Intent.WANT_LESS),
        ),
        Move.CIRCUMSTANCE: (
            *(Intent.STATE_BARRIER, Intent.REPORT_MISSED, Intent.TRACKER_TROUBLE, Intent.DISPUTE_COUNT),
            *(Intent.FEEL_UNWELL, Intent.FEEL_BETTER),
        ),
        Move.INFORMATION: (
            *(Intent.CHAT, Intent.REPORT_DONE, Intent.ASK_GOAL, Intent.ASK_PROGRESS, Intent.ASK_WEEK),
            *(Intent.ASK_IDENTITY, Intent.ASK_METHOD, Intent.ASK_OTHER, Intent.NO_BARRIER),
        ),
        Move.COURTESY: (None,),
    },
    1: {
        Move.SUCCESS: (Intent.REPORT_DONE, Intent.FEEL_BETTER),
        Move.CONFIDENCE: (Intent.CHAT, Intent.THANK, Intent.NO_BARRIER),
        Move.PLAN: (None,),
    },
}


@dataclass(frozen=True)
class Example:
    text: str
    level: int
    move: Move | None = None  # a coach's correction gives none
    weight: int = 1  # how many texts it counts for

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise ValueError(f"Activation is -1, 0 or 1, not {self.level}.")


def own_examples() -> list[Example]:
    return [*load_examples(), *examples_in(load_dialogues())]


def load_examples() -> list[Example]:
    """Each file is named for the move that its texts make."""
    return [
        Example(text, group["level"], Move(file.stem))
        for file in sorted((DATA / "texts").glob("*.yml"))
        for group in yaml.load(file.read_bytes(), yaml.CSafeLoader)
        for text in group["texts"].splitlines()
    ]


def examples_in(dialogues: Iterable[Dialogue]) -> list[Example]:
    return [
        Example(turn.message.text, turn.activation, _move(turn.activation, turn.intent))
        for dialogue in dialogues
        for turn in dialogue
        if turn.message.speaker is Speaker.PATIENT and turn.activation is not None
    ]


def _move(level: int, intent: Intent | None) -> Move | None:
    if intent is None or level not in _MOVES:
        return None
    return next(move for move, intents in _MOVES[level].items() if intent in intents or None in intents)
