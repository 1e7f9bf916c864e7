"""What a page's handler is given, once the gate has let a request through."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import func, select
from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from bot.dashboard.access import MAX_ID, Viewer
from bot.dashboard.rendering import render
from bot.dashboard.sessions import csrf_token
from bot.dashboard.site import Site
from bot.errors import UserError
from bot.service.context import Transaction
from bot.store.tables import alerts, patients
from bot.store.words import Priority
from bot.tables import DateOrder, csv_lines

_YEARS = range(2000, 2200)


@dataclass
class Visit:
    site: Site
    request: Request
    tx: Transaction  # for a POST it writes, and commits only if the handler returns
    token: str  # the cookie; a handler that logs someone in or out replaces it
    here: str  # the address at which this page can be fetched again
    viewer: Viewer | None = None  # None on a public page
    subject: int | None = None  # the patient whom the path is about, already checked
    form: FormData = field(default_factory=FormData)
    notice: str | None = None  # from the action before
    error: str | None = None  # why the form in hand was refused
    next_notice: str | None = None
    detail: str | None = None  # for the audit log

    @property
    def user(self) -> Viewer:
        assert self.viewer, "A public page has no user."
        return self.viewer

    @property
    def patient_id(self) -> int:
        assert self.subject, "This page is about no patient."
        return self.subject

    @property
    def params(self) -> dict[str, Any]:
        return self.request.path_params

    @property
    def csrf(self) -> str:
        return csrf_token(self.token)

    def text(self, name: str) -> str:
        """A field of the form or, failing that, of the query string."""
        value = self.form.get(name, self.request.query_params.get(name, ""))
        return value.replace("\0", "").strip() if isinstance(value, str) else ""

    def number(self, name: str, label: str = "That") -> int | None:
        return whole_number(self.text(name), label)

    def day(self, name: str, label: str = "That") -> date | None:
        if not (typed := self.text(name)):
            return None
        try:
            if (day := date.fromisoformat(typed)).year in _YEARS:
                return day
        except ValueError:
            pass
        raise UserError(f"{label} must be a date such as {self.tx.now.date()}.")

    @property
    def date_order(self) -> DateOrder | None:
        """How the uploader says that 4/5/2027 is to be read."""
        return next((order for order in DateOrder if order.value == self.text("date_order")), None)

    def colleague(self, name: str) -> int | None:
        """The active member of staff whom a field names, if any."""
        staff_id = self.number(name)
        if staff_id is not None and staff_id not in (row.id for row in self.user.colleagues):
            raise UserError("Choose someone from the list.")
        return staff_id

    def files(self, name: str) -> list[UploadFile]:
        chosen = [file for file in self.form.getlist(name) if isinstance(file, UploadFile) and file.filename]
        if not chosen:
            raise UserError("Choose a file first.")
        return chosen

    def saw(self, patient_ids: Iterable[int]) -> None:
        """Names in the audit log the patients whom a list showed."""
        self.detail = f"patients {', '.join(map(str, patient_ids)) or 'none'}"

    def urgent_count(self) -> int:
        urgent = alerts.c.resolved_at.is_(None), alerts.c.priority == Priority.URGENT.value
        whom = select(func.count(alerts.c.patient_id.distinct())).join_from(alerts, patients)
        return self.tx.conn.scalar(whom.where(*urgent, self.user.sees))

    def link(self, **changes: object) -> str:
        """This page with some of its query changed. It goes back to the first page unless told."""
        query = {**self.request.query_params, "page": None, **changes}
        kept = urlencode({name: value for name, value in query.items() if value})
        return self.here.partition("?")[0] + (f"?{kept}" if kept else "")

    def render(self, template: str, **context: object) -> Response:
        return HTMLResponse(render(template, visit=self, user=self.viewer, now=self.tx.now, **context))

    def done(self, notice: str | None = None, to: str | None = None) -> Response:
        """Goes to `to`, or back to the page that held the form. A notice names no patient."""
        self.next_notice = notice
        return RedirectResponse(to or self.back, 303)

    @property
    def back(self) -> str:
        address = self.text("back")
        return address if re.fullmatch(r"/(?![/\\])[!-~]*", address) else "/"


def whole_number(typed: str, label: str = "That") -> int | None:
    if not typed:
        return None
    if not re.fullmatch(r"[0-9]{1,10}|[0-9]{1,3}([, ][0-9]{3}){1,2}", typed):
        raise UserError(f"{label} must be a whole number.")
    if (number := int(re.sub("[, ]", "", typed))) > MAX_ID:
        raise UserError(f"{label} is too large.")
    return number


def download(filename: str, content: bytes, media_type: str) -> Response:
    """`filename` must be our own words, never a user's."""
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{filename}"'}, media_type)


def csv_download(filename: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Response:
    return download(filename, "".join(csv_lines(header, rows)).encode("utf-8-sig"), "text/csv")
