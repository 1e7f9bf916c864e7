"""Patients, and numbers that have texted us without being enrolled."""

from typing import Any

from sqlalchemy import Boolean, Column, Date, ForeignKey, Index, Integer, String, Table, text

from bot.coaching.state import Coaching
from bot.coaching.vocabulary import Phase
from bot.store.columns import Choice, Digest, Moment, Sealed, metadata
from bot.store.words import Consent, OptOut, Pause


def patient_id(**options: Any) -> Column:
    """Deleting a patient deletes all that is theirs."""
    return Column("patient_id", ForeignKey("patients.id", ondelete="CASCADE"), **options)


def only_where(condition: str) -> dict[str, Any]:
    """Makes an index partial, so that its size follows the work waiting and not the history."""
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


patients = Table(
    "patients",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("version", Integer, nullable=False, default=0),  # a turn commits only if this has not moved
    Column("name", Sealed(), nullable=False),
    Column("phone", Sealed(), nullable=False),
    Column("phone_digest", Digest, unique=True),
    Column("chart_number", Sealed()),
    Column("timezone", String, nullable=False),
    Column("enrolled_at", Moment),  # null for an unknown number
    Column("coach_id", ForeignKey("staff.id"), index=True),
    # Consent.
    Column("invite_at", Moment),
    Column("invited_at", Moment),
    Column("consented_at", Moment),
    Column("consent_source", Choice(Consent)),
    Column("screened_on", Date),
    Column("opted_out_at", Moment),
    Column("opt_out_source", Choice(OptOut)),
    # What holds the coach back.
    Column("ceiling", Integer),
    Column("hold_since", Date),
    Column("hold_suspends_goal", Boolean, nullable=False, default=False),
    Column("pause", Choice(Pause)),
    Column("taken_over_at", Moment),
    Column("taken_over_by", ForeignKey("staff.id")),
    Column("discharged_at", Moment),
    Column("discharge_reason", Sealed()),
    Column("is_losing_heart", Boolean, nullable=False, default=False),
    # The tracker.
    Column("has_tracker_link", Boolean, nullable=False, default=False),
    Column("synced_at", Moment),
    Column("refreshed_at", Moment),  # when we last asked for steps ahead of a scheduled text
    Column("battery_low", Boolean, nullable=False, default=False),
    # Texting.
    Column("last_heard_at", Moment),
    Column("texts_counted", Integer, nullable=False, default=0),  # towards the reply cap
    Column("counted_since", Moment),
    # The dialogue's state, then copies of the parts of it that lists sort and filter by.
    Column("state", Sealed(Coaching), nullable=False),
    Column("phase", Choice(Phase), nullable=False),
    Column("week_number", Integer),
    Column("week_first_day", Date),
    Column("paused_until", Date),
    Column("is_silent", Boolean, nullable=False),
    Column("is_finished", Boolean, nullable=False),
    Index("ix_patients_to_invite", "invite_at", **only_where("invite_at IS NOT NULL")),
    sqlite_autoincrement=True,  # the audit log outlives a patient, so an id is never used again
)

# A worker locks this row for a turn. Locking the patient's would make an urgent text wait for the dialogue.
turn_locks = Table("turn_locks", metadata, patient_id(primary_key=True))
