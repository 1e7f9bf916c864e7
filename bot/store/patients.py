"""Reading and changing one patient's row."""

from dataclasses import dataclass, fields, replace
from datetime import date, datetime
from typing import Any

from sqlalchemy import and_, bindparam, case, insert, or_, select, type_coerce, update
from sqlalchemy.engine import Connection

from bot.coaching.situation import Hold
from bot.coaching.state import Coaching
from bot.coaching.vocabulary import Phase
from bot.errors import UserError
from bot.store.columns import Choice
from bot.store.tables import patients, turn_locks
from bot.store.words import Consent, OptOut, Pause, Status


@dataclass(frozen=True)
class Patient:
    """Holds nothing encrypted, so that a safety reply depends on as little as it can."""

    id: int
    version: int
    timezone: str
    enrolled_at: datetime | None
    coach_id: int | None
    invited_at: datetime | None
    consented_at: datetime | None
    consent_source: Consent | None
    screened_on: date | None
    opted_out_at: datetime | None
    opt_out_source: OptOut | None
    ceiling: int | None
    hold_since: date | None
    hold_suspends_goal: bool
    pause: Pause | None
    taken_over_at: datetime | None
    taken_over_by: int | None
    discharged_at: datetime | None
    is_losing_heart: bool
    has_tracker_link: bool
    synced_at: datetime | None
    refreshed_at: datetime | None
    battery_low: bool
    texts_counted: int
    counted_since: datetime | None
    phase: Phase

    @property
    def hold(self) -> Hold | None:
        return Hold(self.hold_since, self.hold_suspends_goal) if self.hold_since else None

    @property
    def is_opted_out(self) -> bool:
        return self.opt_out_source is not None

    @property
    def is_with_staff(self) -> bool:
        return bool(self.taken_over_at or self.pause)

    @property
    def is_coached(self) -> bool:
        """Whether the dialogue answers their texts and keeps timers for them."""
        return bool(self.consented_at) and not (self.is_opted_out or self.is_with_staff or self.discharged_at)


_row = patients.c
STATUS = type_coerce(
    case(
        (_row.opt_out_source.isnot(None), Status.OPTED_OUT.value),
        (_row.taken_over_at.isnot(None), Status.WITH_COACH.value),
        (
            and_(
                _row.discharged_at.is_(None),
                or_(_row.pause.isnot(None), _row.paused_until.isnot(None), _row.hold_suspends_goal),
            ),
            Status.PAUSED.value,
        ),
        (or_(_row.is_finished, _row.discharged_at.isnot(None)), Status.FINISHED.value),
        else_=Status.ACTIVE.value,
    ),
    Choice(Status),
).label("status")

_FIELDS = tuple(field.name for field in fields(Patient))
_IS_THEM = _row.id == bindparam("patient")
_PATIENT = select(*(_row[name] for name in _FIELDS))
_WITH_STATE = _PATIENT.add_columns(_row.name, _row.state).where(_IS_THEM)
_LOCKED = _PATIENT.where(_IS_THEM).with_for_update(key_share=True)
_BY_PHONE = _PATIENT.where(_row.phone_digest == bindparam("phone"))
_LOCKED_BY_PHONE = _BY_PHONE.with_for_update(key_share=True)
_CHANGE = update(patients).where(_IS_THEM).values(version=_row.version + 1)
_CHANGE_IF_CURRENT = _CHANGE.where(_row.version == bindparam("seen"))
_ADD = insert(patients)
_ADD_TURN_LOCK = insert(turn_locks)


class ChangedMeanwhileError(Exception):
    """The patient's row is no longer the one that a decision was based on."""


def lock_patient(conn: Connection, patient_id: int) -> Patient:
    """No one else can change the patient until this transaction ends. Lock them before their other rows."""
    row = conn.execute(_LOCKED, {"patient": patient_id}).first()
    if not row:
        raise UserError("There is no such patient.")
    return Patient(*row)


def find_by_phone(conn: Connection, phone: str, *, lock: bool = False) -> Patient | None:
    row = conn.execute(_LOCKED_BY_PHONE if lock else _BY_PHONE, {"phone": phone}).first()
    return Patient(*row) if row else None


def load_with_state(conn: Connection, patient_id: int) -> tuple[Patient, str, Coaching]:
    """The patient, their name and their coaching."""
    *values, name, state = conn.execute(_WITH_STATE, {"patient": patient_id}).one()
    return Patient(*values), name, state


def status_of(conn: Connection, patient_id: int) -> Status:
    return conn.scalar(select(STATUS).where(_row.id == patient_id))


def add_number(conn: Connection, phone: str) -> Patient:
    """A row for a number that is not, or not yet, a patient's."""
    values = {"name": "", "phone": phone, "phone_digest": phone, "timezone": "UTC"}
    patient_id = conn.execute(_ADD, values | state_columns(Coaching())).inserted_primary_key[0]
    conn.execute(_ADD_TURN_LOCK, {"patient_id": patient_id})
    return lock_patient(conn, patient_id)


def change(conn: Connection, patient: Patient, **columns: Any) -> Patient:
    """Raises `ChangedMeanwhileError` if the row has changed since `patient` was read."""
    if not conn.execute(
        _CHANGE_IF_CURRENT, {"patient": patient.id, "seen": patient.version, **columns}
    ).rowcount:
        raise ChangedMeanwhileError
    held = {name: value for name, value in columns.items() if name in _FIELDS}
    return replace(patient, version=patient.version + 1, **held)


def state_columns(state: Coaching) -> dict[str, Any]:
    return {
        "state": state,
        "phase": state.phase,
        "week_number": state.week.number if state.week else None,
        "week_first_day": state.week.first if state.week else None,
        "paused_until": state.paused_until,
        "is_silent": state.is_silent,
        "is_finished": state.is_finished,
    }
