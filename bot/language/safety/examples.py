"""Labelled texts, for training the triage and for measuring it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import yaml

from bot.coaching.vocabulary import Intent, Speaker
from bot.language.dialogues import Dialogue, Labelled
from bot.language.safety.signals import Signal
from bot.paths import NLU_DATA

EXAMPLES = NLU_DATA / "safety" / "examples"
REPLIES = NLU_DATA / "safety" / "replies"
CHECKS = NLU_DATA / "safety" / "checks.yml"


@dataclass(frozen=True)
class Example:
    text: str
    signals: frozenset[Signal]
    is_correction: bool = field(default=False, kw_only=True)  # always learnt, however needless it seems


@dataclass(frozen=True)
class Reply(Example):
    after: str  # the coach's text


def load_examples() -> list[Example]:
    return [
        Example(text, frozenset(map(Signal, group["signals"])), is_correction=path.stem == "corrections")
        for path in sorted(EXAMPLES.glob("*.yml"))
        for group in yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for text in group["texts"].splitlines()
    ]


def load_replies() -> list[Reply]:
    return [
        Reply(text, frozenset(() if label == "none" else {Signal(label)}), entry["coach"])
        for path in sorted(REPLIES.glob("*.yml"))
        for entry in yaml.load(path.read_bytes(), yaml.CBaseLoader)
        for label, texts in entry.items()
        if label != "coach"
        for text in texts.splitlines()
    ]


def load_checks() -> list[Example]:
    """Texts that no model is trained on, so that one model can be compared with another."""
    groups = yaml.load(CHECKS.read_bytes(), yaml.CSafeLoader)
    return [
        Example(text, frozenset(signal for signal in Signal if signal == group))
        for group, texts in groups.items()
        for text in texts
    ]


def examples_in(dialogues: Iterable[Dialogue]) -> list[Example]:
    turns = (turn for dialogue in dialogues for turn in dialogue)
    return [Example(t.message.text, _signals(t)) for t in turns if t.message.speaker is Speaker.PATIENT]


def _signals(turn: Labelled) -> frozenset[Signal]:
    if turn.intent is Intent.ASK_PERSON:
        return frozenset({Signal.PERSON})
    return frozenset({Signal(turn.flag.value)} if turn.flag else ())
