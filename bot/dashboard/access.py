"""Who is looking, and which patients they may see."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from statistics import mode
from typing import Any

from sqlalchemy import or_, select, true
from sqlalchemy.engine import Row
from sqlalchemy.sql import ColumnElement
from starlette.exceptions import HTTPException

from bot.clock import to_local
from bot.service.context import Transaction
from bot.service.paging import standing_in
from bot.store.tables import alerts, grants, messages, patients, staff
from bot.store.words import Role

MAX_ID = 2**31 - 1
_ZONE_SAMPLE = 50

# Each path parameter that leads to a patient: the column that it names, and the patient's id beside it.
SUBJECTS = {
    "patient_id": (patients.c.id, patients.c.id),
    "alert_id": (alerts.c.id, alerts.c.patient_id),
    "message_id": (messages.c.id, messages.c.patient_id),
}

_SECRETS = ("password_hash", "authenticator_secret")
_TEAM = select(*(column for column in staff.c if column.name not in _SECRETS)).order_by(staff.c.id)
_ZONES = (
    select(patients.c.timezone)
    .where(patients.c.enrolled_at.isnot(None))
    .order_by(patients.c.id)
    .limit(_ZONE_SAMPLE)
)


@dataclass(frozen=True)
class Viewer:
    id: int
    team: Mapping[int, Row]  # all staff, by id
    now: datetime
    zone: str  # the clinic's, taken to be that of most of its patients

    @property
    def name(self) -> str:
        return self.team[self.id].name

    @property
    def is_admin(self) -> bool:
        return self.team[self.id].role is Role.ADMIN

    @property
    def today(self) -> date:
        return to_local(self.now, self.zone).date()

    @property
    def acts_for(self) -> list[int]:
        """Themselves, and everyone whom they cover today."""
        standing = {other: standing_in(other, dict(self.team), self.today) for other in self.team}
        return [self.id, *(o for o, row in standing.items() if row and row.id == self.id and o != self.id)]

    @property
    def sees(self) -> ColumnElement:
        """The condition on `patients` that every list and download must carry."""
        return true() if self.is_admin else self.looks_after

    @property
    def looks_after(self) -> ColumnElement:
        """The patients whom they have, cover or were paged for."""
        ids = self.acts_for
        paged = select(grants.c.patient_id).where(grants.c.staff_id.in_(ids), grants.c.expires_at > self.now)
        return or_(patients.c.coach_id.in_(ids), patients.c.id.in_(paged))

    @property
    def colleagues(self) -> list[Row]:
        """Active staff, by name."""
        return sorted((row for row in self.team.values() if row.is_active), key=lambda r: r.name.casefold())

    def name_of(self, staff_id: int | None, otherwise: str = "") -> str:
        return self.team[staff_id].name if staff_id and staff_id in self.team else otherwise


def load_viewer(tx: Transaction, staff_id: int) -> Viewer:
    team = {row.id: row for row in tx.conn.execute(_TEAM)}
    return Viewer(staff_id, team, tx.now, mode(tx.conn.scalars(_ZONES).all() or ["UTC"]))


def patient_in(tx: Transaction, viewer: Viewer, params: Mapping[str, Any]) -> int | None:
    """The patient whom a path is about. One who may not be seen looks like one who does not exist."""
    name = next((name for name in params if name in SUBJECTS), None)
    if not name:
        return None
    key, patient_id = SUBJECTS[name]
    row = params[name] <= MAX_ID and tx.conn.execute(select(patient_id).where(key == params[name])).first()
    if not row:
        raise HTTPException(404)
    if not viewer.is_admin and not tx.conn.scalar(
        select(patients.c.id).where(patients.c.id == row[0], viewer.sees)
    ):
        raise NotTheirsError(row[0])
    return row[0]


class NotTheirsError(HTTPException):
    def __init__(self, patient_id: int | None) -> None:
        super().__init__(404)
        self.patient_id = patient_id
