"""Whole labelled conversations, in the form that `nlu_data/README.md` describes."""

import csv
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from bot.coaching.vocabulary import Asked, Flag, Intent, Phase, Speaker
from bot.errors import UserError
from bot.language.markup import parse_markup
from bot.language.reading import CoachAct, Message, Tag
from bot.paths import NLU_DATA

DIALOGUES = NLU_DATA / "dialogues"

Value = TypeVar("Value")


@dataclass(frozen=True)
class Labelled:
    """One message and its labels. None is a label that was not given."""

    message: Message  # its text has no markup, and its `asks` is left for the reader to find
    tags: tuple[Tag, ...] = ()
    phase: Phase | None = None
    reply_to: str | None = None
    relation: str | None = None
    intent: Intent | None = None  # a patient's act
    act: CoachAct | None = None
    asks: Asked | None = None
    activation: int | None = None
    flag: Flag | None = None


Dialogue = tuple[Labelled, ...]


def dialogue_files(folder: Path = DIALOGUES) -> list[Path]:
    return sorted(folder.glob("*.csv"))


def load_dialogues(folder: Path = DIALOGUES) -> list[Dialogue]:
    return [load_dialogue(path) for path in dialogue_files(folder)]


def load_dialogue(path: Path) -> Dialogue:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="|", quoting=csv.QUOTE_NONE, restval=""))
    dialogue = []
    for number, row in enumerate(rows, start=2):
        try:
            dialogue.append(_labelled(row))
        except (ValueError, UserError) as error:
            raise UserError(f"{path.name}, row {number}: {error}") from None
    return tuple(dialogue)


def _labelled(row: Mapping[str, str]) -> Labelled:
    def cell(column: str, kind: Callable[[str], Value]) -> Value | None:
        value = row.get(column, "").strip().lower()
        return None if value in ("", "-") else kind(value)

    speaker = Speaker(row["speaker"].strip().lower())
    text, tags = parse_markup(row["utterance"])
    return Labelled(
        Message(row["id"].strip().lower(), speaker, text, datetime.fromisoformat(row["time"].strip())),
        tags,
        phase=cell("phase", Phase),
        reply_to=cell("reply_to", str),
        relation=cell("relation", str),
        intent=cell("act", Intent) if speaker is Speaker.PATIENT else None,
        act=cell("act", CoachAct) if speaker is Speaker.COACH else None,
        asks=cell("asks", Asked),
        activation=cell("activation", int),
        flag=cell("flag", Flag),
    )
