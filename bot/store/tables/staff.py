"""Staff, what they are asked to see to, and what they did."""

from sqlalchemy import Boolean, Column, Date, ForeignKey, Index, Integer, String, Table

from bot.store.columns import BigId, Choice, Moment, Sealed, metadata
from bot.store.tables.patients import only_where, patient_id
from bot.store.words import AlertKind, Role

staff = Table(
    "staff",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("login", String, nullable=False, unique=True),
    Column("name", Sealed(), nullable=False),
    Column("phone", Sealed()),
    Column("role", Choice(Role), nullable=False),
    Column("is_active", Boolean, nullable=False, default=True),
    Column("password_hash", String),
    Column("authenticator_secret", Sealed()),
    Column("away_from", Date),
    Column("away_until", Date),  # the last day away
    Column("cover_id", ForeignKey("staff.id")),
)

rota = Table(
    "rota",
    metadata,
    Column("position", Integer, primary_key=True, autoincrement=False),  # the lowest is paged first
    Column("staff_id", ForeignKey("staff.id"), nullable=False),
)

alerts = Table(
    "alerts",
    metadata,
    Column("id", Integer, primary_key=True),
    patient_id(index=True),
    Column("kind", Choice(AlertKind), nullable=False),
    Column("priority", Integer, nullable=False),
    Column("message_id", BigId),  # the text that first caused it
    Column("last_message_id", BigId),
    Column("times", Integer, nullable=False),
    Column("raised_at", Moment, nullable=False),
    Column("last_raised_at", Moment, nullable=False),
    Column("owner_id", ForeignKey("staff.id")),
    Column("taken_at", Moment),
    Column("snoozed_until", Moment),
    Column("resolved_at", Moment),
    Column("resolved_by", ForeignKey("staff.id")),
    Column("resolution", Sealed()),
    Column("escalate_at", Moment),
    Column("pages", Integer, nullable=False),  # how far up the rota it has gone
    Index("ix_alerts_open", "patient_id", "kind", unique=True, **only_where("resolved_at IS NULL")),
    Index("ix_alerts_to_escalate", "escalate_at", **only_where("escalate_at IS NOT NULL")),
    sqlite_autoincrement=True,
)

# Being paged lets a coach see a patient who is not theirs.
grants = Table(
    "grants",
    metadata,
    Column("staff_id", ForeignKey("staff.id"), primary_key=True),
    patient_id(primary_key=True),
    Column("expires_at", Moment, nullable=False),
)

audit_log = Table(
    "audit_log",
    metadata,
    Column("id", BigId, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("staff_id", ForeignKey("staff.id"), index=True),  # null for the command line or the service
    Column("patient_id", Integer, index=True),  # not a foreign key: the log outlives an erased patient
    Column("action", String, nullable=False),
    Column("detail", Sealed()),
)
