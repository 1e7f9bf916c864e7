"""Log-in sessions. The browser holds a random token, and the database only its hash."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import delete, insert, or_, select, update
from sqlalchemy.engine import Connection, Row
from sqlalchemy.sql import ColumnElement

from bot.store.tables import sessions, staff

IDLE_LIMIT = timedelta(minutes=30)
LONGEST = timedelta(hours=12)

_row = sessions.c


def new_token() -> str:
    return secrets.token_urlsafe(32)


def csrf_token(token: str) -> str:
    """Only a page served to the cookie's holder can know it, and it does not give the cookie away."""
    return hashlib.sha256(f"csrf:{token}".encode()).hexdigest()


def start(conn: Connection, staff_id: int, now: datetime) -> str:
    conn.execute(delete(sessions).where(_has_ended(now)))
    token = new_token()
    conn.execute(insert(sessions).values(token=token, staff_id=staff_id, started_at=now, used_at=now))
    return token


def find(conn: Connection, token: str, now: datetime) -> Row | None:
    live = _row.token == token, ~_has_ended(now), staff.c.is_active
    return conn.execute(select(sessions).join(staff).where(*live)).first()


def change(conn: Connection, token: str, **columns: Any) -> None:
    conn.execute(update(sessions).where(_row.token == token).values(**columns))


def end(conn: Connection, token: str) -> None:
    conn.execute(delete(sessions).where(_row.token == token))


def end_all(conn: Connection, staff_id: int) -> None:
    conn.execute(delete(sessions).where(_row.staff_id == staff_id))


def _has_ended(now: datetime) -> ColumnElement:
    return or_(_row.used_at <= now - IDLE_LIMIT, _row.started_at <= now - LONGEST)
