"""What the coaches' dashboard keeps: log-ins, notes, and each patient's standing."""

from sqlalchemy import Column, Date, Float, ForeignKey, Integer, Table

from bot.coaching.vocabulary import Word
from bot.store.columns import Choice, Digest, Moment, Sealed, metadata
from bot.store.tables.patients import patient_id


class CallOutcome(Word):
    PHONED = "phoned"  # logged with one click, which says no more
    SPOKE = "spoke"
    LEFT_MESSAGE = "left_message"
    NO_ANSWER = "no_answer"


sessions = Table(
    "sessions",
    metadata,
    Column("token", Digest, primary_key=True),
    Column("staff_id", ForeignKey("staff.id"), nullable=False),
    Column("started_at", Moment, nullable=False),
    Column("used_at", Moment, nullable=False),
    Column("notice", Sealed()),  # for the next page to show
)

# Recent tries that failed, or are still being checked.
log_in_tries = Table(
    "log_in_tries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("login", Digest, nullable=False, index=True),
    Column("source", Digest, nullable=False),  # the log-in name and the network address
    Column("at", Moment, nullable=False, index=True),
)

# An authenticator code works once.
used_codes = Table(
    "used_codes",
    metadata,
    Column("staff_id", ForeignKey("staff.id"), primary_key=True),
    Column("step", Integer, nullable=False),
)

set_up_links = Table(
    "set_up_links",
    metadata,
    Column("staff_id", ForeignKey("staff.id"), primary_key=True),
    Column("token", Digest, nullable=False, unique=True),
    Column("expires_at", Moment, nullable=False),
)

# Private notes and phone calls. The patient never sees them.
notes = Table(
    "notes",
    metadata,
    Column("id", Integer, primary_key=True),
    patient_id(nullable=False, index=True),
    Column("staff_id", ForeignKey("staff.id"), nullable=False),
    Column("written_at", Moment, nullable=False),
    Column("call", Choice(CallOutcome)),
    Column("body", Sealed(), nullable=False),
)

# Keeps a patient's concerns off Today. Alerts are snoozed one by one, so that a new one still shows.
snoozes = Table("snoozes", metadata, patient_id(primary_key=True), Column("until", Moment, nullable=False))

# How the week stood when the patient's texts were last planned, so that SQL can find who is slipping.
standings = Table(
    "standings",
    metadata,
    patient_id(primary_key=True),
    Column("share_done", Float),  # of the week's goal
    Column("days_short", Integer, nullable=False),  # goal days known to be lost
    Column("steps_lately", Integer),
    Column("steps_before", Integer),
    Column("last_tracked_day", Date),
)
