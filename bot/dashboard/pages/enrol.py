"""Enrolling one patient, or a table of them after a preview."""

import base64
from dataclasses import replace

from sqlalchemy import select
from starlette.responses import Response

from bot.dashboard.routing import Pages
from bot.dashboard.visit import Visit
from bot.errors import UserError
from bot.service.enrolment import Enrolment, enrol
from bot.service.roster import enrol_all, read_roster
from bot.sms.phones import parse_phone
from bot.store.patients import find_by_phone
from bot.store.tables import patients

MAX_TABLE_BYTES = 2_000_000
MAX_CHART_NUMBER_LENGTH = 60
ROWS_PREVIEWED = 200
_ROOM = MAX_TABLE_BYTES * 2  # the preview carries the file, encoded, to the step that confirms it

pages = Pages()


@pages.get("/patients/new", audit=None)
def enrol_form(visit: Visit) -> Response:
    return visit.render("enrol.html")


@pages.post("/patients/new", audit=None, form_on=enrol_form)
def enrol_one(visit: Visit) -> Response:
    if len(visit.text("chart_number")) > MAX_CHART_NUMBER_LENGTH:
        raise UserError(f"A chart number can have up to {MAX_CHART_NUMBER_LENGTH} characters.")
    enrolment = Enrolment(
        name=visit.text("name"),
        phone=parse_phone(visit.text("phone")),
        timezone=visit.text("timezone"),
        consented=visit.day("consented", "The date of consent"),
        screened=visit.day("screened", "The date of screening"),
        chart_number=visit.text("chart_number") or None,
        coach_id=_coach(visit),
    )
    patient_id = enrol(visit.tx, visit.user.id, enrolment)
    notice = "Enrolled." if enrolment.consented else "Enrolled. They will be invited by text."
    return visit.done(notice, f"/patients/{patient_id}")


@pages.post(
    "/patients/preview", audit="previewed enrolment", form_on=enrol_form, is_slow=True, max_bytes=_ROOM
)
def preview(visit: Visit) -> Response:
    upload = visit.files("table")[0]
    content = upload.file.read(MAX_TABLE_BYTES + 1)
    if len(content) > MAX_TABLE_BYTES:
        raise UserError(f"A table can be up to {MAX_TABLE_BYTES // 1_000_000} MB. Split it in two.")
    enrolments, known = _read(visit, content, upload.filename or "table")
    visit.here = enrol_form.path
    return visit.render(
        "enrol_preview.html",
        enrolments=enrolments,
        known=known,
        most=ROWS_PREVIEWED,
        filename=upload.filename,
        content=base64.urlsafe_b64encode(content).decode(),
    )


@pages.post("/patients/import", audit=None, form_on=enrol_form, is_slow=True, max_bytes=_ROOM)
def enrol_table(visit: Visit) -> Response:
    try:
        content = base64.urlsafe_b64decode(visit.text("content"))
    except ValueError:
        raise UserError("That preview was damaged. Upload the table again.") from None
    coach_id, (enrolments, _) = _coach(visit), _read(visit, content, visit.text("filename"))
    result = enrol_all(visit.site.service, visit.user.id, [replace(e, coach_id=coach_id) for e in enrolments])
    return visit.done(
        f"{result.new} enrolled, {result.updated} updated, {result.unchanged} unchanged.", "/patients"
    )


def _coach(visit: Visit) -> int | None:
    """A coach enrols patients as their own."""
    return visit.colleague("coach") if visit.user.is_admin else visit.user.id


def _read(visit: Visit, content: bytes, name: str) -> tuple[list[Enrolment], set[str]]:
    """The rows, and the numbers among them that are enrolled already."""
    enrolments = read_roster(content, name=name, order=visit.date_order)
    known = set()
    for enrolment in enrolments:
        patient = find_by_phone(visit.tx.conn, enrolment.phone)
        if not patient or not patient.enrolled_at:
            continue
        # Or a table could record consent for another coach's patient.
        if not visit.tx.conn.scalar(
            select(patients.c.id).where(patients.c.id == patient.id, visit.user.sees)
        ):
            raise UserError(f"Another patient already has the number {enrolment.phone}. No one was enrolled.")
        known.add(enrolment.phone)
    return enrolments, known
