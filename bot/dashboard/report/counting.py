"""Reading the whole record into counts that can be added up."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Date, Interval, and_, cast, func, literal, or_, select, type_coerce
from sqlalchemy.sql import ColumnElement

from bot.dashboard.report.steps import step_counts
from bot.service.context import Transaction
from bot.store.tables import alerts, barriers, messages, patients, weeks
from bot.store.words import Author, Progress

ANSWER_DUE_AFTER = timedelta(days=1)
EVERYONE = -1  # stands where a coach's id would

Measure = tuple[object, ...]  # a name, then whatever it is split by
Count = tuple[int | None, date, Measure, int]  # with its coach and its day
DayOf = Callable[[ColumnElement], ColumnElement]

_patient, _week, _message = patients.c, weeks.c, messages.c
_IS_ENROLLED = _patient.enrolled_at.isnot(None)


@dataclass(frozen=True)
class Tally:
    """It holds no patient's details. Each patient counts towards their present coach."""

    counted_at: datetime
    counts: dict[int | None, dict[date, dict[Measure, int]]]

    def total(self, coach_ids: Collection[int | None], first: date, last: date) -> Counter[Measure]:
        total: Counter[Measure] = Counter()
        for coach_id in coach_ids:
            for day, counts in self.counts.get(coach_id, {}).items():
                if first <= day <= last:
                    total.update(counts)
        return total


def count_everything(tx: Transaction, zone: str) -> Tally:
    day_of = _day_in(tx, zone)
    counts: dict = defaultdict(lambda: defaultdict(Counter))
    for source in (_enrolment, _goals, _texts, _barriers, _alerts):
        _add(counts, source(tx, day_of))
    _add(counts, step_counts(tx.conn))
    return Tally(tx.now, counts)


def _add(counts: dict, found: Iterator[Count]) -> None:
    for coach_id, day, measure, amount in found:
        counts[coach_id][day][measure] += amount
        counts[EVERYONE][day][measure] += amount


def _enrolment(tx: Transaction, day_of: DayOf) -> Iterator[Count]:
    has_left = or_(_patient.opt_out_source.isnot(None), _patient.discharged_at.isnot(None))
    has_consented = _patient.consented_at.isnot(None)
    stages = {
        "enrolled": _IS_ENROLLED,
        "invited": or_(_patient.invited_at.isnot(None), has_consented),
        "consented": has_consented,
        "completed": _patient.is_finished,
        "withdrawn": and_(has_consented, has_left, ~_patient.is_finished),
    }
    yield from _grouped(tx, patients, day_of(_patient.enrolled_at), _counts(stages))


def _goals(tx: Transaction, _: DayOf) -> Iterator[Count]:
    is_agreed = _week.agreed_at.isnot(None)
    kinds = {
        "weeks": _week.number.isnot(None),
        "goals set": and_(is_agreed, ~_week.is_carried_over),
        "goals carried over": and_(is_agreed, _week.is_carried_over),
        "goals closed": and_(is_agreed, _week.days_needed.isnot(None)),
        "goals judged": _week.was_met.isnot(None),
        "goals met": _week.was_met.is_(True),
    }
    yield from _grouped(tx, weeks, _week.first_day, _counts(kinds))
    rated = _counts({"confidence": _week.confidence.isnot(None)})
    yield from _grouped(tx, weeks, _week.first_day, rated, _week.confidence)


def _texts(tx: Transaction, day_of: DayOf) -> Iterator[Count]:
    """A question was answered if the patient texted before we asked another."""
    later = messages.alias("later")
    has_gone = _message.progress.in_([Progress.SENT, Progress.DELIVERED])
    next_author = (
        select(later.c.author)
        .where(later.c.patient_id == _message.patient_id, later.c.id > _message.id)
        .where(or_(later.c.author == Author.PATIENT, later.c.asks.isnot(None)))
        .order_by(later.c.id)
        .limit(1)
        .scalar_subquery()
    )
    is_question = and_(_message.asks.isnot(None), has_gone, _message.created_at < tx.now - ANSWER_DUE_AFTER)
    kinds = {
        "texts sent": has_gone,
        "texts failed": _message.progress == Progress.FAILED,
        "texts received": _message.author == Author.PATIENT,
        "questions": is_question,
        "answers": and_(is_question, next_author == Author.PATIENT),
    }
    sums = _counts(kinds) | {"segments": func.sum(_message.segments).filter(has_gone)}
    yield from _grouped(tx, messages, day_of(_message.created_at), sums)


def _barriers(tx: Transaction, day_of: DayOf) -> Iterator[Count]:
    yield from _grouped(
        tx, barriers, day_of(barriers.c.met_at), {"barrier": func.count()}, barriers.c.barrier
    )


def _alerts(tx: Transaction, day_of: DayOf) -> Iterator[Count]:
    """An alert is answered when someone takes it, or settles it without taking it."""
    row = alerts.c
    found = select(_patient.coach_id, day_of(row.raised_at), row.priority, row.raised_at)
    found = found.add_columns(func.coalesce(row.taken_at, row.resolved_at)).join_from(alerts, patients)
    for coach_id, day, priority, raised_at, answered_at in tx.conn.execute(found.where(_IS_ENROLLED)):
        yield coach_id, day, ("alerts", priority), 1
        if answered_at:
            yield (
                coach_id,
                day,
                ("minutes to answer", priority, (answered_at - raised_at) // timedelta(minutes=1)),
                1,
            )


def _counts(conditions: dict[str, ColumnElement]) -> dict[str, ColumnElement]:
    return {name: func.count().filter(condition) for name, condition in conditions.items()}


def _grouped(
    tx: Transaction, table: object, day: ColumnElement, sums: dict[str, ColumnElement], *split: ColumnElement
) -> Iterator[Count]:
    keys = (_patient.coach_id, day.label("counted_on"), *split)
    found = select(*keys, *sums.values()).where(_IS_ENROLLED).group_by(*keys)
    for coach_id, when, *rest in tx.conn.execute(
        found if table is patients else found.join_from(table, patients)
    ):
        for name, amount in zip(sums, rest[len(split) :], strict=True):
            if amount:
                yield coach_id, when, (name, *rest[: len(split)]), amount


def _day_in(tx: Transaction, zone: str) -> DayOf:
    """By today's offset from UTC. Across a change of clocks, a day's edge is an hour out."""
    offset = tx.now.astimezone(ZoneInfo(zone)).utcoffset() or timedelta()
    if tx.conn.dialect.name == "sqlite":
        return lambda moment: type_coerce(func.date(moment, f"{offset.total_seconds():.0f} seconds"), Date)
    return lambda moment: cast(moment + literal(offset, Interval), Date)
