"""The one way in. Every page passes log-in, role, CSRF, the check on its patient, and the audit log."""

import hmac
from dataclasses import dataclass, replace
from datetime import timedelta
from urllib.parse import quote

from sqlalchemy import select
from sqlalchemy.engine import Row
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from bot.dashboard import sessions
from bot.dashboard.access import NotTheirsError, load_viewer, patient_in
from bot.dashboard.credentials import ThrottledError
from bot.dashboard.routing import Access, Page
from bot.dashboard.site import Site
from bot.dashboard.visit import Visit
from bot.errors import UserError
from bot.service.context import Transaction
from bot.store.tables import audit_log
from bot.tables.dates import DATE_ORDER_OPTION

REFRESH_HEADER = "X-Refresh"  # sent by a page that updates itself, which is no sign that anyone is there
REFRESH_AUDITED_EVERY = timedelta(minutes=10)
MAX_FIELDS = 2000
_REFRESH_LOOKBACK = 20  # entries


@dataclass(frozen=True)
class Call:
    site: Site
    page: Page
    request: Request
    token: str
    session: Row | None
    form: FormData

    @property
    def is_refresh(self) -> bool:
        return self.page.method == "GET" and REFRESH_HEADER in self.request.headers


async def admit(site: Site, page: Page, request: Request) -> Response:
    token = request.cookies.get(site.cookie_name) or sessions.new_token()
    session = None
    if page.access is not Access.PUBLIC:
        session = await run_in_threadpool(_find_session, site, token)
        if not session:  # before the body is read, so that a stranger cannot upload
            back = _address(request) if page.method == "GET" else "/"
            return RedirectResponse("/log-in" + (f"?back={quote(back, safe='')}" if back != "/" else ""), 303)
    if page.method == "GET":
        return await run_in_threadpool(_serve, Call(site, page, request, token, session, FormData()))
    async with request.form(max_fields=MAX_FIELDS, max_part_size=page.max_bytes) as form:
        _check_csrf(request, form, token)
        return await run_in_threadpool(_serve, Call(site, page, request, token, session, form))


def _find_session(site: Site, token: str) -> Row | None:
    with site.service.reading() as tx:
        return sessions.find(tx.conn, token, site.session_clock())


def _check_csrf(request: Request, form: FormData, token: str) -> None:
    is_ours = request.headers.get("Sec-Fetch-Site", "same-origin") in ("same-origin", "none")
    if not is_ours or not hmac.compare_digest(
        str(form.get("csrf")).encode(), sessions.csrf_token(token).encode()
    ):
        raise HTTPException(
            403, "That form was out of date, or this browser refused our cookie. Reload the page."
        )


def _serve(call: Call) -> Response:
    try:
        return _handle(call)
    except NotTheirsError as refusal:
        with call.site.service.writing() as tx:
            tx.audit(
                call.session and call.session.staff_id, "was refused", refusal.patient_id, call.page.path
            )
        raise
    except UserError as refusal:
        # A reader of files names its command-line option, which here is a field.
        cause = str(refusal).replace(DATE_ORDER_OPTION, "'Dates are written'")
        if not call.page.form_on:
            raise HTTPException(422, cause) from refusal
        response = _handle(replace(call, page=call.page.form_on), cause)
        response.status_code = 429 if isinstance(refusal, ThrottledError) else 422
        return response


def _handle(call: Call, error: str | None = None) -> Response:
    """A change and its audit entry are one commit. A view is not sent until its entry is stored."""
    service, page = call.site.service, call.page
    writes = page.method == "POST" and not page.is_slow
    with service.writing() if writes else service.reading() as tx:
        visit = _let_in(call, tx, error)
        response = page.handle(visit)
        if writes:
            _record(call, visit, tx)
        is_recorded = writes or not call.session or (call.is_refresh and _was_just_audited(call, visit))
    if not is_recorded:
        with service.writing() as tx:
            _record(call, visit, tx)
    if visit.token != call.request.cookies.get(call.site.cookie_name):
        response.set_cookie(
            call.site.cookie_name, visit.token, httponly=True, secure=call.site.has_secure_cookies
        )
    return response


def _let_in(call: Call, tx: Transaction, error: str | None) -> Visit:
    request, page = call.request, call.page
    here = page.address(request.path_params) if error else _address(request)
    visit = Visit(call.site, request, tx, call.token, here, form=call.form, error=error)
    if call.session:
        visit.viewer = load_viewer(tx, call.session.staff_id)
        if page.access is Access.ADMIN and not visit.viewer.is_admin:
            raise HTTPException(403, "Only an administrator can do that.")
        visit.subject = patient_in(tx, visit.viewer, request.path_params)
        visit.notice = None if call.is_refresh else call.session.notice
    return visit


def _record(call: Call, visit: Visit, tx: Transaction) -> None:
    if not call.session:
        return
    if action := _action(call, visit):
        tx.audit(call.session.staff_id, action, visit.subject, visit.detail)
    if not call.is_refresh:
        sessions.change(tx.conn, call.token, used_at=call.site.session_clock(), notice=visit.next_notice)


def _action(call: Call, visit: Visit) -> str | None:
    """No page can opt out of auditing a view of a patient."""
    return call.page.audit or ("viewed" if visit.subject and call.page.method == "GET" else None)


def _was_just_audited(call: Call, visit: Visit) -> bool:
    row, action = audit_log.c, _action(call, visit)
    latest = select(audit_log).where(row.staff_id == visit.user.id).order_by(row.id.desc())
    return not action or any(
        (entry.action, entry.patient_id, entry.detail) == (action, visit.subject, visit.detail)
        and visit.tx.now - entry.at < REFRESH_AUDITED_EVERY
        for entry in visit.tx.conn.execute(latest.limit(_REFRESH_LOOKBACK)).all()
    )


def _address(request: Request) -> str:
    return request.url.path + (f"?{request.url.query}" if request.url.query else "")
