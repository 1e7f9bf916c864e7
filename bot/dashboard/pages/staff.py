"""Administration: coaches, who covers for them, and the on-call rota."""

from sqlalchemy import func, select
from sqlalchemy.engine import Row
from starlette.exceptions import HTTPException
from starlette.responses import Response

from bot.dashboard import accounts
from bot.dashboard.routing import Access, Pages
from bot.dashboard.visit import Visit
from bot.errors import UserError
from bot.service.paging import CLIMB_AFTER, on_call, standing_in
from bot.store.tables import patients, rota, staff
from bot.store.words import Role

MEMBER = "/admin/staff/{staff_id:int}"
ROTA_PLACES = 5

pages = Pages(Access.ADMIN)


@pages.get("/admin", audit=None)
def show_staff(visit: Visit) -> Response:
    conn, user = visit.tx.conn, visit.user
    loads = select(patients.c.coach_id, func.count()).where(patients.c.coach_id.isnot(None))
    return visit.render(
        "admin/staff.html",
        loads=dict(conn.execute(loads.group_by(patients.c.coach_id)).all()),
        not_set_up=conn.scalars(select(staff.c.id).where(staff.c.password_hash.is_(None))).all(),
        stand_ins={staff_id: standing_in(staff_id, dict(user.team), user.today) for staff_id in user.team},
    )


@pages.post("/admin/staff", audit=None, form_on=show_staff)
def add_member(visit: Visit) -> Response:
    details = visit.text("login"), visit.text("name"), visit.text("phone"), _role(visit)
    return _set_up_link(visit, accounts.add_member(visit.tx, visit.user.id, *details), visit.text("name"))


@pages.get(MEMBER, audit=None, plain=("staff_id",))
def show_member(visit: Visit) -> Response:
    return visit.render("admin/member.html", member=_member(visit))


@pages.post(f"{MEMBER}/details", audit=None, plain=("staff_id",), form_on=show_member)
def change_details(visit: Visit) -> Response:
    details = visit.text("name"), visit.text("phone"), _role(visit)
    accounts.change_details(visit.tx, visit.user.id, _member(visit).id, *details)
    has_stepped_down = _member(visit).id == visit.user.id and _role(visit) is not Role.ADMIN
    return visit.done("Saved.", "/" if has_stepped_down else "/admin")


@pages.post(f"{MEMBER}/away", audit=None, plain=("staff_id",), form_on=show_member)
def set_away(visit: Visit) -> Response:
    days = visit.day("away_from", "The first day"), visit.day("away_until", "The last day")
    accounts.set_away(visit.tx, visit.user.id, _member(visit).id, *days, visit.colleague("cover"))
    return visit.done("Saved.", "/admin")


@pages.post(f"{MEMBER}/active", audit=None, plain=("staff_id",), form_on=show_member)
def set_active(visit: Visit) -> Response:
    is_active = bool(visit.text("is_active"))
    accounts.set_active(visit.tx, visit.user.id, _someone_else(visit).id, is_active)
    return visit.done("They can log in again." if is_active else "They can no longer log in.", "/admin")


@pages.post(f"{MEMBER}/reset", audit=None, plain=("staff_id",), form_on=show_member)
def reset(visit: Visit) -> Response:
    return _set_up_link(visit, _someone_else(visit).id, _member(visit).name)


@pages.get("/admin/rota", audit=None)
def show_rota(visit: Visit) -> Response:
    listed = visit.tx.conn.scalars(select(rota.c.staff_id).order_by(rota.c.position)).all()
    places = [*listed, *[None] * max(ROTA_PLACES - len(listed), 1)]
    ladder = on_call(visit.tx, visit.user.today)
    return visit.render("admin/rota.html", places=places, ladder=ladder, climb_after=CLIMB_AFTER)


@pages.post("/admin/rota", audit=None, form_on=show_rota)
def set_rota(visit: Visit) -> Response:
    chosen = (visit.colleague(name) for name in visit.form if name.startswith("place"))
    accounts.set_rota(visit.tx, visit.user.id, [staff_id for staff_id in chosen if staff_id])
    return visit.done("Rota saved.")


def _set_up_link(visit: Visit, staff_id: int, name: str) -> Response:
    link = accounts.new_set_up_link(visit.tx, visit.user.id, staff_id)
    visit.here = show_staff.path
    return visit.render("admin/link.html", link=link, name=name, lasts=accounts.SET_UP_LINK_LASTS)


def _member(visit: Visit) -> Row:
    if member := visit.user.team.get(visit.params["staff_id"]):
        return member
    raise HTTPException(404)


def _someone_else(visit: Visit) -> Row:
    if _member(visit).id == visit.user.id:
        raise UserError("Ask another administrator to do that for your own account.")
    return _member(visit)


def _role(visit: Visit) -> Role:
    return Role.ADMIN if visit.text("role") == Role.ADMIN else Role.COACH
