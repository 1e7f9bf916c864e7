"""Patients' Google Health accounts, and the links by which they connect them."""

from sqlalchemy import Column, Integer, String, Table

from bot.activity.google.tokens import Tokens
from bot.store.columns import Digest, Moment, Sealed, metadata
from bot.store.tables.patients import patient_id

# A patient has one link at most, so a new one cancels the last.
tracker_links = Table(
    "tracker_links",
    metadata,
    patient_id(primary_key=True),
    Column("response", String, nullable=False),  # the text that carries it
    Column("send_at", Moment, index=True),  # the next try; null once it has been texted
    Column("secret", Digest, unique=True),
    Column("expires_at", Moment),
    # Of the patient's latest visit to Google's consent screen.
    Column("state", Digest),
    Column("verifier", Sealed()),
)

tracker_accounts = Table(
    "tracker_accounts",
    metadata,
    patient_id(primary_key=True),
    Column("google_user", Digest, nullable=False, unique=True),
    Column("tokens", Sealed(Tokens), nullable=False),
    Column("sync_at", Moment, nullable=False, index=True),
    Column("claimed_until", Moment),
    Column("read_from", Moment),  # Google has nothing new from before this; null until the first sync
    Column("failures", Integer, nullable=False),  # in a row
)
