"""The list of patients. Names are encrypted, so they are searched and sorted here and not in SQL."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache

import msgspec
from sqlalchemy import LargeBinary, and_, null, select, true, type_coerce
from sqlalchemy.engine import Row
from sqlalchemy.sql import ColumnElement

from bot.clock import to_local
from bot.coaching.progress import Progress
from bot.coaching.situation import HISTORY_DAYS, Situation
from bot.dashboard.access import Viewer
from bot.dashboard.chart import Chart, step_chart
from bot.service.context import Transaction
from bot.service.standing import week_so_far
from bot.store.activity import days_of_each
from bot.store.keys import Keyring
from bot.store.patients import STATUS
from bot.store.tables import patients, standings, weeks
from bot.store.words import Status

SPARK_DAYS = 14
MAX_REMEMBERED = 500_000
INVITED = "invited"

_patient = patients.c
_MARKS = str.maketrans(",", " ", "()-.+'’")
_SEARCHED = [type_coerce(_patient[name], LargeBinary) for name in ("name", "phone", "chart_number")]
_THIS_WEEK = and_(weeks.c.patient_id == _patient.id, weeks.c.first_day == _patient.week_first_day)
_GOAL_STEPS = select(weeks.c.goal_steps).where(_THIS_WEEK).scalar_subquery()
_SHARE_DONE = select(standings.c.share_done).where(standings.c.patient_id == _patient.id).scalar_subquery()
SORTS = {
    "name": null(),
    "status": STATUS,
    "week": _patient.week_number,
    "goal": _GOAL_STEPS,
    "progress": _SHARE_DONE,
    "contact": _patient.last_heard_at,
}


@dataclass(frozen=True)
class Search:
    words: str = ""
    status: str = ""
    coach: ColumnElement | None = None
    sort: str = "name"
    is_reversed: bool = False


@dataclass(frozen=True)
class Listed:
    patient: Row
    progress: list[Progress]
    chart: Chart


class Directory:
    """Remembers the searchable form of each encrypted value, as decrypting 10,000 names a page is slow."""

    def __init__(self, keyring: Keyring) -> None:
        self._folded = lru_cache(MAX_REMEMBERED)(
            lambda sealed: folded(msgspec.json.decode(keyring.unseal(sealed))) if sealed else ""
        )

    def matching(self, tx: Transaction, viewer: Viewer, search: Search) -> list[int]:
        """Ids in order. Patients with no value to sort by come last either way."""
        terms, plain = folded(search.words).split(), self._folded
        found = select(_patient.id).where(_patient.enrolled_at.isnot(None), viewer.sees)
        found = found.where(_has_status(search.status), true() if search.coach is None else search.coach)
        if search.sort != "name":
            key = SORTS[search.sort]
            found = found.order_by(
                (key.desc() if search.is_reversed else key.asc()).nulls_last(), _patient.id
            )
            if not terms:
                return tx.conn.scalars(found).all()
        rows = tx.conn.execute(found.add_columns(*_SEARCHED[: None if terms else 1])).all()
        if terms:
            texts = (f"{plain(name)} {plain(phone)} {plain(chart)}" for _, name, phone, chart in rows)
            rows = [row for row, text in zip(rows, texts, strict=True) if all(map(text.__contains__, terms))]
        if search.sort == "name":
            rows.sort(key=lambda row: plain(row[1]), reverse=search.is_reversed)
        return [row[0] for row in rows]


def folded(text: str) -> str:
    """Without case, accents or punctuation, so that "jose oneil" finds José O'Neil."""
    if not text.isascii():
        text = "".join(
            part for part in unicodedata.normalize("NFKD", text) if not unicodedata.combining(part)
        )
    return text.casefold().translate(_MARKS)


def listed(tx: Transaction, ids: Sequence[int]) -> list[Listed]:
    first, last = tx.now.date() - timedelta(HISTORY_DAYS + 1), tx.now.date() + timedelta(1)
    rows = {row.id: row for row in tx.conn.execute(select(patients, STATUS).where(_patient.id.in_(ids)))}
    days = days_of_each(tx.conn, ids, first, last)
    their_weeks = defaultdict(list)
    recent = weeks.c.patient_id.in_(ids), weeks.c.last_day >= first + timedelta(HISTORY_DAYS - SPARK_DAYS)
    for week in tx.conn.execute(select(weeks).where(*recent)):
        their_weeks[week.patient_id].append(week)
    shown = []
    for row in (rows[patient_id] for patient_id in ids if patient_id in rows):
        now = to_local(tx.now, row.timezone)
        theirs = {
            day: seen for day, seen in days[row.id].items() if 0 <= (now.date() - day).days <= HISTORY_DAYS
        }
        chart = step_chart(theirs, their_weeks[row.id], now.date(), now.date(), SPARK_DAYS)
        shown.append(Listed(row, week_so_far(row.state, Situation(now, tx.programme, days=theirs)), chart))
    return shown


def _has_status(status: str) -> ColumnElement:
    if status in (INVITED, Status.ACTIVE):
        consent = _patient.consented_at
        return and_(
            STATUS.in_([Status.ACTIVE]), consent.is_(None) if status == INVITED else consent.isnot(None)
        )
    return STATUS.in_([status]) if status in list(Status) else true()
