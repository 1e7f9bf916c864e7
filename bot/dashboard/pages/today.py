"""Today: who needs a coach, and the one-click answers to that."""

from collections import Counter
from datetime import datetime, time, timedelta

from sqlalchemy import delete, insert, select, true
from sqlalchemy.engine import Row
from starlette.responses import RedirectResponse, Response

from bot.clock import to_moment
from bot.dashboard.queries import today
from bot.dashboard.queries.concerns import CONCERNS
from bot.dashboard.routing import Pages
from bot.dashboard.sheets import sheet_of
from bot.dashboard.visit import Visit
from bot.service import staff
from bot.service.paging import WORKING_HOURS, change_alert
from bot.store.patients import lock_patient
from bot.store.tables import alerts, notes, patients, snoozes
from bot.store.tables.dashboard import CallOutcome
from bot.store.upsert import upsert
from bot.store.words import Priority

REST_AFTER_A_CALL = timedelta(days=3)
GROUPS = {today.ALERTS: "Alerts"} | {concern.key: concern.title for concern in CONCERNS}

pages = Pages()


@pages.get("/", audit="viewed Today")
def show_today(visit: Visit) -> Response:
    user, group = visit.user, visit.text("show")
    due, snoozed = today.entries(visit.tx, user, user.looks_after if visit.text("mine") else true())
    groups = [entry.groups for entry in due]
    counts = Counter(name for names in groups for name in names) + Counter({today.SNOOZED: len(snoozed)})
    chosen = [
        entry for entry, names in zip(due, groups, strict=True) if group not in GROUPS or group in names
    ]
    sheet = sheet_of(snoozed if group == today.SNOOZED else chosen, visit.number("page"))
    visit.saw(entry.patient_id for entry in sheet.rows if entry.patient_id)
    anyone = select(patients.c.id).where(patients.c.enrolled_at.isnot(None), user.sees).limit(1)
    return visit.render(
        "today.html",
        sheet=sheet,
        lines=today.lines(visit.tx, user, sheet.rows),
        total=len(due),
        groups=GROUPS | {today.SNOOZED: "Snoozed"},
        counts=counts,
        has_patients=bool(visit.tx.conn.scalar(anyone)),
    )


@pages.get("/alerts/{alert_id:int}", audit="opened alert")
def open_alert(visit: Visit) -> Response:
    """Where a page's link leads. It takes nothing, since phones open links to preview them."""
    return RedirectResponse(_page_of(visit), 303)


@pages.post("/alerts/{alert_id:int}/take", audit=None)
def take_alert(visit: Visit) -> Response:
    staff.take_alert(visit.tx, visit.user.id, visit.params["alert_id"])
    return visit.done("The alert is yours.", _page_of(visit))


@pages.post("/alerts/{alert_id:int}/resolve", audit=None)
def resolve_alert(visit: Visit) -> Response:
    staff.resolve_alert(visit.tx, visit.user.id, visit.params["alert_id"], visit.text("resolution"))
    return visit.done("Alert resolved.")


@pages.post("/patients/{patient_id:int}/snooze", audit="snoozed")
def snooze(visit: Visit) -> Response:
    """Until the next morning. An urgent alert stays where it is."""
    opens: time = WORKING_HOURS[0]
    until = to_moment(datetime.combine(visit.user.today + timedelta(1), opens), visit.user.zone)
    _rest(visit, until)
    for alert in _open_alerts(visit):
        if alert.priority != Priority.URGENT:
            staff.snooze_alert(visit.tx, visit.user.id, alert.id, until)
    return visit.done("Snoozed until tomorrow morning.")


@pages.post("/patients/{patient_id:int}/wake", audit="ended snooze")
def wake(visit: Visit) -> Response:
    visit.tx.conn.execute(delete(snoozes).where(snoozes.c.patient_id == visit.patient_id))
    for alert in _open_alerts(visit):
        change_alert(visit.tx, alert.id, snoozed_until=None)
    return visit.done("Back on Today.")


@pages.post("/patients/{patient_id:int}/called", audit="logged call")
def log_call(visit: Visit) -> Response:
    """Rests their concerns for a few days. A call may have gone unanswered, so it settles no alert."""
    _rest(visit, visit.tx.now + REST_AFTER_A_CALL)
    call = {"patient_id": visit.patient_id, "staff_id": visit.user.id, "written_at": visit.tx.now}
    visit.tx.conn.execute(insert(notes).values(call=CallOutcome.PHONED, body="", **call))
    return visit.done("Call logged.")


def _page_of(visit: Visit) -> str:
    return f"/patients/{visit.subject}" if visit.subject else "/"


def _rest(visit: Visit, until: datetime) -> None:
    lock_patient(visit.tx.conn, visit.patient_id)
    upsert(visit.tx.conn, snoozes, [{"patient_id": visit.patient_id, "until": until}])


def _open_alerts(visit: Visit) -> list[Row]:
    theirs = alerts.c.patient_id == visit.patient_id, alerts.c.resolved_at.is_(None)
    return visit.tx.conn.execute(select(alerts.c.id, alerts.c.priority).where(*theirs)).all()
