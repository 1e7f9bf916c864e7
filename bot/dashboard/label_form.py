"""The form on which one message's labels are corrected."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from bot.coaching.vocabulary import Flag, Phase
from bot.dashboard.visit import Visit
from bot.dashboard.wording import plain
from bot.errors import UserError
from bot.language.activation.labels import LEVEL_NAMES
from bot.language.conversation.relation import TO_OTHER_SPEAKER, TO_OWN_MESSAGE, UNLINKED, Relation
from bot.language.reading import Label, Status, Tag
from bot.research.labels import Kind, Labels, Text, word_spans

NONE = "none"
_LINK = "to:"  # before an id, which could itself be "none"

FLAGS = [(NONE, "No flag"), *((flag.value, plain(flag)) for flag in Flag)]


class Choices:
    """What the form offers for one text."""

    labels = tuple((label, plain(label)) for label in Label)
    statuses = tuple((status, plain(status)) for status in Status)
    levels = tuple((level, plain(word)) for level, word in LEVEL_NAMES.items())
    flags = FLAGS
    relations = tuple(
        (whose, title, [relation for relation in Relation if relation in group])
        for whose, title, group in (
            ("other", "To the other speaker", TO_OTHER_SPEAKER - UNLINKED),
            ("own", "To their own message", TO_OWN_MESSAGE - UNLINKED),
            ("any", "With any link, or none", UNLINKED),
        )
    )

    def __init__(self, text: Text) -> None:
        words = text.message.text
        spans = _taggable(words, text.labels.get(Kind.TAGS, ()))
        named = [f"{words[start:end]} ({number})" for number, (start, end) in enumerate(spans, 1)]
        self.starts = [(start, name) for (start, _), name in zip(spans, named, strict=True)]
        self.ends = [(end, name) for (_, end), name in zip(spans, named, strict=True)]
        self.link = self.link_to(text.labels[Kind.LINK]) if Kind.LINK in text.labels else None

    @staticmethod
    def link_to(antecedent: str | None) -> str:
        return NONE if antecedent is None else _LINK + antecedent


def _taggable(text: str, tags: Sequence[Tag]) -> list[tuple[int, int]]:
    """Its words, cut wherever a tag begins or ends, so that every tag can be saved as it stands."""
    spans = [*word_spans(text), *((tag.start, tag.end) for tag in tags)]
    edges = sorted({edge for span in spans for edge in span})
    starts, ends = {start for start, _ in spans}, {end for _, end in spans}
    return [(start, end) for start, end in pairwise(edges) if start in starts or end in ends]


def labels_given(visit: Visit) -> Labels:
    """A field that is absent or left empty is not labelled."""
    readers: dict[Kind, Callable[[str], Any]] = {
        Kind.PHASE: Phase,
        Kind.LINK: lambda typed: None if typed == NONE else typed.removeprefix(_LINK),
        Kind.RELATION: Relation,
        Kind.ACTIVATION: int,
        Kind.FLAG: lambda typed: None if typed == NONE else Flag(typed),
        Kind.TAGS: lambda rows: _tags(visit, int(rows)),
    }
    try:
        labels = {kind: read(visit.text(kind)) for kind, read in readers.items() if visit.text(kind)}
    except ValueError:
        raise UserError("Choose each label from its list.") from None
    if not labels:
        raise UserError("Choose a label first.")
    return labels


def _tags(visit: Visit, rows: int) -> tuple[Tag, ...]:
    tags = []
    for row in range(min(rows, len(visit.form))):
        label, status, start, end = (
            visit.text(f"{part}-{row}") for part in ("label", "status", "start", "end")
        )
        if not label:
            continue
        if not (start and end) or int(start) >= int(end):
            raise UserError("Choose the first and the last word of each tag, in that order.")
        tags.append(Tag(int(start), int(end), Label(label), Status(status)))
    return tuple(sorted(tags, key=lambda tag: tag.start))
