"""All that is shown about one patient, but for their conversation."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Table, func, select
from sqlalchemy.engine import Row
from sqlalchemy.sql import ColumnElement

from bot.coaching.progress import Progress
from bot.coaching.weeks import total_weeks
from bot.dashboard.chart import Chart, step_chart
from bot.dashboard.queries.alerts import QUOTED_ALERTS
from bot.service.cases import Case, load_case
from bot.service.context import Transaction
from bot.service.standing import week_so_far
from bot.store.patients import STATUS
from bot.store.tables import alerts, barriers, notes, offers, patients, timers, weeks
from bot.store.words import AlertKind

CHART_DAYS = 28
OFFERS_SHOWN = 5
RESOLVED_ALERTS_SHOWN = 10

_alert = alerts.c
_ABOUT_HEALTH = (
    AlertKind.EMERGENCY,
    AlertKind.CRISIS,
    AlertKind.HEALTH,
    AlertKind.DISTRESS,
    AlertKind.SCREENING,
)


@dataclass(frozen=True)
class Profile:
    patient: Row
    case: Case
    progress: list[Progress]
    total_weeks: int
    chart: Chart
    weeks: Sequence[Row]  # the latest first, as are the rest
    offers: Sequence[Row]
    barriers: Sequence[Row]
    notes: Sequence[Row]
    upcoming: Sequence[Row]
    alerts: Sequence[Row]

    @property
    def open_alerts(self) -> list[Row]:
        return sorted((a for a in self.alerts if not a.resolved_at), key=lambda a: (a.priority, a.id))

    @property
    def resolved_alerts(self) -> list[Row]:
        return [alert for alert in self.alerts if alert.resolved_at][:RESOLVED_ALERTS_SHOWN]

    @property
    def health_alerts(self) -> list[Row]:
        return [alert for alert in self.alerts if alert.kind in _ABOUT_HEALTH]

    @property
    def sources(self) -> dict[str, int]:
        """The message that set each value of this week's goal."""
        return next((w.sources for w in self.weeks if w.first_day == self.patient.week_first_day), {})


def patient_row(tx: Transaction, patient_id: int) -> Row:
    columns = (column for column in patients.c if column.name != "state")
    return tx.conn.execute(select(*columns, STATUS).where(patients.c.id == patient_id)).one()


def load_profile(tx: Transaction, patient_id: int) -> Profile:
    def theirs(table: Table, order: ColumnElement, most: int | None = None) -> Sequence[Row]:
        return tx.conn.execute(
            select(table).filter_by(patient_id=patient_id).order_by(order).limit(most)
        ).all()

    case = load_case(tx, patient_id)
    state, situation, today = case.state, case.situation, case.situation.today
    their_weeks = theirs(weeks, weeks.c.first_day.desc())
    last_day = min(max(state.week.last, today), today + timedelta(7)) if state.week else today
    met = select(barriers.c.barrier, func.count().label("times")).filter_by(patient_id=patient_id)
    their_alerts = QUOTED_ALERTS.where(_alert.patient_id == patient_id)
    return Profile(
        patient=patient_row(tx, patient_id),
        case=case,
        progress=week_so_far(state, situation),
        total_weeks=total_weeks(state, situation),
        chart=step_chart(situation.days, their_weeks, today, last_day, CHART_DAYS),
        weeks=their_weeks,
        offers=theirs(offers, offers.c.id.desc(), OFFERS_SHOWN),
        barriers=tx.conn.execute(met.group_by(barriers.c.barrier).order_by(func.count().desc())).all(),
        notes=theirs(notes, notes.c.id.desc()),
        upcoming=[timer for timer in theirs(timers, timers.c.due_at) if timer.cue.always_sends],
        alerts=tx.conn.execute(their_alerts.order_by(_alert.id.desc())).all(),
    )
