"""Drafts the next migration from the tables: `python -m bot.store.migrations "what changed"`."""

import sys

from alembic import command
from sqlalchemy import create_engine

from bot.store.migrations import alembic_config, revisions

with create_engine("sqlite://", future=True).begin() as conn:
    config = alembic_config(conn)
    command.upgrade(config, "head")
    command.revision(config, sys.argv[1], autogenerate=True, rev_id=f"{len(revisions()) + 1:04}")
