"""Alembic migrations. Each file in `versions` starts with its four-digit revision."""

from pathlib import Path
from typing import Any

from sqlalchemy import inspect, text
from sqlalchemy.engine import Connection

from bot.errors import UserError

FOLDER = Path(__file__).parent


def revisions() -> list[str]:
    return sorted(path.name[:4] for path in (FOLDER / "versions").glob("[0-9]*.py"))


def migrate(conn: Connection) -> None:
    """Brings the tables up to date within the caller's transaction, so a failure changes nothing."""
    has_version = inspect(conn).has_table("alembic_version")
    current = conn.scalar(text("SELECT version_num FROM alembic_version")) if has_version else None
    if current == revisions()[-1]:
        return
    if current and current not in revisions():
        raise UserError("The database was made by a newer version of Stridecoach. Upgrade this one.")
    from alembic import command  # slow to import, and seldom needed

    command.upgrade(alembic_config(conn), "head")


def is_ours(name: str | None, *_kind_and_parents: Any) -> bool:
    """SQLite keeps tables of its own, which a comparison with ours must pass over."""
    return not (name or "").startswith("sqlite_")


def alembic_config(conn: Connection) -> Any:
    from alembic.config import Config

    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    return config
