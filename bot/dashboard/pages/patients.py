"""The list of patients, and assigning their coaches in bulk."""

from starlette.responses import Response

from bot.coaching.phrases import counted
from bot.dashboard import wording
from bot.dashboard.queries import roster
from bot.dashboard.routing import Access, Pages
from bot.dashboard.sheets import sheet_of
from bot.dashboard.visit import Visit, whole_number
from bot.errors import UserError
from bot.service.enrolment import assign_coach
from bot.store.tables import patients

NO_COACH = "none"
_ASSIGNED_AT_ONCE = 50  # few enough that a text never waits long for the write lock

pages = Pages()


@pages.get("/patients", audit="viewed patients")
def show_patients(visit: Visit) -> Response:
    search = _search(visit)
    sheet = sheet_of(_matching(visit, search), visit.number("page"))
    visit.saw(sheet.rows)
    statuses = [(roster.INVITED, "Invited"), *wording.STATUSES.items()]
    rows = roster.listed(visit.tx, sheet.rows)
    return visit.render("patients.html", search=search, sheet=sheet, rows=rows, statuses=statuses)


@pages.post("/patients/assign", audit=None, form_on=show_patients, access=Access.ADMIN, is_slow=True)
def assign_coaches(visit: Visit) -> Response:
    if not visit.text("new_coach"):
        raise UserError("Choose a coach.")
    coach_id = visit.colleague("new_coach")
    ticked = [whole_number(str(value)) or 0 for value in visit.form.getlist("patient")]
    ids = _matching(visit, _search(visit)) if visit.text("everyone") else ticked
    if not ids:
        raise UserError("Tick the patients to assign.")
    for start in range(0, len(ids), _ASSIGNED_AT_ONCE):
        with visit.site.service.writing() as tx:
            for patient_id in ids[start : start + _ASSIGNED_AT_ONCE]:
                assign_coach(tx, visit.user.id, patient_id, coach_id)
    return visit.done(f"{counted(len(ids), 'patient')} assigned to {visit.user.name_of(coach_id)}.")


def _search(visit: Visit) -> roster.Search:
    sort, coach = visit.text("sort"), visit.text("coach")
    coach_id = None if coach == NO_COACH else visit.number("coach", "The coach")
    return roster.Search(
        words=visit.text("q")[:100],
        status=visit.text("status"),
        coach=patients.c.coach_id == coach_id if coach else None,
        sort=sort.lstrip("-") if sort.lstrip("-") in roster.SORTS else "name",
        is_reversed=sort.startswith("-"),
    )


def _matching(visit: Visit, search: roster.Search) -> list[int]:
    directory = visit.site.kept.setdefault("directory", roster.Directory(visit.tx.conn.dialect.keyring))
    return directory.matching(visit.tx, visit.user, search)
