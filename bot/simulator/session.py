"""One simulated patient, taken through steps."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

import msgspec
from sqlalchemy import insert, select

from bot.clock import to_local, to_moment
from bot.coaching.goal import Goal
from bot.coaching.programme import Programme, WeatherWarning
from bot.errors import UserError
from bot.service import staff
from bot.service.cases import load_case, replan, save_state
from bot.service.context import Transaction
from bot.service.enrolment import Enrolment, parse_zone
from bot.service.programme import add_warning
from bot.service.turn import take_turn
from bot.simulator import steps
from bot.simulator.clinic import Clinic
from bot.store import tables
from bot.store.patients import add_number, load_with_state, lock_patient, status_of
from bot.store.programme import save_programme
from bot.store.words import Role

PATIENT_PHONE = "+13125550101"
_COACH = {"login": "coach", "name": "The coach", "phone": "+13125550102", "role": Role.ADMIN}
_ALERTS = select(tables.alerts.c.id, tables.alerts.c.times, tables.alerts.c.kind).order_by(tables.alerts.c.id)


class Session:
    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic
        self._zone = "UTC"
        self._patient_id = 0
        self._coach_id = 0
        self._alerts_seen: set[Any] = set()

    @property
    def now(self) -> datetime:
        return to_local(self._clinic.now, self._zone)

    def take(self, step: steps.Step) -> dict[str, Any]:
        """Returns what the step sent and raised, and where the conversation then stands."""
        if not self._patient_id and not isinstance(step, steps.Start):
            raise UserError("The first step must be a start.")
        self._clinic.sent.clear()
        self._do(step)
        self._clinic.catch_up()
        return self._output()

    def _do(self, step: steps.Step) -> None:
        clinic = self._clinic
        match step:
            case steps.Start():
                self._start(step)
            case steps.Text(body):
                clinic.receive(PATIENT_PHONE, body)
            case steps.Texts(bodies):
                for body in bodies:
                    clinic.receive(PATIENT_PHONE, body)
            case steps.Picture(caption):
                clinic.receive(PATIENT_PHONE, caption or "", has_picture=True)
            case steps.Wait():
                clinic.run_until(clinic.now + step.span)
            case steps.Walked(days):
                clinic.sync(
                    self._patient_id, {day: count for day, count in days.items() if count is not None}
                )
            case steps.Weather(danger, length):
                today = self.now.date()
                add_warning(
                    clinic.service, None, WeatherWarning(danger, today, today + timedelta(length - 1))
                )
            case steps.Refuse(code):
                clinic.refusals = {PATIENT_PHONE: code} if code else {}
            case _:
                with clinic.service.writing() as tx:
                    _act_as_staff(tx, self._coach_id, self._patient_id, step)

    def _start(self, step: steps.Start) -> None:
        clinic, zone, today = self._clinic, parse_zone(step.timezone), step.local_time.date()
        last_goal = _goal(step.last_goal) if step.last_goal else None
        clinic.start_afresh(to_moment(step.local_time, zone))
        self._zone, self._alerts_seen = zone, set()
        with clinic.service.writing() as tx:
            self._coach_id = tx.conn.execute(insert(tables.staff), _COACH).inserted_primary_key[0]
            if not step.enrolled:
                self._patient_id = add_number(tx.conn, PATIENT_PHONE).id
                return
        consented = today if step.consented else None
        screened = None if step.onboard else consented
        self._patient_id = clinic.enrol(Enrolment(step.name, PATIENT_PHONE, zone, consented, screened))
        history = enumerate(reversed(step.steps or []), 1)
        if days := {today - timedelta(back): count for back, count in history if count is not None}:
            clinic.sync(self._patient_id, days)
        with clinic.service.writing() as tx:
            save_programme(tx.conn, Programme(first_text=time.min, last_text=time.max))
            case = load_case(tx, self._patient_id)
            save_state(tx, case, replace(case.state, last_goal=last_goal))
        take_turn(clinic.service, clinic.coach)  # the week opens now, whatever the hour
        with clinic.service.writing() as tx:
            save_programme(tx.conn, Programme())
            replan(tx, lock_patient(tx.conn, self._patient_id))

    def _output(self) -> dict[str, Any]:
        with self._clinic.service.reading() as tx:
            patient, _, state = load_with_state(tx.conn, self._patient_id)
            status = status_of(tx.conn, self._patient_id)
            alerts = tx.conn.execute(_ALERTS).all()
        raised = [alert.kind.value for alert in alerts if alert not in self._alerts_seen]
        self._alerts_seen = set(alerts)
        sent = self._clinic.sent
        return {
            "now": self._shown(self._clinic.now),
            "sent": [{"at": self._shown(text.at), "text": text.text} for text in sent if text.patient_id],
            "asks": state.asks.value if state.asks and patient.is_coached else None,
            "phase": state.phase.value,
            "goal": state.goal.as_json() if state.goal else None,
            "agreed": state.is_agreed,
            "alerts": raised,
            "status": status.value,
            "week": state.week.number if state.week else None,
            "hold": patient.hold is not None,
            "pages": sum(not text.patient_id for text in sent),
        }

    def _shown(self, moment: datetime) -> str:
        return f"{to_local(moment, self._zone):%Y-%m-%d %H:%M}"


def _act_as_staff(tx: Transaction, by: int, patient_id: int, step: steps.Step) -> None:
    match step:
        case steps.Staff("discharge"):
            staff.discharge(tx, by, patient_id, "Simulated")
        case steps.Staff(action):
            getattr(staff, action)(tx, by, patient_id)
        case steps.StaffText(body):
            staff.send_text(tx, by, patient_id, body)
        case steps.Ceiling(most):
            staff.set_ceiling(tx, by, patient_id, most)
        case steps.CorrectGoal(goal):
            staff.correct_goal(tx, by, patient_id, _goal(goal))
        case steps.Extend(weeks):
            staff.extend(tx, by, patient_id, weeks)


def _goal(values: dict[str, Any]) -> Goal:
    try:
        return Goal.from_json(values)
    except msgspec.ValidationError as error:
        raise UserError(f"Bad goal: {error}.") from error
