"""Labelled transcripts as files: GATE inline XML, or a table like those in `nlu_data/dialogues/`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from bot.coaching.vocabulary import Flag, Phase, Speaker
from bot.errors import UserError
from bot.language.activation.labels import LEVEL_NAMES
from bot.language.conversation.relation import Relation
from bot.language.conversation.transcript import COLUMNS, messages_in
from bot.language.markup import parse_markup, with_markup
from bot.language.reading import Message
from bot.research.gate import read_gate
from bot.research.labels import Conversation, Kind, Text
from bot.research.matching import joined
from bot.tables import Column, DateOrder, Row, csv_lines, heading_key, read_table
from bot.tables.sheets import load

HEADINGS = {
    Kind.PHASE: "phase",
    Kind.LINK: "reply_to",
    Kind.RELATION: "relation",
    Kind.ACTIVATION: "activation",
    Kind.FLAG: "flag",
}
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xml")
# An empty cell was not labelled, but beside one of these it means "no link" or "no flag".
_GOES_WITH = {Kind.LINK: "relation", Kind.FLAG: "activation"}
_CHOICES: Mapping[Kind, Iterable[Any]] = {Kind.PHASE: Phase, Kind.RELATION: Relation, Kind.FLAG: Flag}


def read_conversations(paths: Iterable[Path], order: DateOrder | None = None) -> list[Conversation]:
    """From files and folders of files."""
    files = [file for path in paths for file in _files_in(path)]
    return joined((str(file), read_conversation(file, str(file), order)) for file in files)


def read_conversation(source: Path | bytes, name: str, order: DateOrder | None = None) -> Conversation:
    content = load(source, name)
    if name.lower().endswith(".xml"):
        return read_gate(content, name, order)
    columns = [*COLUMNS, *(Column(heading, required=False) for heading in HEADINGS.values())]
    # In the form with bars between cells, a quotation mark is an ordinary character.
    table = read_table(content, columns, name=name, quoted=b"|speaker|" not in content.lower())
    texts: dict[str, Text] = {}
    for row, message in messages_in(table, order):
        texts[message.id] = _text(row, message, texts)
    if any(text.labels[Kind.TAGS] for text in texts.values()):
        return list(texts.values())
    return [
        Text(t.message, {k: v for k, v in t.labels.items() if k is not Kind.TAGS}) for t in texts.values()
    ]


def table_lines(conversation: Conversation) -> Iterator[str]:
    """The CSV that `read_conversation` and `train --data` read."""
    rows = (
        (
            text.message.id,
            f"{text.message.time:%Y-%m-%d %H:%M:%S}",
            str(text.message.speaker),
            *(text.labels.get(kind) for kind in HEADINGS),
            with_markup(text.message.text, text.labels.get(Kind.TAGS, ())),
        )
        for text in conversation
    )
    return csv_lines(("id", "time", "speaker", *HEADINGS.values(), "utterance"), rows)


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = sorted(file for file in path.glob("[!.~]*") if file.suffix.lower() in _SUFFIXES)
    if not files:
        raise UserError(f"{path}: holds no {', '.join(_SUFFIXES)} file.")
    return files


def _text(row: Row, message: Message, earlier: Mapping[str, Text]) -> Text:
    try:
        words, tags = parse_markup(message.text)
    except UserError as error:
        raise row.error(str(error)) from None
    labels: dict[Kind, Any] = {Kind.TAGS: tags}
    for kind, heading in HEADINGS.items():
        if kind in (Kind.ACTIVATION, Kind.FLAG) and message.speaker is Speaker.COACH:
            continue
        if row[heading].lower() not in ("", "-", "none"):
            labels[kind] = _value(row, kind, earlier)
        elif kind in _GOES_WITH and heading in row.cells and (row[heading] or row[_GOES_WITH[kind]]):
            labels[kind] = None
    return Text(replace(message, text=words), labels)


def _value(row: Row, kind: Kind, earlier: Mapping[str, Text]) -> Any:
    cell = row[HEADINGS[kind]]
    if kind is Kind.LINK:
        whole = cell.removesuffix(".0")  # pandas saves a column with gaps as 1.0, 2.0
        for key in (cell, whole, f"{whole}.0"):
            if key in earlier:
                return key
        raise row.error(f"reply_to is '{cell[:40]}', which is not the id of an earlier message.")
    if kind is Kind.ACTIVATION:
        for level, word in LEVEL_NAMES.items():
            if cell.lower().replace("−", "-") in (word, str(level), f"{level:+}"):
                return level
        raise row.error(f"the activation is '{cell[:40]}', but must be -1, 0 or 1.")
    for choice in _CHOICES[kind]:
        if heading_key(choice) == heading_key(cell):
            return choice
    raise row.error(f"the {kind} is '{cell[:40]}', but must be one of {', '.join(_CHOICES[kind])}.")
