"""Every text, in or out. The inbox and the outbox are the rows that are still waiting."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, String, Table

from bot.coaching.vocabulary import Asked, Phase
from bot.language.reading import Tag
from bot.language.safety.signals import Triage
from bot.store.columns import BigId, Choice, Json, Moment, Sealed, metadata
from bot.store.tables.patients import only_where, patient_id
from bot.store.words import Author, Progress

IS_WAITING = "progress = 'waiting'"
IS_UNRATED = "progress = 'handled' AND is_rated IS NULL"
IN_OUTBOX = "due_at IS NOT NULL"
IS_LOST = "progress IN ('failed', 'cancelled', 'expired')"

messages = Table(
    "messages",
    metadata,
    Column("id", BigId, primary_key=True),
    patient_id(),  # null for a page to staff
    Column("author", Choice(Author), nullable=False),
    Column("staff_id", ForeignKey("staff.id")),  # who wrote it, or who was paged
    Column("body", Sealed(), nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("progress", Choice(Progress), nullable=False),
    Column("sid", String, unique=True),  # Twilio's id
    Column("phase", Choice(Phase)),
    # From a patient.
    Column("has_picture", Boolean),
    Column("triage", Json(Triage)),  # null where it found nothing
    Column("reply_to", BigId),
    Column("relation", String),
    Column("tags", Json(tuple[Tag, ...])),
    Column("is_rated", Boolean),  # null until its activation has been read
    # From us.
    Column("asks", Choice(Asked)),
    Column("response", String),  # its name in domain.yml, for the service's own texts
    Column("request_key", String),  # from a staff form, so that a double click sends one text
    Column("page_phone", Sealed()),
    Column("alert_id", Integer),  # the alert that a page is about
    Column("segments", Integer),
    Column("lane", Integer),
    Column("due_at", Moment),  # the next try; null once it has left the outbox
    Column("expires_at", Moment),
    Column("attempts", Integer),
    Column("first_tried_at", Moment),
    Column("sent_at", Moment),
    Column("error_code", Integer),
    Index("ix_messages_conversation", "patient_id", "id"),
    Index("ix_messages_inbox", "id", **only_where(IS_WAITING)),
    Index("ix_messages_inbox_of_patient", "patient_id", "progress", "id", **only_where(IS_WAITING)),
    Index("ix_messages_unrated", "id", **only_where(IS_UNRATED)),
    Index("ix_messages_outbox", "lane", "id", **only_where(IN_OUTBOX)),
    Index("ix_messages_outbox_of_patient", "patient_id", "id", "lane", **only_where(IN_OUTBOX)),
    Index("ix_messages_lost_of_patient", "patient_id", "progress", "id", **only_where(IS_LOST)),
    Index("ix_messages_request_key", "request_key", unique=True, **only_where("request_key IS NOT NULL")),
    sqlite_autoincrement=True,  # an id in a late status callback must not come to mean another text
)
