"""Bringing conversations into the Research area: a human coach's transcript, or a patient's own texts."""

from collections.abc import Sequence

from sqlalchemy import delete, insert, select

from bot.errors import UserError
from bot.research.conversations import Source, load
from bot.research.corrections import correct, source_of_patient
from bot.research.guessing import Guess, guess
from bot.research.labels import Conversation, Text
from bot.research.stamps import note_new_labels
from bot.service.context import Service, Transaction
from bot.store.tables import conversations, guesses, transcript_readers
from bot.store.upsert import upsert

# A year of coaching is about 1,000 messages.
MAX_MESSAGES = 2_000
MAX_CHARACTERS = 300_000
MAX_ID_LENGTH = 64


def upload(service: Service, by: int, name: str, conversation: Conversation) -> Source:
    """Labels it automatically. Labels that the file came with are kept as the uploader's own."""
    transcript = tuple(text.message for text in conversation)
    if len(transcript) > MAX_MESSAGES or sum(len(message.text) for message in transcript) > MAX_CHARACTERS:
        raise UserError(
            f"{name}: is over the limit of {MAX_MESSAGES:,} messages or {MAX_CHARACTERS:,} characters."
        )
    if any(len(message.id) > MAX_ID_LENGTH for message in transcript):
        raise UserError(f"{name}: has an id of more than {MAX_ID_LENGTH} characters.")
    found = guess([Text(message) for message in transcript])  # before the write, which must be brief
    digest = f"{by} {transcript}"
    with service.writing() as tx:
        same = tx.conn.scalar(select(conversations.c.id).where(conversations.c.digest == digest))
        add = insert(conversations).values(added_at=tx.now, name=name, transcript=transcript, digest=digest)
        source = Source(same or tx.conn.execute(add).inserted_primary_key[0], None)
        tx.audit(by, "uploaded transcript", detail=f"conversation {source.id}")
        _add_reader(tx, source, by)
        _store(tx, source, found)
        if given := {text.message.id: text.labels for text in conversation if text.labels}:
            correct(tx, by, source, given)
    return source


def label_patient(service: Service, by: int, patient_id: int) -> Source:
    """Labels the patient's latest texts, those that came since the last time among them."""
    with service.reading() as tx:
        texts = load(tx.conn, Source(None, patient_id)).guessed[-MAX_MESSAGES:]
    if not texts:
        raise UserError("This patient has no texts yet.")
    found = guess(texts)
    with service.writing() as tx:
        source = source_of_patient(tx, patient_id)
        _store(tx, source, found)
        tx.audit(by, "labelled conversation", patient_id)
    return source


def share(tx: Transaction, by: int, source: Source, staff_id: int) -> None:
    _add_reader(tx, source, staff_id)
    tx.audit(by, "shared transcript", detail=f"conversation {source.id} with staff {staff_id}")


def remove(tx: Transaction, by: int, source: Source) -> None:
    """Deletes a transcript and everyone's labels of it."""
    tx.conn.execute(delete(conversations).where(conversations.c.id == source.id))
    tx.audit(by, "deleted transcript", detail=f"conversation {source.id}")


def _add_reader(tx: Transaction, source: Source, staff_id: int) -> None:
    reader = {"conversation_id": source.id, "staff_id": staff_id}
    if not tx.conn.execute(select(transcript_readers).filter_by(**reader)).first():
        tx.conn.execute(insert(transcript_readers), reader)


def _store(tx: Transaction, source: Source, found: Sequence[Guess]) -> None:
    note_new_labels(tx.conn, source)
    upsert(tx.conn, guesses, [{"conversation_id": source.id, **vars(one)} for one in found])
