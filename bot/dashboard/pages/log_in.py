"""Logging in and out, and the link on which a new coach chooses a password."""

import segno
from markupsafe import Markup
from sqlalchemy.engine import Row
from starlette.exceptions import HTTPException
from starlette.responses import Response

from bot.dashboard import accounts, credentials, sessions
from bot.dashboard.routing import Access, Pages
from bot.dashboard.visit import Visit
from bot.errors import UserError
from bot.service.context import Transaction

pages = Pages(Access.PUBLIC)


@pages.get("/log-in", audit=None)
def log_in_form(visit: Visit) -> Response:
    return visit.render("log_in.html")


@pages.post("/log-in", audit=None, form_on=log_in_form, is_slow=True)
def log_in(visit: Visit) -> Response:
    address = visit.request.client.host if visit.request.client else ""
    login, code = visit.text("login"), visit.text("code")
    staff_id = credentials.authenticate(visit.site, login, _password(visit), code, address)
    with visit.site.service.writing() as tx:
        sessions.end(tx.conn, visit.token)
        visit.token = sessions.start(tx.conn, staff_id, visit.site.session_clock())
    return visit.done()


@pages.post("/log-out", audit="logged out", access=Access.STAFF)
def log_out(visit: Visit) -> Response:
    sessions.end(visit.tx.conn, visit.token)
    visit.token = sessions.new_token()
    return visit.done(to="/log-in")


@pages.get("/set-up/{token}", audit=None, plain=("token",))
def set_up_form(visit: Visit) -> Response:
    member = _member(visit, visit.tx)
    address = credentials.authenticator_address(member.authenticator_secret, member.login)
    picture = segno.make(address).svg_inline(
        omitsize=True, light="#fff", title="Code for your authenticator app"
    )
    shortest = credentials.MIN_PASSWORD_LENGTH
    return visit.render("set_up.html", member=member, picture=Markup(picture), shortest=shortest)


@pages.post("/set-up/{token}", audit=None, plain=("token",), form_on=set_up_form, is_slow=True)
def set_up(visit: Visit) -> Response:
    secret = _member(visit, visit.tx).authenticator_secret
    if _password(visit) != visit.form.get("again"):
        raise UserError("The two passwords differ.")
    if not credentials.code_step(secret, visit.text("code"), visit.site.session_clock()):
        raise UserError("That code is not right. Type the one that your app shows now.")
    password_hash = credentials.hash_password(_password(visit))
    with visit.site.service.writing() as tx:
        member = _member(visit, tx)
        accounts.set_credentials(tx, member.id, member.id, password_hash, secret)
    return visit.done(to="/log-in?ready=1")


def _password(visit: Visit) -> str:
    return str(visit.form.get("password", ""))


def _member(visit: Visit, tx: Transaction) -> Row:
    if member := accounts.member_setting_up(tx, visit.params["token"]):
        return member
    raise HTTPException(410, "This link has been used or has run out. Ask an administrator for a new one.")
