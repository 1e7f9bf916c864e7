"""Enrolling patients from a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bot.errors import UserError
from bot.service import staff
from bot.service.context import Service, Transaction
from bot.service.enrolment import Enrolment, checked, consent_time, enrol
from bot.store.patients import Patient, find_by_phone, load_with_state
from bot.tables import Column, DateOrder, read_dates, read_table, settle_date_order

MAX_FAULTS_SHOWN = 10
_ENROLLED_AT_ONCE = 50  # few enough that a text never waits long for the write lock
_COLUMNS = (
    Column("name", ("patient name", "full name", "patient")),
    Column("phone", ("phone number", "mobile", "mobile phone", "mobile number", "cell", "cell phone")),
    Column("timezone", ("tz", "zone")),
    Column("consented", ("consent", "consent date", "consented on", "date consented"), required=False),
    Column("screened", ("screening", "screening date", "screened on", "date screened"), required=False),
    Column("chart_number", ("chart", "mrn", "medical record number"), required=False),
)


@dataclass(frozen=True)
class Enrolled:
    new: int
    updated: int  # already enrolled, and the table adds their consent or screening
    unchanged: int


def read_roster(
    source: Path | bytes, *, name: str | None = None, order: DateOrder | None = None
) -> list[Enrolment]:
    """Every row in its standard form, or a `UserError` that names the rows at fault."""
    table = read_table(source, _COLUMNS, name=name)
    if not table.rows:
        raise UserError(f"{table.file}: has no patients under its header.")
    order = order or settle_date_order(table, "consented", "screened")
    dates = zip(read_dates(table, "consented", order), read_dates(table, "screened", order), strict=True)
    by_phone: dict[str, tuple[int, Enrolment]] = {}
    faults = []
    for row, (consented, screened) in zip(table, dates, strict=True):
        typed = Enrolment(
            row["name"], row["phone"], row["timezone"], consented, screened, row["chart_number"] or None
        )
        try:
            enrolment = checked(typed, date.today())
            number, first = by_phone.setdefault(enrolment.phone, (row.number, enrolment))
            if first != enrolment:
                raise UserError(f"has the same phone number as row {number}. Each patient needs their own.")
        except UserError as error:
            faults.append(str(row.error(str(error))))
    _refuse(faults)
    return [enrolment for _, enrolment in by_phone.values()]


def enrol_all(service: Service, by: int | None, enrolments: Sequence[Enrolment]) -> Enrolled:
    """Takes what `read_roster` gave. An import that was cut short can be run again."""
    with service.reading() as tx:
        _refuse([clash for enrolment in enrolments if (clash := _clash(tx, enrolment))])
    new = updated = 0
    for start in range(0, len(enrolments), _ENROLLED_AT_ONCE):
        with service.writing() as tx:
            for enrolment in enrolments[start : start + _ENROLLED_AT_ONCE]:
                patient = find_by_phone(tx.conn, enrolment.phone, lock=True)
                if patient and patient.enrolled_at:
                    updated += _add_dates(tx, by, patient, enrolment)
                else:
                    enrol(tx, by, enrolment)
                    new += 1
    return Enrolled(new, updated, len(enrolments) - new - updated)


def _clash(tx: Transaction, enrolment: Enrolment) -> str | None:
    patient = find_by_phone(tx.conn, enrolment.phone)
    if not patient or not patient.enrolled_at:
        return None
    _, name, _ = load_with_state(tx.conn, patient.id)
    if _name_words(name) != _name_words(enrolment.name):
        return f"{enrolment.phone}, given for {enrolment.name}, is already another patient's number."
    if patient.timezone != enrolment.timezone:
        return f"{enrolment.name} is already enrolled in {patient.timezone}. Change the zone on their page."
    return None


def _name_words(name: str) -> set[str]:
    return set(name.casefold().replace(",", " ").split())


def _add_dates(tx: Transaction, by: int | None, patient: Patient, enrolment: Enrolment) -> bool:
    is_screened = bool(enrolment.screened and not patient.screened_on)
    is_consented = bool(enrolment.consented and not patient.consented_at)
    if is_screened:
        staff.record_screening(tx, by, patient.id, enrolment.screened)
    if is_consented:
        staff.record_consent(tx, by, patient.id, consent_time(tx, enrolment))
    return is_screened or is_consented


def _refuse(faults: list[str]) -> None:
    if faults:
        more = [f"And {len(faults) - MAX_FAULTS_SHOWN} more."] if len(faults) > MAX_FAULTS_SHOWN else []
        raise UserError("\n".join([*faults[:MAX_FAULTS_SHOWN], *more, "No one was enrolled."]))
