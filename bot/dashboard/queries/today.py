"""Who needs a coach, and why: one entry a patient, the most pressing first."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import func, or_, select
from sqlalchemy.engine import Row
from sqlalchemy.sql import ColumnElement

from bot.dashboard import wording
from bot.dashboard.access import Viewer
from bot.dashboard.queries.alerts import QUOTED_ALERTS
from bot.dashboard.queries.concerns import CONCERNS
from bot.service.context import Transaction
from bot.store.patients import STATUS
from bot.store.tables import alerts, notes, patients, snoozes, standings
from bot.store.words import AlertKind, Priority, Status

ALERTS, SNOOZED = "alerts", "snoozed"

_CONCERNS = {concern.key: concern for concern in CONCERNS}
_CONCERN_RANKS = {key: len(Priority) + place for place, key in enumerate(_CONCERNS)}
_KIND_RANKS = {kind: place for place, kind in enumerate(AlertKind)}
_alert, _patient = alerts.c, patients.c


@dataclass(slots=True)
class Entry:
    patient_id: int | None  # None for an alert about the whole clinic
    alerts: list[Row] = field(default_factory=list)  # the most pressing first
    concerns: list[str] = field(default_factory=list)

    @property
    def rank(self) -> tuple[int, bool, int]:
        """Alerts that no one has taken come first, and among equals the oldest."""
        ranks = [(_rank(alert), bool(alert.taken_at), alert.id) for alert in self.alerts]
        return min(ranks + [(_CONCERN_RANKS[key], True, self.patient_id or 0) for key in self.concerns])

    @property
    def groups(self) -> set[str]:
        kinds = {alert.kind.value if alert.kind in _CONCERNS else ALERTS for alert in self.alerts}
        return kinds.union(self.concerns)


@dataclass(frozen=True)
class Line:
    """An entry as it is shown."""

    patient: Row | None
    alert: Row | None
    tone: str
    title: str
    reason: str
    is_quotation: bool
    also: list[str]
    called_at: datetime | None


def entries(tx: Transaction, viewer: Viewer, whose: ColumnElement) -> tuple[list[Entry], list[Entry]]:
    """Those that are due, and those that are snoozed."""
    found: dict[bool, dict[int | None, Entry]] = defaultdict(dict)

    def entry(patient_id: int | None, until: datetime | None) -> Entry:
        listed = found[bool(until and until > tx.now)]
        return listed.get(patient_id) or listed.setdefault(patient_id, Entry(patient_id))

    for alert in sorted(_open_alerts(tx, viewer, whose), key=lambda a: (_rank(a), _KIND_RANKS[a.kind])):
        entry(alert.patient_id, alert.snoozed_until).alerts.append(alert)
    for patient_id, until, *flags in _concerned(tx, viewer, whose):
        entry(patient_id, until).concerns.extend(
            k for k, is_so in zip(_CONCERNS, flags, strict=True) if is_so
        )
    due, snoozed = (sorted(found[is_snoozed].values(), key=lambda e: e.rank) for is_snoozed in (False, True))
    return due, snoozed


def lines(tx: Transaction, viewer: Viewer, shown: Sequence[Entry]) -> list[Line]:
    ids = [entry.patient_id for entry in shown if entry.patient_id]
    last_call = select(func.max(notes.c.written_at)).where(
        notes.c.patient_id == _patient.id, notes.c.call.isnot(None)
    )
    about = (
        select(standings, *(column for column in _patient if column.name != "state"))
        .add_columns(last_call.scalar_subquery().label("called_at"))
        .outerjoin_from(patients, standings)
    )
    people = {row.id: row for row in tx.conn.execute(about.where(_patient.id.in_(ids)))}
    alert_ids = [entry.alerts[0].id for entry in shown if entry.alerts]
    quoted = {row.id: row for row in tx.conn.execute(QUOTED_ALERTS.where(_alert.id.in_(alert_ids)))}
    return [
        _line(
            entry,
            people.get(entry.patient_id),
            quoted.get(entry.alerts[0].id) if entry.alerts else None,
            viewer,
        )
        for entry in shown
    ]


def _line(entry: Entry, patient: Row | None, alert: Row | None, viewer: Viewer) -> Line:
    concerns = [_CONCERNS[key] for key in entry.concerns]
    titles = [wording.alert(each.kind)[0] for each in entry.alerts] + [concern.title for concern in concerns]
    title, *also = dict.fromkeys(titles)
    explained = next((concern for concern in concerns if concern.title == title), None)
    quotation = alert.body if alert else None
    advice = wording.alert(alert.kind)[1] if alert else ""
    reason = quotation or (explained.explain(patient, viewer) if explained and patient else advice)
    tone = wording.PRIORITIES[alert.priority] if alert and alert.kind not in _CONCERNS else "neutral"
    return Line(
        patient, alert, tone, title, reason, bool(quotation), also, patient.called_at if patient else None
    )


def _rank(alert: Row) -> int:
    return _CONCERN_RANKS.get(alert.kind, alert.priority)


def _open_alerts(tx: Transaction, viewer: Viewer, whose: ColumnElement) -> Sequence[Row]:
    columns = (_alert[name] for name in ("id", "patient_id", "kind", "priority", "taken_at", "snoozed_until"))
    theirs = or_(whose, _alert.patient_id.is_(None)) if viewer.is_admin else whose
    found = select(*columns).outerjoin_from(alerts, patients)
    return tx.conn.execute(found.where(_alert.resolved_at.is_(None), theirs, viewer.sees)).all()


def _concerned(tx: Transaction, viewer: Viewer, whose: ColumnElement) -> Sequence[Row]:
    conditions = [concern.applies(viewer) for concern in CONCERNS]
    found = (
        select(_patient.id, snoozes.c.until, *conditions)
        .outerjoin_from(patients, standings)
        .outerjoin(snoozes)
    )
    return tx.conn.execute(found.where(or_(*conditions), STATUS == Status.ACTIVE, whose, viewer.sees)).all()
