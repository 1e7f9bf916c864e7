"""Whole labelled conversations, in the form that `nlu_data/README.md` describes."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from bot.coaching.vocabulary import Asked, Flag, Intent, Phase, Speaker
from bot.errors import UserError
from bot.language.conversation.relation import Relation
from bot.language.markup import parse_markup
from bot.language.reading import CoachAct, Message, Tag
from bot.paths import NLU_DATA
from bot.tables import Column, Row, read_datetimes, read_table

DIALOGUES = NLU_DATA / "dialogues"

_LABELS = ("phase", "reply_to", "relation", "act", "asks", "activation", "flag")
_COLUMNS = [
    *(Column(name) for name in ("id", "time", "speaker", "utterance")),
    *(Column(name, required=False) for name in _LABELS),
]

Value = TypeVar("Value")


@dataclass(frozen=True)
class Labelled:
    """One message and its labels. None is a label that was not given."""

    message: Message  # its text has no markup, and its `asks` is left for the reader to find
    tags: tuple[Tag, ...] = ()
    phase: Phase | None = None
    reply_to: str | None = None
    relation: Relation | None = None
    intent: Intent | None = None  # a patient's act
    act: CoachAct | None = None
    asks: Asked | None = None
    activation: int | None = None
    flag: Flag | None = None


Dialogue = tuple[Labelled, ...]


def dialogue_files(folder: Path = DIALOGUES) -> list[Path]:
    return sorted(path for path in folder.glob("[!.~]*") if path.suffix.lower() in (".csv", ".tsv", ".xlsx"))


def load_dialogues(folder: Path = DIALOGUES) -> list[Dialogue]:
    return [load_dialogue(path) for path in dialogue_files(folder)]


def load_dialogue(path: Path) -> Dialogue:
    # In the form with bars between cells, a quotation mark is an ordinary character.
    table = read_table(path, _COLUMNS, quoted=b"speaker|" not in path.read_bytes().lower())
    dialogue = []
    for row, time in zip(table, read_datetimes(table, "time"), strict=True):
        if time is None:
            raise row.error("the time is missing")
        try:
            dialogue.append(_labelled(row, time.replace(tzinfo=None)))
        except (ValueError, UserError) as error:
            raise row.error(str(error)) from None
    return tuple(dialogue)


def _labelled(row: Row, time: datetime) -> Labelled:
    def cell(column: str, kind: Callable[[str], Value]) -> Value | None:
        value = row[column].lower()
        return None if value in ("", "-") else kind(value)

    speaker = Speaker(row["speaker"].lower())
    text, tags = parse_markup(row["utterance"])
    return Labelled(
        Message(row["id"].lower(), speaker, text, time),
        tags,
        phase=cell("phase", Phase),
        reply_to=cell("reply_to", str),
        relation=cell("relation", Relation),
        intent=cell("act", Intent) if speaker is Speaker.PATIENT else None,
        act=cell("act", CoachAct) if speaker is Speaker.COACH else None,
        asks=cell("asks", Asked),
        activation=cell("activation", int),
        flag=cell("flag", Flag),
    )
