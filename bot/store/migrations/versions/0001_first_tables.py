"""First tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

BIG_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}


def upgrade() -> None:
    op.create_table(
        "keys",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("wrapped", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "programme",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "sender",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("free_at", sa.DateTime()),
        sa.Column("fetched_until", sa.DateTime()),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "staff",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("login", sa.String(), nullable=False),
        sa.Column("name", sa.LargeBinary(), nullable=False),
        sa.Column("phone", sa.LargeBinary()),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("is_active", sa.Boolean(), nullable=False),
        sa.Column("password_hash", sa.String()),
        sa.Column("authenticator_secret", sa.LargeBinary()),
        sa.Column("away_from", sa.Date()),
        sa.Column("away_until", sa.Date()),
        sa.Column("cover_id", sa.Integer()),
        sa.ForeignKeyConstraint(["cover_id"], ["staff.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("login"),
    )
    op.create_table(
        "audit_log",
        sa.Column("id", BIG_ID, nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("staff_id", sa.Integer()),
        sa.Column("patient_id", sa.Integer()),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("detail", sa.LargeBinary()),
        sa.ForeignKeyConstraint(["staff_id"], ["staff.id"]),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_audit_log_patient_id", "audit_log", ["patient_id"])
    op.create_index("ix_audit_log_staff_id", "audit_log", ["staff_id"])

    op.create_table(
        "patients",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("name", sa.LargeBinary(), nullable=False),
        sa.Column("phone", sa.LargeBinary(), nullable=False),
        sa.Column("phone_digest", sa.LargeBinary()),
        sa.Column("chart_number", sa.LargeBinary()),
        sa.Column("timezone", sa.String(), nullable=False),
        sa.Column("enrolled_at", sa.DateTime()),
        sa.Column("coach_id", sa.Integer()),
        sa.Column("invite_at", sa.DateTime()),
        sa.Column("invited_at", sa.DateTime()),
        sa.Column("consented_at", sa.DateTime()),
        sa.Column("consent_source", sa.String()),
        sa.Column("screened_on", sa.Date()),
        sa.Column("opted_out_at", sa.DateTime()),
        sa.Column("opt_out_source", sa.String()),
        sa.Column("ceiling", sa.Integer()),
        sa.Column("hold_since", sa.Date()),
        sa.Column("hold_suspends_goal", sa.Boolean(), nullable=False),
        sa.Column("pause", sa.String()),
        sa.Column("taken_over_at", sa.DateTime()),
        sa.Column("taken_over_by", sa.Integer()),
        sa.Column("discharged_at", sa.DateTime()),
        sa.Column("discharge_reason", sa.LargeBinary()),
        sa.Column("is_losing_heart", sa.Boolean(), nullable=False),
        sa.Column("has_tracker_link", sa.Boolean(), nullable=False),
        sa.Column("synced_at", sa.DateTime()),
        sa.Column("refreshed_at", sa.DateTime()),
        sa.Column("battery_low", sa.Boolean(), nullable=False),
        sa.Column("last_heard_at", sa.DateTime()),
        sa.Column("texts_counted", sa.Integer(), nullable=False),
        sa.Column("counted_since", sa.DateTime()),
        sa.Column("state", sa.LargeBinary(), nullable=False),
        sa.Column("phase", sa.String(), nullable=False),
        sa.Column("week_number", sa.Integer()),
        sa.Column("week_first_day", sa.Date()),
        sa.Column("paused_until", sa.Date()),
        sa.Column("is_silent", sa.Boolean(), nullable=False),
        sa.Column("is_finished", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["coach_id"], ["staff.id"]),
        sa.ForeignKeyConstraint(["taken_over_by"], ["staff.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("phone_digest"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_patients_coach_id", "patients", ["coach_id"])
    op.create_index("ix_patients_to_invite", "patients", ["invite_at"], **_where("invite_at IS NOT NULL"))

    op.create_table(
        "rota",
        sa.Column("position", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("staff_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["staff_id"], ["staff.id"]),
        sa.PrimaryKeyConstraint("position"),
    )
    op.create_table(
        "activity_days",
        sa.Column("patient_id", sa.Integer(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("is_self_reported", sa.Boolean(), nullable=False),
        sa.Column("is_partial", sa.Boolean(), nullable=False),
        sa.Column("steps", sa.Float()),
        sa.Column("minutes", sa.Float()),
        sa.Column("miles", sa.Float()),
        sa.Column("blocks", sa.Float()),
        sa.Column("flights", sa.Float()),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("patient_id", "day", "is_self_reported"),
    )
    op.create_table(
        "alerts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("patient_id", sa.Integer()),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("priority", sa.Integer(), nullable=False),
        sa.Column("message_id", BIG_ID),
        sa.Column("last_message_id", BIG_ID),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.Column("raised_at", sa.DateTime(), nullable=False),
        sa.Column("last_raised_at", sa.DateTime(), nullable=False),
        sa.Column("owner_id", sa.Integer()),
        sa.Column("taken_at", sa.DateTime()),
        sa.Column("snoozed_until", sa.DateTime()),
        sa.Column("resolved_at", sa.DateTime()),
        sa.Column("resolved_by", sa.Integer()),
        sa.Column("resolution", sa.LargeBinary()),
        sa.Column("escalate_at", sa.DateTime()),
        sa.Column("pages", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["owner_id"], ["staff.id"]),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["resolved_by"], ["staff.id"]),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_alerts_open", "alerts", ["patient_id", "kind"], unique=True, **_where("resolved_at IS NULL")
    )
    op.create_index("ix_alerts_patient_id", "alerts", ["patient_id"])
    op.create_index("ix_alerts_to_escalate", "alerts", ["escalate_at"], **_where("escalate_at IS NOT NULL"))

    op.create_table(
        "barriers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("patient_id", sa.Integer(), nullable=False),
        sa.Column("met_at", sa.DateTime(), nullable=False),
        sa.Column("message_id", BIG_ID),
        sa.Column("barrier", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_barriers_patient_id", "barriers", ["patient_id"])

    op.create_table(
        "grants",
        sa.Column("staff_id", sa.Integer(), nullable=False),
        sa.Column("patient_id", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["staff_id"], ["staff.id"]),
        sa.PrimaryKeyConstraint("staff_id", "patient_id"),
    )
    op.create_table(
        "messages",
        sa.Column("id", BIG_ID, nullable=False),
        sa.Column("patient_id", sa.Integer()),
        sa.Column("author", sa.String(), nullable=False),
        sa.Column("staff_id", sa.Integer()),
        sa.Column("body", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("progress", sa.String(), nullable=False),
        sa.Column("sid", sa.String()),
        sa.Column("phase", sa.String()),
        sa.Column("has_picture", sa.Boolean()),
        sa.Column("triage", sa.Text()),
        sa.Column("reply_to", BIG_ID),
        sa.Column("relation", sa.String()),
        sa.Column("tags", sa.Text()),
        sa.Column("asks", sa.String()),
        sa.Column("response", sa.String()),
        sa.Column("request_key", sa.String()),
        sa.Column("page_phone", sa.LargeBinary()),
        sa.Column("alert_id", sa.Integer()),
        sa.Column("segments", sa.Integer()),
        sa.Column("lane", sa.Integer()),
        sa.Column("due_at", sa.DateTime()),
        sa.Column("expires_at", sa.DateTime()),
        sa.Column("attempts", sa.Integer()),
        sa.Column("first_tried_at", sa.DateTime()),
        sa.Column("sent_at", sa.DateTime()),
        sa.Column("error_code", sa.Integer()),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["staff_id"], ["staff.id"]),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("sid"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_messages_conversation", "messages", ["patient_id", "id"])
    op.create_index("ix_messages_inbox", "messages", ["id"], **_where("progress = 'waiting'"))
    op.create_index(
        "ix_messages_inbox_of_patient",
        "messages",
        ["patient_id", "progress", "id"],
        **_where("progress = 'waiting'"),
    )
    op.create_index("ix_messages_outbox", "messages", ["lane", "id"], **_where("due_at IS NOT NULL"))
    op.create_index(
        "ix_messages_outbox_of_patient",
        "messages",
        ["patient_id", "id", "lane"],
        **_where("due_at IS NOT NULL"),
    )
    op.create_index(
        "ix_messages_request_key",
        "messages",
        ["request_key"],
        unique=True,
        **_where("request_key IS NOT NULL"),
    )

    op.create_table(
        "offers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("patient_id", sa.Integer(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.Column("message_id", BIG_ID),
        sa.Column("goal", sa.LargeBinary(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("usual", sa.Integer()),
        sa.Column("chance", sa.Float()),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_offers_patient_id", "offers", ["patient_id"])

    op.create_table(
        "timers",
        sa.Column("patient_id", sa.Integer(), nullable=False),
        sa.Column("cue", sa.String(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("patient_id", "cue"),
    )
    op.create_index("ix_timers_due_at", "timers", ["due_at"])

    op.create_table(
        "turn_locks",
        sa.Column("patient_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("patient_id"),
    )
    op.create_table(
        "weeks",
        sa.Column("patient_id", sa.Integer(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("goal", sa.LargeBinary()),
        sa.Column("sources", sa.Text(), nullable=False),
        sa.Column("goal_steps", sa.Integer()),
        sa.Column("confidence", sa.Integer()),
        sa.Column("agreed_at", sa.DateTime()),
        sa.Column("is_carried_over", sa.Boolean(), nullable=False),
        sa.Column("days_met", sa.Integer()),
        sa.Column("days_needed", sa.Integer()),
        sa.Column("was_met", sa.Boolean()),
        sa.ForeignKeyConstraint(["patient_id"], ["patients.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("patient_id", "first_day"),
    )
    op.execute("INSERT INTO sender (id) VALUES (1)")
