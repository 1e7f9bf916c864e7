"""The record of each patient's programme."""

from sqlalchemy import Boolean, Column, Date, Float, Integer, String, Table

from bot.coaching.goal import Goal, Unit
from bot.coaching.state import Cue, Reason
from bot.coaching.vocabulary import Barrier
from bot.store.columns import BigId, Choice, Json, Moment, Sealed, metadata
from bot.store.tables.patients import patient_id

weeks = Table(
    "weeks",
    metadata,
    patient_id(primary_key=True),
    Column("first_day", Date, primary_key=True),
    Column("last_day", Date, nullable=False),
    Column("number", Integer, nullable=False),
    Column("goal", Sealed(Goal)),
    Column("sources", Json(dict[str, int]), nullable=False),  # the message that set each goal value
    Column("goal_steps", Integer),
    Column("confidence", Integer),
    Column("agreed_at", Moment),
    Column("is_carried_over", Boolean, nullable=False),
    # Null until the week closes.
    Column("days_met", Integer),
    Column("days_needed", Integer),
    Column("was_met", Boolean),
)

offers = Table(
    "offers",
    metadata,
    Column("id", Integer, primary_key=True),
    patient_id(nullable=False, index=True),
    Column("made_at", Moment, nullable=False),
    Column("message_id", BigId),
    Column("goal", Sealed(Goal), nullable=False),
    Column("reason", Choice(Reason), nullable=False),
    Column("usual", Integer),
    Column("chance", Float),
)

barriers = Table(
    "barriers",
    metadata,
    Column("id", Integer, primary_key=True),
    patient_id(nullable=False, index=True),
    Column("met_at", Moment, nullable=False),
    Column("message_id", BigId),
    Column("barrier", Choice(Barrier), nullable=False),
)

# A day can have two rows: the tracker's and the patient's own report. A null amount is unknown.
activity_days = Table(
    "activity_days",
    metadata,
    patient_id(primary_key=True),
    Column("day", Date, primary_key=True),
    Column("is_self_reported", Boolean, primary_key=True),
    Column("is_partial", Boolean, nullable=False),
    *(Column(unit.value, Float) for unit in Unit),
    Column("source", String, nullable=False, server_default="Tracker"),
)

timers = Table(
    "timers",
    metadata,
    patient_id(primary_key=True),
    Column("cue", Choice(Cue), primary_key=True),
    Column("due_at", Moment, nullable=False, index=True),
)
