"""The changes to a patient that are seldom made."""

import shutil
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

import msgspec
from starlette.responses import Response

from bot.activity.files import Export, read_export
from bot.activity.google.client import configured_google
from bot.activity.google.linking import unlink
from bot.activity.google.links import offer_link
from bot.activity.recording import import_days
from bot.coaching.phrases import counted
from bot.dashboard.pages.patient import PATIENT
from bot.dashboard.queries.patient import patient_row
from bot.dashboard.routing import Access, Pages
from bot.dashboard.visit import Visit, download
from bot.errors import UserError
from bot.service import enrolment, staff
from bot.store.erasure import erase_patient, export_patient

MAX_ACTIVITY_BYTES = 2_000_000_000  # years of Apple Health, unzipped

pages = Pages()


@pages.get(f"{PATIENT}/manage", audit="viewed details")
def show_manage(visit: Visit) -> Response:
    return visit.render("patient/manage.html", patient=patient_row(visit.tx, visit.patient_id))


@pages.post(f"{PATIENT}/ceiling", audit=None, form_on=show_manage)
def set_ceiling(visit: Visit) -> Response:
    steps = visit.number("ceiling", "A ceiling")
    staff.set_ceiling(visit.tx, visit.user.id, visit.patient_id, steps)
    return visit.done("Ceiling set." if steps else "Ceiling removed.")


@pages.post(f"{PATIENT}/phone", audit=None, form_on=show_manage)
def change_phone(visit: Visit) -> Response:
    enrolment.change_phone(visit.tx, visit.user.id, visit.patient_id, visit.text("phone"))
    return visit.done("Phone number saved.")


@pages.post(f"{PATIENT}/timezone", audit=None, form_on=show_manage)
def change_timezone(visit: Visit) -> Response:
    enrolment.change_timezone(visit.tx, visit.user.id, visit.patient_id, visit.text("timezone"))
    return visit.done("Time zone saved.")


@pages.post(f"{PATIENT}/coach", audit=None, form_on=show_manage, access=Access.ADMIN)
def assign_coach(visit: Visit) -> Response:
    enrolment.assign_coach(visit.tx, visit.user.id, visit.patient_id, visit.colleague("coach"))
    return visit.done("Coach saved.")


@pages.post(f"{PATIENT}/extend", audit=None, form_on=show_manage)
def extend(visit: Visit) -> Response:
    weeks = visit.number("weeks", "The number of weeks") or 0
    staff.extend(visit.tx, visit.user.id, visit.patient_id, weeks)
    return visit.done(f"Extended by {counted(weeks, 'week')}.")


@pages.post(f"{PATIENT}/discharge", audit=None, form_on=show_manage)
def discharge(visit: Visit) -> Response:
    staff.discharge(visit.tx, visit.user.id, visit.patient_id, visit.text("reason"))
    return visit.done("Discharged. Every waiting text is cancelled.", f"/patients/{visit.patient_id}")


@pages.post(f"{PATIENT}/tracker-link", audit=None, form_on=show_manage)
def send_tracker_link(visit: Visit) -> Response:
    is_sent = offer_link(visit.tx, visit.user.id, visit.patient_id)
    return visit.done(
        "The link is on its way." if is_sent else "The link will go when they can next be texted."
    )


@pages.post(f"{PATIENT}/unlink", audit=None, form_on=show_manage, is_slow=True)
def unlink_tracker(visit: Visit) -> Response:
    return visit.done(f"Tracker unlinked. {_unlink(visit)}")


@pages.post(
    f"{PATIENT}/activity", audit=None, form_on=show_manage, is_slow=True, max_bytes=MAX_ACTIVITY_BYTES
)
def upload_activity(visit: Visit) -> Response:
    export = _read_upload(visit, ZoneInfo(patient_row(visit.tx, visit.patient_id).timezone))
    if len(export.people) != 1:
        raise UserError(f"This file holds the steps of {len(export.people)} people. Upload one patient's.")
    with visit.site.service.writing() as tx:
        (days,) = export.people.values()
        result = import_days(tx, visit.user.id, visit.patient_id, days, export.kind)
    left = {
        "already stored": result.unchanged,
        "not worn": result.not_worn,
        "in the future": result.in_the_future,
    }
    others = "".join(f", {count} {why}" for why, count in left.items() if count)
    return visit.done(f"{export.kind.value}: {counted(result.changed, 'day')} stored{others}.")


@pages.get(f"{PATIENT}/export", audit="exported patient", access=Access.ADMIN)
def export(visit: Visit) -> Response:
    content = msgspec.json.format(msgspec.json.encode(export_patient(visit.tx.conn, visit.patient_id)))
    return download(f"patient-{visit.patient_id}.json", content, "application/json")


@pages.post(f"{PATIENT}/erase", audit=None, form_on=show_manage, access=Access.ADMIN, is_slow=True)
def erase(visit: Visit) -> Response:
    if visit.text("confirm").casefold() != "erase":
        raise UserError("Type ERASE to confirm. Nothing has been erased.")
    remark = _unlink(visit) if patient_row(visit.tx, visit.patient_id).has_tracker_link else ""
    with visit.site.service.writing() as tx:
        erase_patient(tx.conn, visit.patient_id)
        tx.audit(visit.user.id, "erased patient", visit.patient_id)
    visit.site.kept.pop("directory", None)
    return visit.done(f"The patient's data is erased. {remark}", "/patients")


def _unlink(visit: Visit) -> str:
    service = visit.site.service
    is_revoked = unlink(service, configured_google(service.settings), visit.user.id, visit.patient_id)
    return "" if is_revoked else "Google could not be told, so ask them to remove our access there."


def _read_upload(visit: Visit, zone: ZoneInfo) -> Export:
    """Files keep their names, as those say what each part of an export is."""
    with TemporaryDirectory() as folder:
        paths = []
        for number, upload in enumerate(visit.files("file")):
            name = PureWindowsPath(upload.filename or "").name.replace("\0", "").strip(". ")[-60:]
            paths.append(Path(folder, str(number), name or "upload"))
            paths[-1].parent.mkdir()
            with paths[-1].open("wb") as copy:
                shutil.copyfileobj(upload.file, copy)
        try:
            return read_export(paths, zone, visit.date_order)
        except UserError as error:
            cause = str(error)
            for path in paths:
                cause = cause.replace(str(path), path.name)
            raise UserError(cause) from error
