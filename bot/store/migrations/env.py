"""Run by Alembic, on the connection that `alembic_config` was given."""

from typing import Any, Literal

from alembic import context
from sqlalchemy.types import TypeDecorator

from bot.store.columns import BigId
from bot.store.migrations import is_ours
from bot.store.tables import metadata


def _stored_type(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """A migration names the types that the database sees, so that it outlives our own."""
    if isinstance(item, type(BigId)):
        return 'sa.BigInteger().with_variant(sa.Integer(), "sqlite")'
    return f"sa.{item.impl!r}" if kind == "type" and isinstance(item, TypeDecorator) else False


# No batch mode: it drops and remakes a SQLite table, and dropping `patients` deletes all that is theirs.
context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    include_name=is_ours,
    render_item=_stored_type,
)
context.run_migrations()
