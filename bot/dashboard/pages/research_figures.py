"""The Research area's figures: what the conversations are like, and how far two people agree."""

from collections.abc import Callable, Sequence

from sqlalchemy import select
from starlette.exceptions import HTTPException
from starlette.responses import Response

from bot.dashboard.queries import research
from bot.dashboard.routing import Pages
from bot.dashboard.visit import Visit
from bot.research.agreement import agreement, agreement_from, count_pairs
from bot.research.conversations import Source, Stored, labelled_by_all, labellers
from bot.research.counts import Counts
from bot.research.description import count_conversation, description_from
from bot.research.reports import Report
from bot.research.stamps import Counted
from bot.store.tables import conversations, patients

MOST_PATIENTS = 200  # `stridecoach research describe` reads them all

pages = Pages()


@pages.get("/research/statistics", audit="viewed research statistics")
def show_statistics(visit: Visit) -> Response:
    sources = _sources(visit)
    reports = _description(visit, sources)
    return visit.render("research/statistics.html", reports=reports, count=len(sources), most=MOST_PATIENTS)


@pages.get("/research/statistics/{name}.png", audit=None, plain=("name",))
def show_plot(visit: Visit) -> Response:
    from bot.research.plots import plot  # matplotlib is slow to import

    for report in _description(visit, _sources(visit)):
        if report.name == visit.params["name"] and report.rows:
            return Response(plot(report), media_type="image/png")
    raise HTTPException(404)


@pages.get("/research/agreement", audit="viewed agreement")
def show_agreement(visit: Visit) -> Response:
    people = labellers(visit.tx.conn, research.visible(visit.user))
    chosen = [
        visit.number(name) or default for name, default in zip(("first", "second"), people, strict=False)
    ]
    reports = _agreement(visit, *chosen) if len(set(chosen)) == 2 else []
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


def _description(visit: Visit, sources: Sequence[Source]) -> list[Report]:
    counts = _counts(visit, "statistics", sources, lambda stored: count_conversation(stored.standing))
    return description_from(counts)


def _agreement(visit: Visit, first: int, second: int) -> list[Report]:
    sources = labelled_by_all(visit.tx.conn, (first, second), research.visible(visit.user))
    if not sources:  # so that a made-up pair of numbers leaves nothing in memory
        return agreement([])
    name = f"agreement between {first} and {second}"
    return agreement_from(_counts(visit, name, sources, lambda one: count_pairs(one.pairs(first, second))))


def _counts(visit: Visit, name: str, sources: Sequence[Source], count: Callable[[Stored], Counts]) -> Counts:
    kept, key = visit.site.kept, f"{name} for {visit.user.id}"
    kept[key] = counted = kept.get(key, Counted()).brought_up_to_date(visit.tx.conn, sources, count)
    return counted.total
