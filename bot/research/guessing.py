"""Automatic labels for a whole conversation, for people to correct: Gupta's semi-automatic annotation."""

from dataclasses import dataclass
from typing import Any

from bot.coaching.vocabulary import Speaker
from bot.language.conversation.annotate import Annotation, annotate
from bot.research.labels import Conversation, Kind, Labels, allowed_relations


@dataclass(frozen=True)
class Guess:
    message: str
    kind: Kind
    value: Any
    certainty: float | None


def guess(conversation: Conversation) -> list[Guess]:
    """A label that the live coach gave is kept, and is as doubtful as the models are sure of another."""
    annotations = annotate([text.message for text in conversation])
    speakers = {text.message.id: text.message.speaker for text in conversation}
    found = []
    for text, annotation in zip(conversation, annotations, strict=True):
        labels = labels_in(annotation)
        certainties = {"tags": annotation.reading.tag_certainty, **annotation.certainty}
        kept = {**labels, **text.labels}
        allowed = allowed_relations(text.message.speaker, speakers.get(kept[Kind.LINK]))
        for kind, value in kept.items():
            certainty = certainties.get(kind)
            if certainty is not None and value != labels[kind]:
                certainty = 1 - certainty
            if kind is Kind.RELATION and value not in allowed:
                value, certainty = allowed[-1], 0.0
            found.append(Guess(text.message.id, kind, value, certainty))
    return found


def labels_in(annotation: Annotation) -> Labels:
    labels: dict[Kind, Any] = {
        Kind.TAGS: annotation.reading.tags,
        Kind.PHASE: annotation.phase,
        Kind.LINK: annotation.reply_to,
        Kind.RELATION: annotation.relation,
    }
    if annotation.message.speaker is Speaker.PATIENT:
        labels[Kind.FLAG] = annotation.flag
    if annotation.activation is not None:
        labels[Kind.ACTIVATION] = annotation.activation
    return labels
