"""A patient with all that the coaching rules need to know, and the timers that follow from it."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import bindparam, delete, insert

from bot.clock import to_local, to_moment
from bot.coaching import staff
from bot.coaching.calendar import texting_hours
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching
from bot.coaching.timers import plan
from bot.service.context import Transaction
from bot.service.standing import record_standing
from bot.store.activity import recent_days
from bot.store.patients import Patient, change, load_with_state, state_columns
from bot.store.tables import timers

_CLEAR_TIMERS = delete(timers).where(timers.c.patient_id == bindparam("patient"))
_ADD_TIMERS = insert(timers)


@dataclass(frozen=True)
class Case:
    patient: Patient
    state: Coaching
    situation: Situation

    @property
    def hours_end_at(self) -> datetime | None:
        """The end of today's texting hours, or None if we are outside them."""
        opens, closes = texting_hours(self.state, self.situation.programme)
        if not opens <= self.situation.now.time() < closes:
            return None
        return to_moment(datetime.combine(self.situation.today, closes), self.patient.timezone)


def load_case(tx: Transaction, patient_id: int) -> Case:
    patient, name, state = load_with_state(tx.conn, patient_id)
    now = tx.local_time(patient)
    days = recent_days(tx.conn, patient_id, now.date())
    situation = Situation(
        now=now,
        programme=tx.programme,
        patient_number=patient_id,
        first_name=first_name(name),
        days=days,
        has_tracker=patient.has_tracker_link or any(not day.is_self_reported for day in days.values()),
        synced_at=to_local(patient.synced_at, patient.timezone) if patient.synced_at else None,
        battery_low=patient.battery_low,
        ceiling=patient.ceiling,
        hold=patient.hold,
        is_screened=patient.screened_on is not None,
        is_losing_heart=patient.is_losing_heart,
    )
    return Case(patient, state, situation)


def first_name(name: str) -> str:
    """Clinics' lists write "Ana Diaz", "DIAZ, ANA" and "Mrs. Ana Diaz, Jr." alike."""
    not_names = {"mr", "mrs", "ms", "miss", "mx", "dr", "jr", "sr", "ii", "iii", "iv"}
    parts = [[w for w in part.split() if w.rstrip(".").lower() not in not_names] for part in name.split(",")]
    first = next((words[0] for words in reversed(parts) if words), "")
    return first.title() if first.isupper() or first.islower() else first


def save_state(tx: Transaction, case: Case, state: Coaching) -> Case:
    """Raises `ChangedMeanwhileError` if the patient has changed since `case` was read."""
    saved = replace(case, patient=change(tx.conn, case.patient, **state_columns(state)), state=state)
    set_timers(tx, saved)
    return saved


def replan(tx: Transaction, patient: Patient) -> None:
    """Call it, with the patient locked, after changing anything that their timers depend on."""
    if patient.is_coached:
        set_timers(tx, load_case(tx, patient.id))
    else:
        tx.conn.execute(_CLEAR_TIMERS, {"patient": patient.id})


def carry_on(tx: Transaction, patient: Patient) -> Patient:
    """Lets the coach pick up again, after whatever had kept it quiet."""
    case = load_case(tx, patient.id)
    has_begun = case.state.week or case.state.question or case.state.paused_until
    return save_state(tx, case, staff.hand_back(case.state) if has_begun else case.state).patient


def set_timers(tx: Transaction, case: Case) -> None:
    patient = case.patient
    record_standing(tx.conn, patient.id, case.state, case.situation)
    tx.conn.execute(_CLEAR_TIMERS, {"patient": patient.id})
    planned = plan(case.state, case.situation) if patient.is_coached else []
    due = {timer.cue: to_moment(timer.due, patient.timezone, tx.now) for timer in planned}
    if due:
        tx.conn.execute(
            _ADD_TIMERS, [{"patient_id": patient.id, "cue": c, "due_at": at} for c, at in due.items()]
        )
        tx.has_turns |= min(due.values()) <= tx.now
