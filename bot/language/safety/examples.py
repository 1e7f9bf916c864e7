"""Labelled texts, for training the triage and for measuring it."""

from collections.abc import Iterable
from dataclasses import dataclass

import yaml

from bot.coaching.vocabulary import Intent, Speaker
from bot.language.dialogues import Dialogue, Labelled
from bot.language.safety.signals import Signal
from bot.paths import NLU_DATA

EXAMPLES = NLU_DATA / "safety" / "examples"


@dataclass(frozen=True)
class Example:
    text: str
    signals: frozenset[Signal]


def load_examples() -> list[Example]:
    return [
        Example(text, frozenset(map(Signal, group["signals"])))
        for path in sorted(EXAMPLES.glob("*.yml"))
        for group in yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for text in group["texts"].splitlines()
    ]


def examples_in(dialogues: Iterable[Dialogue]) -> list[Example]:
    turns = (turn for dialogue in dialogues for turn in dialogue)
    return [Example(t.message.text, _signals(t)) for t in turns if t.message.speaker is Speaker.PATIENT]


def _signals(turn: Labelled) -> frozenset[Signal]:
    if turn.intent is Intent.ASK_PERSON:
        return frozenset({Signal.PERSON})
    return frozenset({Signal(turn.flag.value)} if turn.flag else ())
