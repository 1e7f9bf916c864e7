"""What becomes of a text once it has been tried. Twilio's reports may come twice, late or out of order."""

from datetime import timedelta

from sqlalchemy import bindparam, select, update
from sqlalchemy.engine import Row

from bot.service.alerts import raise_alert
from bot.service.consent import INVITATION, invite_again, opt_out
from bot.service.context import Transaction
from bot.service.outbox import Parcel
from bot.service.paging import page_failed
from bot.service.texting import REPLY_LASTS
from bot.sms import exchange
from bot.sms.exchange import Found, Postponed, Refused, Report, Result, Uncertain
from bot.store.messages import change_message, is_stored
from bot.store.patients import Patient, lock_patient
from bot.store.tables import messages
from bot.store.words import AlertKind, Author, Lane, OptOut, Progress

SHORTEST_WAIT = timedelta(seconds=1)
LONGEST_WAIT = timedelta(minutes=2)
LONGEST_URGENT_WAIT = timedelta(seconds=5)
LOOK_UP_AFTER = timedelta(seconds=3)  # so that Twilio's log has caught up
FAILURES_BEFORE_PHONING = 3

_row = messages.c
_OURS = _row.author != Author.PATIENT
_IS_IT = _row.id == bindparam("message")
_MESSAGE = select(*(column for column in _row if column.name not in ("body", "page_phone"))).where(_IS_IT)
_LOCKED = _MESSAGE.with_for_update()
_BY_ID = select(_row.id, _row.patient_id).where(_IS_IT, _OURS)
_BY_SID = select(_row.id, _row.patient_id).where(_row.sid == bindparam("sid"), _OURS)
_ACCEPT = update(messages).where(_IS_IT, _row.due_at.isnot(None))
_LAST_TO_PATIENT = (
    select(_row.id, _row.progress)
    .where(_row.patient_id == bindparam("patient"), _OURS)
    .order_by(_row.id.desc())
    .limit(FAILURES_BEFORE_PHONING)
)


def settle(tx: Transaction, parcel: Parcel, result: Result | None) -> None:
    """Records one try. The result is None for a parcel that was dropped."""
    if isinstance(result, Report) and not result.has_failed:
        # A status callback may have come first, and knows better.
        sent = {"sid": result.sid, "progress": _progress(result), "sent_at": tx.now, "error_code": None}
        tx.conn.execute(_ACCEPT, {"message": parcel.id, "due_at": None, **sent})
        return
    patient, message = _lock(tx, parcel.patient_id, parcel.id)
    if not message.due_at or message.attempts != parcel.attempts:
        return
    match result:
        case Report():
            _note(tx, patient, message, result)
        case Found(reports):
            if report := next((r for r in reports if not is_stored(tx.conn, r.sid)), None):
                _note(tx, patient, message, report)
            else:
                change_message(tx.conn, message.id, progress=Progress.QUEUED, due_at=tx.now)
        case Uncertain():
            change_message(tx.conn, message.id, due_at=tx.now + max(LOOK_UP_AFTER, _wait(tx, message)))
        case Postponed(code):
            change_message(tx.conn, message.id, progress=Progress.QUEUED, due_at=tx.now + _wait(tx, message))
            if code in exchange.BAD_ACCOUNT:
                raise_alert(tx, None, AlertKind.ACCOUNT, message.id)
        case Refused(code):
            _fail(tx, patient, message, code)
        case None if tx.now < message.expires_at:  # damaged
            _fail(tx, patient, message, None)
        case None:
            _expire(tx, patient, message)


def record_report(tx: Transaction, report: Report, message_id: int | None = None) -> None:
    """From a status callback, whose address holds our id in case it comes before Twilio's is stored."""
    query = _BY_ID if message_id else _BY_SID
    if found := tx.conn.execute(query, {"message": message_id, "sid": report.sid}).first():
        _note(tx, *_lock(tx, found.patient_id, found.id), report)


def _lock(tx: Transaction, patient_id: int | None, message_id: int) -> tuple[Patient | None, Row]:
    patient = lock_patient(tx.conn, patient_id) if patient_id else None
    return patient, tx.conn.execute(_LOCKED, {"message": message_id}).one()


