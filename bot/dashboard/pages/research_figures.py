"""The Research area's figures: what the conversations are like, and how far two people agree."""

from collections.abc import Sequence

from sqlalchemy import select
from starlette.exceptions import HTTPException
from starlette.responses import Response

from bot.dashboard.queries import research
from bot.dashboard.routing import Pages
from bot.dashboard.visit import Visit
from bot.research.agreement import agreement
from bot.research.conversations import Source, labellers, load, pairs_of
from bot.research.description import describe
from bot.research.reports import Report
from bot.store.tables import conversations, patients

MOST_PATIENTS = 200  # `stridecoach research describe` reads them all

pages = Pages()


@pages.get("/research/statistics", audit="viewed research statistics")
def show_statistics(visit: Visit) -> Response:
    sources = _sources(visit)
    reports = describe([load(visit.tx.conn, source).standing for source in sources])
    visit.site.kept[_kept_as(visit)] = reports
    return visit.render("research/statistics.html", reports=reports, count=len(sources), most=MOST_PATIENTS)


@pages.get("/research/statistics/{name}.png", audit=None, plain=("name",))
def show_plot(visit: Visit) -> Response:
    from bot.research.plots import plot  # matplotlib is slow to import

    # Another process may have served the page.
    reports: Sequence[Report] = visit.site.kept.get(_kept_as(visit)) or describe(
        [load(visit.tx.conn, source).standing for source in _sources(visit)]
    )
    for report in reports:
        if report.name == visit.params["name"] and report.rows:
            return Response(plot(report), media_type="image/png")
    raise HTTPException(404)


@pages.get("/research/agreement", audit="viewed agreement")
def show_agreement(visit: Visit) -> Response:
    sources = [row.source for row in research.listed(visit.tx, visit.user)]
    people = labellers(visit.tx.conn, sources)
    chosen = [
        visit.number(name) or default for name, default in zip(("first", "second"), people, strict=False)
    ]
    reports = agreement(pairs_of(visit.tx.conn, sources, *chosen)) if len(set(chosen)) == 2 else []
    options = [(staff_id, visit.user.name_of(staff_id)) for staff_id in people]
    return visit.render("research/agreement.html", reports=reports, people=options, chosen=chosen)


def _sources(visit: Visit) -> list[Source]:
    newest = (
        select(conversations.c.id, patients.c.id)
        .select_from(patients.outerjoin(conversations))
        .where(patients.c.enrolled_at.isnot(None), visit.user.sees)
        .order_by(patients.c.id.desc())
        .limit(MOST_PATIENTS)
    )
    uploaded = research.listed(visit.tx, visit.user, conversations.c.patient_id.is_(None))
    return [*(Source(*row) for row in visit.tx.conn.execute(newest)), *(row.source for row in uploaded)]


def _kept_as(visit: Visit) -> str:
    return f"research statistics of {visit.user.id}"
