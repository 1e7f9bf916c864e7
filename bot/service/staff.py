"""What staff do to one patient's coaching. Each is audited; the caller checks that they may.

`by` is the member of staff, or None from the command line. A refusal is a `UserError` that can be shown.
"""

from datetime import date, datetime

from sqlalchemy import select
from sqlalchemy.engine import Row

from bot.clock import to_local
from bot.coaching import staff as coaching
from bot.coaching.goal import Goal
from bot.coaching.state import Cue
from bot.coaching.timers import Timer
from bot.errors import UserError
from bot.service import consent
from bot.service.alerts import resolve_open
from bot.service.cases import carry_on, load_case, replan, save_state
from bot.service.context import Transaction
from bot.service.paging import change_alert
from bot.service.texting import queue, withdraw
from bot.service.weeks import record_week
from bot.sms.segments import MAX_TEXT_LENGTH
from bot.store.patients import Patient, change, lock_patient
from bot.store.tables import alerts, messages, timers
from bot.store.words import AlertKind, Author, Consent, Lane, Pause

MAX_CEILING = 100_000
MAX_EXTRA_WEEKS = 104


def take_alert(tx: Transaction, by: int | None, alert_id: int) -> None:
    """Stops the paging. A patient's unanswered text goes on escalating until it is answered."""
    alert = _open_alert(tx, by, alert_id, "took alert")
    escalate_at = alert.escalate_at if alert.kind is AlertKind.UNANSWERED else None
    change_alert(tx, alert_id, owner_id=by, taken_at=tx.now, escalate_at=escalate_at)


def snooze_alert(tx: Transaction, by: int | None, alert_id: int, until: datetime) -> None:
    alert = _open_alert(tx, by, alert_id, "snoozed alert")
    if not alert.priority:
        raise UserError("An urgent alert cannot be snoozed.")
    change_alert(
        tx, alert_id, snoozed_until=until, escalate_at=alert.escalate_at and max(alert.escalate_at, until)
    )


def resolve_alert(tx: Transaction, by: int | None, alert_id: int, note: str = "") -> None:
    """Ends neither a pause nor a hold: each of those is a decision of its own."""
    alert = _open_alert(tx, by, alert_id, "resolved alert")
    taken = {} if alert.taken_at else {"owner_id": by, "taken_at": tx.now}
    change_alert(tx, alert_id, resolved_at=tx.now, resolved_by=by, resolution=note, escalate_at=None, **taken)


def take_over(tx: Transaction, by: int | None, patient_id: int) -> None:
    patient = _begin(tx, by, patient_id, "took over")
    _silence(tx, change(tx.conn, patient, taken_over_at=tx.now, taken_over_by=by))


def hand_back(tx: Transaction, by: int | None, patient_id: int) -> None:
    """A pause, such as the one after an urgent text, outlasts this."""
    patient = _begin(tx, by, patient_id, "handed back")
    if patient.taken_over_at:
        _release(tx, by, change(tx.conn, patient, taken_over_at=None, taken_over_by=None))


def send_text(
    tx: Transaction, by: int | None, patient_id: int, body: str, request_key: str | None = None
) -> int:
    """Returns the message's id. The same `request_key` never sends a second text."""
    patient = lock_patient(tx.conn, patient_id)
    key = f"{patient_id}:{request_key}" if request_key else None
    if key and (sent := tx.conn.scalar(select(messages.c.id).where(messages.c.request_key == key))):
        return sent
    body = body.replace("\r\n", "\n").strip()
    if patient.is_opted_out:
        raise UserError("This number has opted out of texts. Phone them instead.")
    if not 0 < len(body) <= MAX_TEXT_LENGTH:
        raise UserError(f"A text must have from 1 to {MAX_TEXT_LENGTH:,} characters.")
    about = {"patient_id": patient_id, "phase": patient.phase, "staff_id": by, "request_key": key}
    message_id = queue(tx, body, Lane.REPLY, None, author=Author.STAFF, **about)
    resolve_open(tx, patient, AlertKind.UNANSWERED, by)
    tx.audit(by, "sent text", patient_id, f"message {message_id}")
    return message_id


def pause(tx: Transaction, by: int | None, patient_id: int) -> None:
    patient = _begin(tx, by, patient_id, "paused")
    _silence(tx, change(tx.conn, patient, pause=patient.pause or Pause.STAFF))


def resume(tx: Transaction, by: int | None, patient_id: int) -> None:
    """Ends a pause by staff, by an urgent text or by the patient."""
    patient = _begin(tx, by, patient_id, "resumed")
    if patient.pause or load_case(tx, patient_id).state.paused_until:
        _release(tx, by, change(tx.conn, patient, pause=None))