def _note(tx: Transaction, patient: Patient | None, message: Row, report: Report) -> None:
    if message.sid == report.sid:
        is_news = message.progress is Progress.SENT and _progress(report) is not Progress.SENT
        is_news |= message.progress is Progress.DELIVERED and report.error_code == exchange.OPTED_OUT
    else:  # news, unless it is about an earlier try of a text that has since been sent again
        is_news = not message.sid or message.progress is Progress.SENDING
    if not is_news:
        return
    tx.has_texts |= message.due_at is not None  # the patient's next text need wait no longer
    sent = {"sid": report.sid, "sent_at": message.sent_at or tx.now, "due_at": None, "error_code": None}
    change_message(tx.conn, message.id, progress=_progress(report), **sent)
    if not report.has_failed:
        return
    if patient and _is_worth_resending(tx, patient, message, report.error_code):
        again = {"due_at": tx.now + LONGEST_WAIT, "error_code": report.error_code}
        change_message(tx.conn, message.id, progress=Progress.QUEUED, **again)
    else:
        _fail(tx, patient, message, report.error_code)


def _is_worth_resending(tx: Transaction, patient: Patient, message: Row, code: int | None) -> bool:
    """Once, and only while it is still our last word."""
    if code not in exchange.WORTH_ONE_MORE_TRY or message.attempts > 1 or message.lane == Lane.URGENT:
        return False
    is_last = tx.conn.scalar(_LAST_TO_PATIENT, {"patient": patient.id}) == message.id
    return is_last and patient.is_coached and not patient.hold and tx.now + LONGEST_WAIT < message.expires_at


def _fail(tx: Transaction, patient: Patient | None, message: Row, code: int | None) -> None:
    change_message(tx.conn, message.id, progress=Progress.FAILED, due_at=None, error_code=code)
    if code in exchange.BAD_ACCOUNT:
        raise_alert(tx, None, AlertKind.ACCOUNT, message.id)
    if not patient:
        if message.alert_id:
            page_failed(tx, message.alert_id)
        return
    if code == exchange.OPTED_OUT:
        patient = opt_out(tx, patient, OptOut.TWILIO)
    if message.lane == Lane.URGENT:
        raise_alert(tx, patient, AlertKind.PHONE_NOW, message.id)
    elif patient.enrolled_at and not patient.is_opted_out and _needs_phoning(tx, patient, message, code):
        raise_alert(tx, patient, AlertKind.UNREACHABLE, message.id)


def _needs_phoning(tx: Transaction, patient: Patient, message: Row, code: int | None) -> bool:
    # No later text would make up for a coach's own words or for the one invitation.
    if code in exchange.BAD_NUMBER or message.author is Author.STAFF or message.response == INVITATION:
        return True
    last = tx.conn.execute(_LAST_TO_PATIENT, {"patient": patient.id}).all()
    return [row.progress for row in last] == [Progress.FAILED] * FAILURES_BEFORE_PHONING


def _expire(tx: Transaction, patient: Patient | None, message: Row) -> None:
    change_message(tx.conn, message.id, progress=Progress.EXPIRED, due_at=None)
    was_owed = message.expires_at - message.created_at >= REPLY_LASTS  # neither scheduled nor withdrawn
    if patient and message.response == INVITATION:
        invite_again(tx, patient)
    elif patient and was_owed:
        kind = AlertKind.PHONE_NOW if message.lane == Lane.URGENT else AlertKind.UNREACHABLE
        raise_alert(tx, patient, kind, message.id)


def _progress(report: Report) -> Progress:
    if report.has_failed:
        return Progress.FAILED
    return Progress.DELIVERED if report.has_arrived else Progress.SENT


def _wait(tx: Transaction, message: Row) -> timedelta:
    """Waiting as long again as we have been trying doubles the wait each time."""
    longest = LONGEST_URGENT_WAIT if message.lane == Lane.URGENT else LONGEST_WAIT
    return min(max(tx.now - message.first_tried_at, SHORTEST_WAIT), longest)
