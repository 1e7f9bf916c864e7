"""Texts labelled with their activation."""

from collections.abc import Iterable
from dataclasses import dataclass

import yaml

from bot.coaching.vocabulary import Asked, Intent, Speaker
from bot.language.activation.labels import LEVELS, Move
from bot.language.dialogues import Dialogue
from bot.language.heads.examples import load_texts
from bot.paths import NLU_DATA

DATA = NLU_DATA / "activation"
FEWEST_WORDS = 4  # a shorter text, such as "5000 steps", owes its intent to the question that it answers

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
            *(Intent.ASK_IDENTITY, Intent.ASK_METHOD, Intent.ASK_OTHER),
        ),
        Move.COURTESY: (None,),
    },
    1: {
        Move.SUCCESS: (Intent.REPORT_DONE, Intent.FEEL_BETTER),
        Move.CONFIDENCE: (Intent.CHAT, Intent.THANK, Intent.NO_BARRIER),
        Move.PLAN: (None,),
    },
}

# The intents that settle a text's level by themselves.
_LEVEL_OF = {
    **dict.fromkeys((Intent.REPORT_MISSED, Intent.STATE_BARRIER), -1),
    **dict.fromkeys(
        (Intent.THANK, Intent.SAME_GOAL, Intent.CHAT, Intent.ASK_PROGRESS, Intent.TRACKER_TROUBLE), 0
    ),
    **dict.fromkeys((Intent.REPORT_DONE, Intent.STATE_PLAN, Intent.WANT_MORE), 1),
}


@dataclass(frozen=True)
class Example:
    text: str
    level: int
    move: Move | None = None  # a coach's correction gives none

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise ValueError(f"Activation is -1, 0 or 1, not {self.level}.")


def load_examples() -> list[Example]:
    return [
        Example(text, group["level"], Move(group["move"]))
        for group in yaml.load((DATA / "texts.yml").read_bytes(), yaml.CSafeLoader)
        for text in group["texts"].splitlines()
    ]


def single_texts() -> list[Example]:
    """The reader's texts, then our own. A barrier named when the coach asks for one is only an answer."""
    borrowed = [
        Example(text.text, _LEVEL_OF[text.intent], _move(_LEVEL_OF[text.intent], text.intent))
        for text in load_texts()
        if text.intent in _LEVEL_OF
        and len(text.text.split()) >= FEWEST_WORDS
        and (text.intent is not Intent.STATE_BARRIER or text.asked in (None, Asked.PROGRESS))
    ]
    return borrowed + load_examples()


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
