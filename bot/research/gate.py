"""Reads GATE's inline XML: a transcript as running text, with its annotations as elements in it.

05/06/19 10:37 Coach: <goal_setting gate:gateId="5" phase="goal_identification">Hello</goal_setting>
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.parsers import expat

from bot.coaching.vocabulary import Phase
from bot.errors import UserError
from bot.language.conversation.transcript import messages_in
from bot.language.reading import Label, Message, Status, Tag
from bot.research.labels import Attribute, Conversation, Kind, Mark, Text
from bot.tables import DateOrder, Row, Table, heading_key

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_HEADING = re.compile(
    r"^[ \t]*(?P<time>\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4},?[ T]+\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)"
    r"[^\S\n]+(?P<speaker>[^:\n]{1,40}):[ \t]*",
    re.MULTILINE | re.IGNORECASE,
)
_STAGES = {"goalsetting": "gs", "goalaction": "gi", "goalimplementation": "gi"}
_PHASES = {(phase[:2], heading_key(phase[3:])): phase for phase in Phase}
_SLOTS = {
    ("spectype", "activity"): Label.ACTIVITY,
    ("spectype", "time"): Label.TIME,
    ("spectype", "location"): Label.LOCATION,
    ("quantitytype", "number"): Label.AMOUNT,
    ("quantitytype", "amount"): Label.AMOUNT,
    ("quantitytype", "distance"): Label.DISTANCE,
    ("quantitytype", "duration"): Label.DURATION,
    ("days", "name"): Label.DAYS_NAME,
    ("days", "number"): Label.DAYS_NUMBER,
    ("measuretype", "repetition"): Label.REPETITION,
    ("infotype", "score"): Label.SCORE,
}


@dataclass(frozen=True)
class _Element:
    name: str
    features: Mapping[str, str]
    line: int
    start: int  # in the text without its elements
    end: int


def read_gate(content: bytes, name: str, order: DateOrder | None = None) -> Conversation:
    text, elements = _parse(content, name)
    headings = list(_HEADING.finditer(text))
    if not headings:
        raise UserError(
            f"{name}: holds no message. Save it from GATE as inline XML, with each message starting a line "
            "like '2027-01-31 09:30 Coach: '."
        )
    rows, bodies, line, position = [], {}, 1, 0
    for heading, end in zip(headings, [*(after.start() for after in headings[1:]), len(text)], strict=True):
        line += text.count("\n", position, heading.start())
        position = heading.start()
        rows.append(Row(name, line, {**heading.groupdict(), "utterance": text[heading.end() : end].rstrip()}))
        bodies[line] = heading.end(), end
    table = Table(name, {"time": "time"}, rows)

    marks = [element for element in elements if element.name in list(Attribute)]
    openings = [element for element in elements if element.name in _STAGES]
    texts, phase = [], None
    for row, message in messages_in(table, order):
        start, end = bodies[row.number]
        start_of_line = text.rfind("\n", 0, start) + 1
        # Only the message that opens a phase is annotated, and the phase runs until another opens.
        for element in openings:
            if element.start < end and start_of_line < max(element.end, element.start + 1):
                phase = _phase(element, name)
        labelled = _tagged(message, start, marks) if marks else Text(message)
        texts.append(labelled.with_labels({Kind.PHASE: phase} if phase else {}))
    return texts


def _parse(content: bytes, name: str) -> tuple[str, list[_Element]]:
    pieces: list[str] = []
    length = 0
    opened: list[tuple[dict[str, str], int, int]] = []
    elements: list[_Element] = []
    parser = expat.ParserCreate()  # without namespaces, as GATE does not declare its prefix

    def add_text(piece: str) -> None:
        nonlocal length
        pieces.append(piece)
        length += len(piece)

    def open_element(_tag: str, features: dict[str, str]) -> None:
        keyed = {heading_key(key): heading_key(value) for key, value in features.items()}
        opened.append((keyed, parser.CurrentLineNumber, length))

    parser.CharacterDataHandler = add_text
    parser.StartElementHandler = open_element
    parser.EndElementHandler = lambda tag: elements.append(_Element(heading_key(tag), *opened.pop(), length))
    try:
        # GATE writes no root. Inside ours a DOCTYPE is an error, so no entity can be defined or fetched.
        parser.Parse(f"<root>{_DECLARATION.sub('', content.decode('utf-8-sig'))}</root>", True)
    except UnicodeDecodeError as error:
        raise UserError(f"{name}: is not UTF-8 text. Save it from GATE as UTF-8.") from error
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise UserError(f"{name}, line {error.lineno}: is not inline XML ({cause}).") from error
    if any(element.name == "textwithnodes" for element in elements):
        raise UserError(f"{name}: is GATE's stand-off XML. Save it from GATE as inline XML.")
    return "".join(pieces), sorted(elements, key=lambda element: element.start)


def _phase(element: _Element, name: str) -> Phase:
    stage, written = _STAGES[element.name], element.features.get("phase", "")
    if phase := _PHASES.get((stage, written.removeprefix("goal"))):
        return phase
    known = ", ".join(phase[3:] for phase in Phase if phase.startswith(stage))
    raise UserError(f"{name}, line {element.line}: '{written[:40]}' is not a phase of that stage ({known}).")


def _tagged(message: Message, offset: int, elements: Sequence[_Element]) -> Text:
    tags, valueless = [], []
    for element in elements:
        start, end = max(element.start - offset, 0), min(element.end - offset, len(message.text))
        if start >= end:
            continue
        features = element.features
        label = next((_SLOTS[feature] for feature in features.items() if feature in _SLOTS), None)
        if label is None or any(value.startswith("intent") for value in features.values()):
            valueless.append(Mark(start, end, Attribute(element.name)))
            continue
        statuses = (features.get("status"), features.get("stage"), Status.CURRENT)
        tags.append(Tag(start, end, label, Status(next(s for s in statuses if s in list(Status)))))
    return Text(message, {Kind.TAGS: tuple(tags)}, tuple(valueless))
