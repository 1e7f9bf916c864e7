"""Stored conversations, a patient's or an uploaded one, with each layer of their labels."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from sqlalchemy import func, intersect, select, type_coerce
from sqlalchemy.engine import Connection, Row

from bot.clock import to_local
from bot.coaching.vocabulary import Speaker
from bot.language.conversation.relation import Relation
from bot.language.reading import Message
from bot.research.labels import SHAPES, Conversation, Kind, Labels, Text
from bot.store.columns import SealedOrLost
from bot.store.tables import activations, conversations, corrections, guesses, messages, patients
from bot.store.words import Author, Progress

_NEVER_ARRIVED = (Progress.QUEUED, Progress.FAILED, Progress.CANCELLED, Progress.EXPIRED)
# Whoever holds a tracker link can attach an account to the patient, so it is never studied or exported.
_LINK_SECRET = re.compile(r"(?<=/link/)[\w-]+")
_SOURCES = select(conversations.c.id, conversations.c.patient_id).order_by(conversations.c.id)

ByMessage = Mapping[str, Labels]


@dataclass(frozen=True)
class Source:
    id: int | None  # None for a patient whose texts no one has begun to label
    patient_id: int | None


@dataclass(frozen=True)
class Stored:
    source: Source
    guessed: Conversation  # with the models' labels alone
    certainty: Mapping[tuple[str, Kind], float]
    by_person: Mapping[int, ByMessage]
    corrected: ByMessage  # the latest correction of each label, whoever made it

    def with_labels(self, labels: ByMessage) -> Conversation:
        return [text.with_labels(labels.get(text.message.id, {})) for text in self.guessed]

    @property
    def standing(self) -> Conversation:
        return self.with_labels(self.corrected)

    def labelled_by(self, staff_id: int) -> Conversation:
        """With that person's labels and no others."""
        theirs = self.by_person.get(staff_id, {})
        return [Text(text.message, theirs.get(text.message.id, {})) for text in self.guessed]


def every_source(conn: Connection) -> list[Source]:
    """Each enrolled patient, then each transcript."""
    of_patients = (
        select(conversations.c.id, patients.c.id)
        .select_from(patients.outerjoin(conversations))
        .where(patients.c.enrolled_at.isnot(None))
        .order_by(patients.c.id)
    )
    uploaded = _SOURCES.where(conversations.c.patient_id.is_(None))
    return [Source(*row) for query in (of_patients, uploaded) for row in conn.execute(query)]


def corrected_sources(conn: Connection) -> list[Source]:
    query = _SOURCES.where(conversations.c.id.in_(select(corrections.c.conversation_id)))
    return [Source(*row) for row in conn.execute(query)]


def labellers(conn: Connection, sources: Sequence[Source]) -> list[int]:
    """The staff who have labelled any of these, the busiest first."""
    staff_id = corrections.c.staff_id
    query = select(staff_id).where(corrections.c.conversation_id.in_([source.id for source in sources]))
    return list(conn.scalars(query.group_by(staff_id).order_by(func.count().desc(), staff_id)))


def pairs_of(conn: Connection, sources: Sequence[Source], first: int, second: int) -> list[tuple[Text, Text]]:
    """Every message of the conversations that both have worked on, with each one's own labels."""
    theirs = (select(corrections.c.conversation_id).filter_by(staff_id=who) for who in (first, second))
    shared = set(conn.scalars(intersect(*theirs)))
    loaded = (load(conn, source) for source in sources if source.id in shared)
    return [
        pair for one in loaded for pair in zip(one.labelled_by(first), one.labelled_by(second), strict=True)
    ]


def load(conn: Connection, source: Source) -> Stored:
    found: dict[str, dict[Kind, Any]] = defaultdict(dict)
    certainty = {}
    for row in conn.execute(select(guesses).where(guesses.c.conversation_id == source.id)):
        found[row.message][row.kind] = label_in(row)
        if row.certainty is not None:
            certainty[row.message, row.kind] = row.certainty

    by_person: dict[int, dict[str, dict[Kind, Any]]] = {}
    corrected: dict[str, dict[Kind, Any]] = {}
    made = select(corrections).where(corrections.c.conversation_id == source.id)
    for row in conn.execute(made.order_by(corrections.c.made_at, corrections.c.staff_id)):
        for labels in (by_person.setdefault(row.staff_id, {}), corrected):
            labels.setdefault(row.message, {})[row.kind] = label_in(row)

    texts = _live(conn, source.patient_id) if source.patient_id else _uploaded(conn, source)
    guessed = [Text(text.message, {**found[text.message.id], **text.labels}) for text in texts]
    return Stored(source, guessed, certainty, by_person, corrected)


def label_in(row: Row) -> Any:
    return msgspec.convert(row.value, SHAPES[row.kind])


def _uploaded(conn: Connection, source: Source) -> list[Text]:
    transcript = conn.scalar(select(conversations.c.transcript).where(conversations.c.id == source.id))
    return [Text(message) for message in transcript or ()]


def _live(conn: Connection, patient_id: int) -> Iterator[Text]:
    """With the labels that the live coach acted on."""
    zone = conn.scalar(select(patients.c.timezone).where(patients.c.id == patient_id))
    row = messages.c
    rows: Sequence[Row] = conn.execute(
        select(row.id, row.author, row.asks, row.phase, row.tags, row.reply_to, row.relation, row.triage)
        .add_columns(func.coalesce(row.sent_at, row.created_at).label("at"), activations.c.model_level)
        .add_columns(type_coerce(row.body, SealedOrLost()).label("body"))
        .select_from(messages.outerjoin(activations, activations.c.message_id == row.id))
        .where(row.patient_id == patient_id, row.progress.notin_(_NEVER_ARRIVED))
        .order_by(row.id)
    ).all()
    ids = {row.id for row in rows}
    for row in rows:
        speaker = Speaker.PATIENT if row.author is Author.PATIENT else Speaker.COACH
        known = {
            Kind.TAGS: row.tags,
            Kind.PHASE: row.phase,
            Kind.LINK: str(row.reply_to) if row.reply_to in ids else None,
            Kind.RELATION: Relation(row.relation) if row.relation else None,
            Kind.ACTIVATION: row.model_level,
        }
        labels = {kind: value for kind, value in known.items() if value is not None}
        if speaker is Speaker.PATIENT:
            labels[Kind.FLAG] = row.triage.flag if row.triage else None
        words = _LINK_SECRET.sub(lambda secret: "x" * len(secret[0]), row.body or "")  # tags stay in place
        yield Text(Message(str(row.id), speaker, words, to_local(row.at, zone), row.asks), labels)
