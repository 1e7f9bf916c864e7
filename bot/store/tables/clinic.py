"""What the whole clinic shares."""

from sqlalchemy import Column, Integer, LargeBinary, Table

from bot.coaching.programme import Programme
from bot.store.columns import Json, Moment, metadata

keys = Table(
    "keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("wrapped", LargeBinary, nullable=False),
)

# One row.
programme = Table(
    "programme",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("settings", Json(Programme), nullable=False),
)

# One row, for the clinic's number.
sender = Table(
    "sender",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("free_at", Moment),  # when the send rate next allows a text, for every process
    Column("fetched_until", Moment),  # Twilio holds no earlier text that we lack
)
