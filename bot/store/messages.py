"""Storing messages and reading a conversation's end."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, insert, select, text, type_coerce, update
from sqlalchemy.engine import Connection, Row

from bot.store.columns import SealedOrLost
from bot.store.tables import messages
from bot.store.tables.messages import IS_WAITING
from bot.store.words import Progress

MAX_TEXTS_A_TURN = 20

_row = messages.c
_THEIRS = _row.patient_id == bindparam("patient")
_ADD = insert(messages)
_CHANGE = update(messages).where(_row.id == bindparam("message"))
_BY_SID = select(_row.id).where(_row.sid == bindparam("sid"))
_WAITING = select(_row.id, _row.triage).where(_THEIRS, text(IS_WAITING)).order_by(_row.id)
_FIRST_WAITING = _WAITING.add_columns(
    _row.author, _row.body, _row.created_at, _row.asks, _row.has_picture
).limit(MAX_TEXTS_A_TURN)
_UNSEEN = (Progress.WAITING, Progress.IGNORED, Progress.FAILED, Progress.CANCELLED, Progress.EXPIRED)
_LATEST = (
    select(_row.id, _row.author, _row.created_at, _row.asks, _row.response)
    .add_columns(type_coerce(_row.body, SealedOrLost()).label("body"))
    .where(_THEIRS, *(_row.progress != progress for progress in _UNSEEN))
    .order_by(_row.id.desc())
    .limit(bindparam("count"))
)


def add_message(conn: Connection, **columns: Any) -> int:
    return conn.execute(_ADD, columns).inserted_primary_key[0]


def change_message(conn: Connection, message_id: int, **columns: Any) -> None:
    conn.execute(_CHANGE, {"message": message_id, **columns})


def is_stored(conn: Connection, sid: str) -> bool:
    return conn.scalar(_BY_SID, {"sid": sid}) is not None


def waiting_texts(conn: Connection, patient_id: int, *, with_words: bool = True) -> Sequence[Row]:
    """Oldest first. Without their words they can be read even if one no longer decrypts."""
    return conn.execute(_FIRST_WAITING if with_words else _WAITING, {"patient": patient_id}).all()


def latest_messages(conn: Connection, patient_id: int, count: int) -> Sequence[Row]:
    """The end of the conversation as the patient has it, oldest first, without their waiting texts."""
    return conn.execute(_LATEST, {"patient": patient_id, "count": count}).all()[::-1]
