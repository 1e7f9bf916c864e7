"""A conversation with its labels, whether they came from a file, a model or a person."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.coaching.vocabulary import Flag, Phase, Speaker, Word
from bot.language.conversation.relation import TO_OTHER_SPEAKER, TO_OWN_MESSAGE, UNLINKED, Relation
from bot.language.reading import Label, Message, Tag

Value = TypeVar("Value")

# "5,000", "2.5" and "don't" are one word each.
_WORD = re.compile(r"\d+(?:[.,:]\d+)+\w*|\w+(?:['’]\w+)*")


class Kind(Word):
    """What can be labelled in a message."""

    TAGS = "tags"
    PHASE = "phase"
    LINK = "link"
    RELATION = "relation"
    ACTIVATION = "activation"
    FLAG = "flag"


SHAPES: Mapping[Kind, Any] = {
    Kind.TAGS: tuple[Tag, ...],
    Kind.PHASE: Phase,
    Kind.LINK: str | None,  # the antecedent's id
    Kind.RELATION: Relation,
    Kind.ACTIVATION: int,
    Kind.FLAG: Flag | None,
}

# A kind that is absent was not labelled, which differs from being labelled "no link" or "no flag".
Labels = Mapping[Kind, Any]


class Attribute(Word):
    """The SMART attributes that Gupta et al. (2020) annotate. The time frame is always a week."""

    SPECIFICITY = "specificity"
    MEASURABILITY = "measurability"
    ATTAINABILITY = "attainability"
    REALISM = "realism"

    @staticmethod
    def of(label: Label) -> "Attribute":
        if label in (Label.ACTIVITY, Label.TIME, Label.LOCATION):
            return Attribute.SPECIFICITY
        return Attribute.ATTAINABILITY if label is Label.SCORE else Attribute.MEASURABILITY


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    name: Attribute | Label


@dataclass(frozen=True)
class Text:
    message: Message
    labels: Labels = field(default_factory=dict)
    valueless: tuple[Mark, ...] = ()  # words that ask for a slot or judge realism, which only GATE files mark

    def with_labels(self, labels: Labels) -> "Text":
        return Text(self.message, {**self.labels, **labels}, self.valueless) if labels else self

    def marks(self) -> Iterator[Mark]:
        """Each tag under both its slot label and its attribute."""
        yield from self.valueless
        for tag in self.labels.get(Kind.TAGS, ()):
            yield Mark(tag.start, tag.end, tag.label)
            yield Mark(tag.start, tag.end, Attribute.of(tag.label))

    def pieces(self) -> list[tuple[str, Tag | None]]:
        return in_pieces(self.message.text, ((t.start, t.end, t) for t in self.labels.get(Kind.TAGS, ())))


Conversation = Sequence[Text]


def word_spans(text: str) -> list[tuple[int, int]]:
    return [word.span() for word in _WORD.finditer(text)]


def in_pieces(text: str, spans: Iterable[tuple[int, int, Value]]) -> list[tuple[str, Value | None]]:
    """The whole text in runs, each with what marks it, if anything."""
    runs: list[tuple[str, Value | None]] = []
    position = 0
    for start, end, mark in sorted(spans, key=lambda span: span[:2]):
        if end > position:
            runs += [(text[position:start], None), (text[max(start, position) : end], mark)]
            position = end
    return [run for run in (*runs, (text[position:], None)) if run[0]]


def allowed_relations(speaker: Speaker, antecedent_speaker: Speaker | None) -> list[Relation]:
    """In Xue's order, so `other` is the last."""
    if antecedent_speaker is None:
        allowed = UNLINKED
    else:
        allowed = TO_OWN_MESSAGE if antecedent_speaker is speaker else TO_OTHER_SPEAKER
    return [relation for relation in Relation if relation in allowed]