def end_hold(tx: Transaction, by: int | None, patient_id: int) -> None:
    held = _begin(tx, by, patient_id, "ended hold")
    patient = change(tx.conn, held, hold_since=None, hold_suspends_goal=False)
    (carry_on if held.hold_suspends_goal else replan)(tx, patient)


def set_ceiling(tx: Transaction, by: int | None, patient_id: int, steps: int | None) -> None:
    if steps is not None and not 0 < steps <= MAX_CEILING:
        raise UserError(f"A ceiling must be from 1 to {MAX_CEILING:,} steps a day.")
    replan(tx, change(tx.conn, _begin(tx, by, patient_id, "set ceiling", str(steps)), ceiling=steps))


def correct_goal(tx: Transaction, by: int | None, patient_id: int, goal: Goal) -> None:
    patient = _begin(tx, by, patient_id, "corrected goal", str(goal.as_json()))
    case = load_case(tx, patient_id)
    try:
        state = coaching.correct_goal(case.state, goal, case.situation.now)
    except ValueError as error:
        raise UserError(str(error)) from error
    withdraw(tx, patient, Lane.SCHEDULED)
    save_state(tx, case, state)
    if state.week:
        record_week(tx, patient, state.week)


def cancel_timer(tx: Transaction, by: int | None, patient_id: int, cue: Cue) -> None:
    """Skips the next text of that kind. The one after it is planned as usual."""
    patient = _begin(tx, by, patient_id, "cancelled text", cue)
    due_at = tx.conn.scalar(
        select(timers.c.due_at).where(timers.c.patient_id == patient_id, timers.c.cue == cue)
    )
    if not due_at:
        raise UserError("That text is no longer planned.")
    case = load_case(tx, patient_id)
    save_state(
        tx, case, coaching.cancel(case.state, Timer(cue, to_local(max(due_at, tx.now), patient.timezone)))
    )


def extend(tx: Transaction, by: int | None, patient_id: int, weeks: int) -> None:
    if not 0 < weeks <= MAX_EXTRA_WEEKS:
        raise UserError(f"A programme can be extended by 1 to {MAX_EXTRA_WEEKS} weeks.")
    if _begin(tx, by, patient_id, "extended", f"{weeks} weeks").discharged_at:
        raise UserError("This patient has been discharged.")
    case = load_case(tx, patient_id)
    save_state(tx, case, coaching.extend(case.state, weeks))


def discharge(tx: Transaction, by: int | None, patient_id: int, reason: str) -> None:
    if not reason.strip():
        raise UserError("Give a reason for the discharge.")
    patient = _begin(tx, by, patient_id, "discharged", reason)
    ended = {"invite_at": None, "taken_over_at": None, "taken_over_by": None}
    patient = change(tx.conn, patient, discharged_at=tx.now, discharge_reason=reason.strip(), **ended)
    withdraw(tx, patient, staff_too=True)
    replan(tx, patient)


def record_consent(tx: Transaction, by: int | None, patient_id: int, at: datetime | None = None) -> None:
    """Consent given at the clinic. It does not undo an opt-out: only the patient's START does."""
    patient = _begin(tx, by, patient_id, "recorded consent")
    if not patient.enrolled_at:
        raise UserError("Enrol this number first.")
    if not patient.consented_at:
        withdraw(tx, patient, Lane.SCHEDULED)
        consent.record_consent(tx, patient, Consent.CLINIC, at or tx.now)


def record_screening(tx: Transaction, by: int | None, patient_id: int, on: date | None = None) -> None:
    patient = _begin(tx, by, patient_id, "recorded screening")
    patient = change(tx.conn, patient, screened_on=on or tx.local_time(patient).date())
    consent.settle_onboarding(tx, patient)


def _begin(
    tx: Transaction, by: int | None, patient_id: int, action: str, detail: str | None = None
) -> Patient:
    patient = lock_patient(tx.conn, patient_id)
    tx.audit(by, action, patient_id, detail)
    return patient


def _silence(tx: Transaction, patient: Patient) -> None:
    withdraw(tx, patient)
    replan(tx, patient)


def _release(tx: Transaction, by: int | None, patient: Patient) -> None:
    patient = carry_on(tx, patient)
    if not patient.is_with_staff:
        resolve_open(tx, patient, AlertKind.UNANSWERED, by)
        if not patient.invited_at:
            consent.invite_again(tx, patient)


def _open_alert(tx: Transaction, by: int | None, alert_id: int, action: str) -> Row:
    alert = tx.conn.execute(select(alerts).where(alerts.c.id == alert_id).with_for_update()).first()
    if not alert or alert.resolved_at:
        raise UserError("That alert has already been resolved.")
    tx.audit(by, action, alert.patient_id, f"alert {alert_id}")
    return alert
