"""How the programme is going, by date range and coach."""

from collections.abc import Collection
from datetime import date
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from bot.dashboard.report import figures
from bot.dashboard.report.counting import EVERYONE, Tally
from bot.dashboard.report.tallies import STAYS_FRESH, Tallies
from bot.dashboard.routing import Pages
from bot.dashboard.visit import Visit, csv_download
from bot.errors import UserError

pages = Pages()


@pages.get("/programme", audit=None)
def show_programme(visit: Visit) -> Response:
    tally = _tally(visit)
    try:
        report = _report(visit, tally) if tally else None
    except UserError as refusal:
        visit.error, report = str(refusal), None
    is_stale = tally and visit.tx.now - tally.counted_at >= STAYS_FRESH
    return visit.render(
        "programme.html", tally=tally, is_stale=is_stale, report=report, coaches=_coaches(visit)
    )


@pages.get("/programme.csv", audit="downloaded programme")
def download_programme(visit: Visit) -> Response:
    """The figures that the page shows now, and when they were counted."""
    tally = _tally(visit)
    if not tally:
        raise HTTPException(503, "The figures are being counted. Try again in a few seconds.")
    counted = ("Report", "Counted at", tally.counted_at.isoformat(timespec="seconds"), None, "")
    return csv_download("programme.csv", figures.HEADER, [*figures.table(**_report(visit, tally)), counted])


def _tally(visit: Visit) -> Tally | None:
    tallies = visit.site.kept.setdefault("tallies", Tallies(visit.site.service))
    return tallies.current(visit.tx, visit.user.zone)


def _report(visit: Visit, tally: Tally) -> dict[str, Any]:
    first, last = visit.day("from", "From") or date.min, visit.day("to", "To") or date.max
    if last < first:
        raise UserError("The range ends before it starts.")
    counts = tally.total(_chosen_coaches(visit), first, last)
    sections = figures.sections(counts, visit.tx.programme.min_confidence)
    return {"figures": sections, "steps": figures.steps_by_week(counts)}


def _coaches(visit: Visit) -> dict[int, str]:
    user = visit.user
    return {staff_id: user.name_of(staff_id) for staff_id in (user.team if user.is_admin else user.acts_for)}


def _chosen_coaches(visit: Visit) -> Collection[int]:
    coach_id = visit.number("coach", "The coach")
    if coach_id is None:
        return [EVERYONE] if visit.user.is_admin else _coaches(visit)
    if coach_id not in _coaches(visit):
        raise UserError("Choose a coach from the list.")
    return [coach_id]
