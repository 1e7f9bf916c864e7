"""Adding patients, and changing who they are or who coaches them. Each is audited."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import cache
from zoneinfo import available_timezones

from sqlalchemy import select, update

from bot.clock import to_moment
from bot.coaching.state import Coaching
from bot.errors import UserError
from bot.service import consent
from bot.service.cases import carry_on, replan
from bot.service.context import Transaction
from bot.service.texting import withdraw
from bot.sms.phones import parse_phone
from bot.store.patients import Patient, add_number, change, find_by_phone, lock_patient, state_columns
from bot.store.tables import alerts, patients
from bot.store.words import Consent, Lane, OptOut, Pause

MAX_NAME_LENGTH = 200

# "EST" and "MST" are also zones of their own, with no daylight saving, which is never what a clinic means.
_US_ZONES = {
    "America/New_York": ("eastern", "et", "est", "edt"),
    "America/Chicago": ("central", "ct", "cst", "cdt"),
    "America/Denver": ("mountain", "mt", "mst", "mdt"),
    "America/Phoenix": ("arizona",),
    "America/Los_Angeles": ("pacific", "pt", "pst", "pdt"),
    "America/Anchorage": ("alaska", "akst", "akdt"),
    "Pacific/Honolulu": ("hawaii", "hst"),
}


@dataclass(frozen=True)
class Enrolment:
    name: str
    phone: str
    timezone: str
    consented: date | None = None  # the days on which the clinic did these in person
    screened: date | None = None
    chart_number: str | None = None
    coach_id: int | None = None


def parse_zone(typed: str) -> str:
    """The IANA name of a zone typed in any case, or by its US name."""
    words = typed.casefold().replace("_", " ").replace("/", " / ").split()
    key = "".join(word for word in words if word not in ("time", "standard", "daylight"))
    if key not in _zones():
        raise UserError(f"'{typed[:40]}' is not a time zone. Write it as America/Chicago, or Central.")
    return _zones()[key]


def checked(enrolment: Enrolment, today: date) -> Enrolment:
    """The same enrolment in its standard form, or a `UserError` that says what is wrong with it."""
    name = " ".join(enrolment.name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise UserError(f"A name must have from 1 to {MAX_NAME_LENGTH} characters.")
    for what, day in (("consent", enrolment.consented), ("screening", enrolment.screened)):
        if day and (day - today).days > 1:  # it may be tomorrow already where they are
            raise UserError(f"The date of {what}, {day}, is in the future.")
    return replace(
        enrolment, name=name, phone=parse_phone(enrolment.phone), timezone=parse_zone(enrolment.timezone)
    )


def enrol(tx: Transaction, by: int | None, enrolment: Enrolment) -> int:
    """Returns the patient's id. A number that once opted out stays opted out."""
    new = checked(enrolment, tx.now.date())
    patient = find_by_phone(tx.conn, new.phone, lock=True) or add_number(tx.conn, new.phone)
    if patient.enrolled_at:
        raise UserError("Another patient already has this phone number.")
    patient = change(
        tx.conn,
        patient,
        name=new.name,
        timezone=new.timezone,
        chart_number=new.chart_number,
        coach_id=new.coach_id,
        enrolled_at=tx.now,
        consented_at=consent_time(tx, new),
        consent_source=Consent.CLINIC if new.consented else None,
        screened_on=new.screened,
        invite_at=None if new.consented or patient.is_opted_out else tx.now,
        **state_columns(Coaching(is_onboarded=bool(new.consented and new.screened))),
    )
    replan(tx, patient)
    tx.audit(by, "enrolled", patient.id)
    return patient.id


def consent_time(tx: Transaction, enrolment: Enrolment) -> datetime | None:
    """The clinic gives only the day, so we record its middle, or now if that is still to come."""
    day = enrolment.consented
    return min(tx.now, to_moment(datetime.combine(day, time(12)), enrolment.timezone)) if day else None


def find_patient(tx: Transaction, typed_phone: str) -> Patient:
    patient = find_by_phone(tx.conn, parse_phone(typed_phone))
    if not patient or not patient.enrolled_at:
        raise UserError(f"No patient has the number {typed_phone}.")
    return patient


def assign_coach(tx: Transaction, by: int | None, patient_id: int, coach_id: int | None) -> None:
    """Open alerts that no one has taken go with the patient."""
    change(tx.conn, lock_patient(tx.conn, patient_id), coach_id=coach_id)
    untaken = alerts.c.patient_id == patient_id, alerts.c.resolved_at.is_(None), alerts.c.taken_at.is_(None)
    tx.conn.execute(update(alerts).where(*untaken).values(owner_id=coach_id))
    tx.audit(by, "assigned coach", patient_id, str(coach_id))


def change_timezone(tx: Transaction, by: int | None, patient_id: int, typed_zone: str) -> None:
    patient = change(tx.conn, lock_patient(tx.conn, patient_id), timezone=parse_zone(typed_zone))
    replan(tx, patient)
    tx.audit(by, "changed time zone", patient_id, patient.timezone)


def change_phone(tx: Transaction, by: int | None, patient_id: int, typed_phone: str) -> None:
    """A patient's own opt-out follows them. A stranger's stays with the number that they have."""
    phone = parse_phone(typed_phone)
    patient = lock_patient(tx.conn, patient_id)
    holder = find_by_phone(tx.conn, phone, lock=True)
    if holder and holder.id == patient_id:
        return
    if holder and holder.enrolled_at:
        raise UserError("Another patient already has this phone number.")
    if holder and holder.is_opted_out:
        raise UserError("This number has opted out of texts. It must text START first.")
    if holder:
        change(tx.conn, holder, phone_digest=None)
    old_phone = tx.conn.scalar(select(patients.c.phone).where(patients.c.id == patient_id))
    withdraw(tx, patient, Lane.URGENT, staff_too=True)
    moved = change(tx.conn, patient, phone=phone, phone_digest=phone)
    if patient.is_opted_out:
        opted_out = {"opted_out_at": patient.opted_out_at, "opt_out_source": patient.opt_out_source}
        change(tx.conn, add_number(tx.conn, old_phone), **opted_out)
    if patient.pause is Pause.WRONG_NUMBER or patient.opt_out_source is OptOut.WRONG_NUMBER:
        pause = None if patient.pause is Pause.WRONG_NUMBER else patient.pause
        moved = carry_on(tx, change(tx.conn, moved, pause=pause, opted_out_at=None, opt_out_source=None))
    consent.invite_again(tx, moved)
    tx.audit(by, "changed phone", patient_id, f"from {old_phone} to {phone}")


@cache
def _zones() -> dict[str, str]:
    named = {
        name.casefold().replace("_", ""): name for name in available_timezones() - {"localtime", "Factory"}
    }
    return named | {alias: zone for zone, aliases in _US_ZONES.items() for alias in aliases}
