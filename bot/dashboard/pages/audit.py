"""Administration: the audit log."""

from sqlalchemy import select
from starlette.responses import Response

from bot.dashboard.routing import Access, Pages
from bot.dashboard.sheets import ROWS_A_SHEET
from bot.dashboard.visit import Visit
from bot.store.tables import audit_log, patients

pages = Pages(Access.ADMIN)

_row = audit_log.c


@pages.get("/admin/audit", audit="viewed audit log")
def show_audit(visit: Visit) -> Response:
    found = select(audit_log, patients.c.name).outerjoin(patients, patients.c.id == _row.patient_id)
    if staff_id := visit.number("staff", "The member of staff"):
        found = found.where(_row.staff_id == staff_id)
    if patient_id := visit.number("patient", "A patient's number"):
        found = found.where(_row.patient_id == patient_id)
    if before := visit.number("before"):
        found = found.where(_row.id < before)
    rows = visit.tx.conn.execute(found.order_by(_row.id.desc()).limit(ROWS_A_SHEET + 1)).all()
    return visit.render("admin/audit.html", rows=rows[:ROWS_A_SHEET], has_more=len(rows) > ROWS_A_SHEET)
