"""Stored conversations, a patient's or an uploaded one, with each layer of their labels."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
from sqlalchemy import bindparam, exists, func, select, type_coerce
from sqlalchemy.engine import Connection, Row
from sqlalchemy.sql import Select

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
_GUESSES = select(guesses).where(guesses.c.conversation_id == bindparam("conversation"))
_CORRECTIONS = (
    select(corrections)
    .where(corrections.c.conversation_id == bindparam("conversation"))
    .order_by(corrections.c.made_at, corrections.c.staff_id)
)
_ZONE = select(patients.c.timezone).where(patients.c.id == bindparam("patient"))
_row = messages.c
_LIVE = (
    select(_row.id, _row.author, _row.asks, _row.phase, _row.tags, _row.reply_to, _row.relation, _row.triage)
    .add_columns(func.coalesce(_row.sent_at, _row.created_at), activations.c.model_level)
    .add_columns(type_coerce(_row.body, SealedOrLost()))
    .select_from(messages.outerjoin(activations, activations.c.message_id == _row.id))
    .where(_row.patient_id == bindparam("patient"), _row.progress.notin_(_NEVER_ARRIVED))
    .order_by(_row.id)
)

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

    def pairs(self, first: int, second: int) -> Iterator[tuple[Text, Text]]:
        """Every message, with each one's own labels."""
        return zip(self.labelled_by(first), self.labelled_by(second), strict=True)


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


def labellers(conn: Connection, among: Select = _SOURCES) -> list[int]:
    """The staff who have labelled any conversation that `among` selects, the busiest first."""
    staff_id = corrections.c.staff_id
    query = select(staff_id).where(corrections.c.conversation_id.in_(select(among.subquery().c.id)))
    return list(conn.scalars(query.group_by(staff_id).order_by(func.count().desc(), staff_id)))


def labelled_by_all(conn: Connection, people: Iterable[int], among: Select = _SOURCES) -> list[Source]:
    has_labels = exists().where(corrections.c.conversation_id == conversations.c.id)
    query = among.where(*(has_labels.where(corrections.c.staff_id == staff_id) for staff_id in people))
    return [Source(row.id, row.patient_id) for row in conn.execute(query)]


def load(conn: Connection, source: Source) -> Stored:
    found: dict[str, dict[Kind, Any]] = defaultdict(dict)
    certainty = {}
    for row in conn.execute(_GUESSES, {"conversation": source.id}).all():
        found[row.message][row.kind] = label_in(row)
        if row.certainty is not None:
            certainty[row.message, row.kind] = row.certainty

    by_person: dict[int, dict[str, dict[Kind, Any]]] = {}
    corrected: dict[str, dict[Kind, Any]] = {}
    for row in conn.execute(_CORRECTIONS, {"conversation": source.id}).all():
        message, kind, label = row.message, row.kind, label_in(row)
        for labels in (by_person.setdefault(row.staff_id, {}), corrected):
            labels.setdefault(message, {})[kind] = label

    texts = _live(conn, source.patient_id) if source.patient_id else _uploaded(conn, source)
    guessed = [Text(message, {**found[message.id], **labels}) for message, labels in texts]
    return Stored(source, guessed, certainty, by_person, corrected)


def label_in(row: Row) -> Any:
    return msgspec.convert(row.value, SHAPES[row.kind])


def _uploaded(conn: Connection, source: Source) -> Iterator[tuple[Message, Labels]]:
    transcript = conn.scalar(select(conversations.c.transcript).where(conversations.c.id == source.id))
    return ((message, {}) for message in transcript or ())


def _live(conn: Connection, patient_id: int) -> Iterator[tuple[Message, Labels]]:
    """With the labels that the live coach acted on."""
    zone = conn.scalar(_ZONE, {"patient": patient_id})
    rows = conn.execute(_LIVE, {"patient": patient_id}).all()
    ids = {row[0] for row in rows}
    for key, author, asks, phase, tags, reply_to, relation, triage, at, level, body in rows:
        speaker = Speaker.PATIENT if author is Author.PATIENT else Speaker.COACH
        known = {
            Kind.TAGS: tags,
            Kind.PHASE: phase,
            Kind.LINK: str(reply_to) if reply_to in ids else None,
            Kind.RELATION: Relation(relation) if relation else None,
            Kind.ACTIVATION: level,
        }
        labels = {kind: value for kind, value in known.items() if value is not None}
        if speaker is Speaker.PATIENT:
            labels[Kind.FLAG] = triage.flag if triage else None
        yield Message(str(key), speaker, _without_secrets(body or ""), to_local(at, zone), asks), labels


def _without_secrets(words: str) -> str:
    """As long as before, so that tags stay in place."""
    return _LINK_SECRET.sub(lambda secret: "x" * len(secret[0]), words) if "/link/" in words else words
