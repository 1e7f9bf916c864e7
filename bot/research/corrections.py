"""People's labels. Each is audited; the caller checks that they may see the conversation."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from sqlalchemy import insert, select

from bot.coaching.vocabulary import Speaker
from bot.errors import UserError
from bot.language.activation.labels import LEVEL_NAMES
from bot.language.reading import Tag
from bot.research.conversations import ByMessage, Source, load
from bot.research.labels import Kind, Labels, Text, allowed_relations
from bot.research.rating import set_level
from bot.research.stamps import note_new_labels
from bot.service.context import Transaction
from bot.store.patients import lock_patient
from bot.store.tables import conversations, corrections
from bot.store.upsert import upsert


def source_of_patient(tx: Transaction, patient_id: int) -> Source:
    """Adds the patient's conversation to those under study, if it is not among them."""
    lock_patient(tx.conn, patient_id)
    found = tx.conn.scalar(select(conversations.c.id).where(conversations.c.patient_id == patient_id))
    add = insert(conversations).values(patient_id=patient_id, added_at=tx.now)
    return Source(found or tx.conn.execute(add).inserted_primary_key[0], patient_id)


def correct(tx: Transaction, by: int, source: Source, labels: ByMessage) -> None:
    """Replaces that person's own earlier labels, and no one else's. It opens and closes no safety alert."""
    patient = lock_patient(tx.conn, source.patient_id) if source.patient_id else None
    stored = load(tx.conn, source)
    earlier: dict[str, Text] = {}
    for text in stored.with_labels(stored.by_person.get(by, {})):
        if text.message.id in labels:
            _check(text, labels[text.message.id], earlier)
        earlier[text.message.id] = text
    if labels.keys() - earlier.keys():
        raise UserError("That message is not in this conversation.")

    made = {"conversation_id": source.id, "staff_id": by, "made_at": tx.now}
    rows = [
        made | {"message": message, "kind": kind, "value": value}
        for message, given in labels.items()
        for kind, value in given.items()
    ]
    note_new_labels(tx.conn, source)
    upsert(tx.conn, corrections, rows)
    for message, given in labels.items():
        if patient and Kind.ACTIVATION in given:
            set_level(tx, patient.id, int(message), given[Kind.ACTIVATION])
    kinds = ", ".join(sorted({kind for given in labels.values() for kind in given}))
    detail = f"{kinds} of message {', '.join(labels)} in conversation {source.id}"
    tx.audit(by, "corrected labels", source.patient_id, detail)


def _check(text: Text, labels: Labels, earlier: Mapping[str, Text]) -> None:
    message = text.message
    if message.speaker is Speaker.COACH and labels.keys() & {Kind.ACTIVATION, Kind.FLAG}:
        raise UserError("Only a patient's text has an activation or a flag.")
    if labels.get(Kind.ACTIVATION, 0) not in LEVEL_NAMES:
        raise UserError("An activation is negative, neutral or positive.")
    _check_tags(labels.get(Kind.TAGS, ()), message.text)
    antecedent = labels.get(Kind.LINK)
    if antecedent is not None and antecedent not in earlier:
        raise UserError("A message can only reply to an earlier one.")
    if Kind.LINK in labels and Kind.RELATION in labels:
        allowed = allowed_relations(
            message.speaker, earlier[antecedent].message.speaker if antecedent else None
        )
        if labels[Kind.RELATION] not in allowed:
            names = ", ".join(relation.replace("_", " ") for relation in allowed)
            raise UserError(f"With that link, the relation of message {message.id} must be one of: {names}.")


def _check_tags(tags: Sequence[Tag], text: str) -> None:
    spans = sorted((tag.start, tag.end) for tag in tags)
    if not all(0 <= start < end <= len(text) for start, end in spans):
        raise UserError("A tag must mark words of its message.")
    if any(start < end for (_, end), (start, _) in pairwise(spans)):
        raise UserError("Two tags cannot mark the same word.")
