"""The conversations that someone may study, and the labels in them that most need a look."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import and_, exists, func, or_, select, true
from sqlalchemy.engine import Row
from sqlalchemy.sql import ColumnElement, Select

from bot.dashboard.access import Viewer
from bot.research.conversations import Source
from bot.research.labels import Kind
from bot.service.context import Transaction
from bot.store.tables import conversations, corrections, guesses, patients, transcript_readers

_JOINED = conversations.outerjoin(patients)
_COLUMNS = (
    conversations.c.id,
    conversations.c.patient_id,
    conversations.c.name,
    patients.c.name.label("patient"),
)


@dataclass(frozen=True)
class Listed:
    source: Source
    title: str

    @property
    def address(self) -> str:
        if self.source.patient_id:
            return f"/research/patients/{self.source.patient_id}"
        return f"/research/transcripts/{self.source.id}"


@dataclass(frozen=True)
class Doubt:
    conversation: Listed
    message: str
    kind: Kind
    certainty: float


def listed(tx: Transaction, viewer: Viewer, *conditions: ColumnElement) -> list[Listed]:
    """The newest first."""
    query = visible(viewer).where(*conditions).order_by(conversations.c.id.desc())
    return [_listed(row) for row in tx.conn.execute(query)]


def doubts(tx: Transaction, viewer: Viewer, count: int, *conditions: ColumnElement) -> list[Doubt]:
    """The least certain first, leaving out what the viewer has labelled. Others' labels hide nothing."""
    is_done = exists().where(
        corrections.c.staff_id == viewer.id,
        *(corrections.c[name] == guesses.c[name] for name in ("conversation_id", "message", "kind")),
    )
    query = (
        visible(viewer)
        .add_columns(guesses.c.message, guesses.c.kind, guesses.c.certainty)
        .join(guesses, guesses.c.conversation_id == conversations.c.id)
        .where(guesses.c.certainty.isnot(None), ~is_done, *conditions)
        .order_by(guesses.c.certainty, guesses.c.conversation_id, guesses.c.message)
        .limit(count)
    )
    return [Doubt(_listed(row), row.message, row.kind, row.certainty) for row in tx.conn.execute(query)]


def messages_labelled(tx: Transaction, ids: Sequence[int | None]) -> dict[int, dict[int, int]]:
    """For each conversation, how many messages each person has labelled."""
    row = corrections.c
    query = select(row.conversation_id, row.staff_id, func.count(row.message.distinct()))
    counts: dict[int, dict[int, int]] = {}
    for conversation, staff_id, count in tx.conn.execute(
        query.where(row.conversation_id.in_(ids)).group_by(row.conversation_id, row.staff_id)
    ):
        counts.setdefault(conversation, {})[staff_id] = count
    return counts


def visible(viewer: Viewer) -> Select:
    shared = select(transcript_readers.c.conversation_id).where(transcript_readers.c.staff_id == viewer.id)
    may_see = or_(and_(patients.c.id.isnot(None), viewer.sees), conversations.c.id.in_(shared))
    return select(*_COLUMNS).select_from(_JOINED).where(true() if viewer.is_admin else may_see)


def _listed(row: Row) -> Listed:
    return Listed(Source(row.id, row.patient_id), row.name or row.patient or "Unknown number")
