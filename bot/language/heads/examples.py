"""The labelled texts of `nlu_data/`, in one form whichever folder they come from."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from bot.coaching.vocabulary import Asked, Barrier, Intent, Speaker
from bot.errors import UserError
from bot.language.dialogues import Dialogue, Labelled
from bot.language.markup import parse_markup
from bot.language.reading import CoachAct, Tag
from bot.paths import NLU_DATA

TEXTS = NLU_DATA / "texts"
COACH_TEXTS = NLU_DATA / "coach"

# What people add to an answer, or send in place of one, whatever was asked.
_ASIDES = frozenset(Intent) - {
    Intent.STATE_GOAL,
    Intent.SAME_GOAL,
    Intent.AFFIRM,
    Intent.DENY,
    Intent.NO_BARRIER,
    Intent.STATE_PLAN,
    Intent.VAGUE_GOAL,
}
_OPENERS = (Intent.AFFIRM, Intent.DENY, Intent.GREET, Intent.THANK)
_LONGEST_JOINED = 60  # characters in each half


@dataclass(frozen=True)
class Example:
    text: str
    tags: tuple[Tag, ...]
    speaker: Speaker
    asked: Asked | None = None
    intent: Intent | None = None
    barrier: Barrier | None = None
    act: CoachAct | None = None
    asks: Asked | None = None
    topic: str | None = None  # of a coach's single sentence: a slot's label, or "realism"


@dataclass(frozen=True)
class Joined:
    """Two examples sent as one text, from which the heads learn to read one clause at a time."""

    first: Example
    second: Example
    gap: str

    @property
    def text(self) -> str:
        return self.first.text + self.gap + self.second.text

    @property
    def whole(self) -> Example:
        shift = len(self.first.text + self.gap)
        moved = (replace(tag, start=tag.start + shift, end=tag.end + shift) for tag in self.second.tags)
        return Example(self.text, (*self.first.tags, *moved), Speaker.PATIENT, self.first.asked)


def load_texts() -> list[Example]:
    examples: list[Example] = []
    for path in sorted([*TEXTS.glob("*.yml"), *COACH_TEXTS.glob("*.yml")]):
        try:
            examples += _in_file(path)
        except (yaml.YAMLError, ValueError, KeyError, UserError) as error:
            raise UserError(f"{path.name} cannot be read: {error}") from None
    return examples


def _in_file(path: Path) -> Iterator[Example]:
    document = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    for block in document.get("nlu", []):
        about = block.get("metadata", {})
        asked, barrier = _optional(Asked, about, "asked"), _optional(Barrier, about, "barrier")
        for text, tags in _lines(block):
            yield Example(text, tags, Speaker.PATIENT, asked, Intent(block["intent"]), barrier)
    for block in document.get("coach", []):
        act, asks = _optional(CoachAct, block, "act"), _optional(Asked, block, "asks")
        for text, tags in _lines(block):
            yield Example(text, tags, Speaker.COACH, act=act, asks=asks, topic=block.get("topic"))


def _optional(kind: type, block: Mapping[str, Any], key: str) -> Any:
    return kind(block[key]) if key in block else None


def _lines(block: Mapping[str, Any]) -> Iterator[tuple[str, tuple[Tag, ...]]]:
    return (parse_markup(line.removeprefix("- ")) for line in block["examples"].splitlines() if line.strip())


def from_dialogues(dialogues: Iterable[Dialogue]) -> Iterator[Example]:
    for dialogue in dialogues:
        asked: dict[str | None, Asked | None] = {}
        for row in dialogue:
            is_coach = row.message.speaker is Speaker.COACH
            asked[row.message.id] = row.asks if is_coach else asked.get(row.reply_to)
            yield _example(row, None if is_coach else asked[row.message.id])


def _example(row: Labelled, asked: Asked | None) -> Example:
    text, speaker = row.message.text, row.message.speaker
    return Example(text, row.tags, speaker, asked, row.intent, act=row.act, asks=row.asks)


def with_questions_varied(examples: Iterable[Example], chance: random.Random) -> Iterator[Example]:
    """Patients ignore the open question, so the heads must not lean on it where the words are enough."""
    for example in examples:
        is_free = example.intent in _ASIDES or len(example.text.split()) > 4
        if example.intent and is_free and chance.random() < (0.15 if example.asked else 0.5):
            example = replace(example, asked=chance.choice([None, Asked.GOAL, *Asked]))
        yield example


def joined_pairs(examples: Sequence[Example], count: int, chance: random.Random) -> Iterator[Joined]:
    short = [example for example in examples if example.intent and 0 < len(example.text) <= _LONGEST_JOINED]
    asides = [example for example in short if example.intent in _ASIDES - {Intent.NONSENSE}]
    openers = [example for example in short if example.intent in _OPENERS and len(example.text) < 14]
    goals = [example for example in short if example.intent is Intent.STATE_GOAL]
    for _ in range(count):
        main, gap = chance.choice(chance.choice([short, goals])), chance.choice([". ", ". ", ", ", "! ", " "])
        if chance.random() < 0.5:
            opener = chance.choice(chance.choice([openers, asides]))
            yield Joined(replace(opener, asked=main.asked), main, gap)
        else:
            yield Joined(main, replace(chance.choice(asides), asked=main.asked), gap)
