"""Activation, and the labels that are studied and corrected."""

from typing import Any

from sqlalchemy import Column, Float, ForeignKey, Index, Integer, String, Table

from bot.language.activation.labels import Interaction
from bot.language.reading import Message
from bot.research.labels import Kind
from bot.store.columns import BigId, Choice, Digest, Json, Moment, Sealed, metadata
from bot.store.tables.patients import patient_id

activations = Table(
    "activations",
    metadata,
    Column("message_id", BigId, ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True),
    patient_id(nullable=False),
    Column("texted_at", Moment, nullable=False),
    Column("level", Integer, nullable=False),  # the latest correction, or else the model's
    # What the model found.
    Column("model_level", Integer, nullable=False),
    Column("interaction", Choice(Interaction), nullable=False),
    Column("certainty", Float, nullable=False),
    Column("reason", Sealed(), nullable=False),
    Column("spans", Json(tuple[tuple[int, int], ...]), nullable=False),
    Index("ix_activations_of_patient", "patient_id", "texted_at"),
)

# While a patient has a row here, `is_losing_heart` is set.
low_spells = Table(
    "low_spells",
    metadata,
    patient_id(primary_key=True),
    Column("ends_at", Moment, nullable=False, index=True),
)

# A patient's conversation that someone has begun to label, or else an uploaded transcript.
conversations = Table(
    "conversations",
    metadata,
    Column("id", Integer, primary_key=True),
    patient_id(unique=True),
    Column("added_at", Moment, nullable=False),
    Column("name", Sealed()),
    Column("transcript", Sealed(tuple[Message, ...])),
    Column("digest", Digest, unique=True),  # of the uploader and the messages
    Column("revision", Integer, nullable=False, server_default="0"),  # goes up whenever its labels change
    sqlite_autoincrement=True,
)


def _conversation_id() -> Column:
    return Column("conversation_id", ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True)


def _label() -> list[Column]:
    return [
        _conversation_id(),
        Column("message", String, primary_key=True),  # its id in the conversation
        Column("kind", Choice(Kind), primary_key=True),
        Column("value", Json(Any)),
    ]


# A transcript is no one's patient, so it has its own list of who may see it.
transcript_readers = Table(
    "transcript_readers",
    metadata,
    _conversation_id(),
    Column("staff_id", ForeignKey("staff.id"), primary_key=True),
)

guesses = Table(
    "guesses",
    metadata,
    *_label(),
    Column("certainty", Float),  # null for a label that a rule gave
    Index("ix_guesses_least_certain", "certainty"),
)

# Each person's labels are kept apart, so that their agreement can be measured.
corrections = Table(
    "corrections",
    metadata,
    *_label(),
    Column("staff_id", ForeignKey("staff.id"), primary_key=True),
    Column("made_at", Moment, nullable=False),
)
