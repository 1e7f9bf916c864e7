"""Reasons to look at a patient that need no alert, the most pressing first."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import and_, or_
from sqlalchemy.engine import Row
from sqlalchemy.sql import ColumnElement

from bot.coaching.phrases import counted
from bot.dashboard.access import Viewer
from bot.dashboard.rendering import day, span
from bot.store.tables import patients, standings

SLIPPING_DAYS_SHORT = 2
SLIPPING_SHARE_OF_STEPS = 0.7  # the last week's usual day against that of the three before
NOT_SYNCING_AFTER = timedelta(days=3)

_patient, _standing = patients.c, standings.c


@dataclass(frozen=True)
class Concern:
    key: str  # an alert of the same name is listed with it
    title: str
    applies: Callable[[Viewer], ColumnElement]  # a condition on `patients` and `standings`
    explain: Callable[[Row, Viewer], str]  # given a row of both


def _silence(row: Row, viewer: Viewer) -> str:
    if not row.last_heard_at:
        return "Has never answered a text."
    return f"No reply for {span(viewer.now - row.last_heard_at)}."


def _is_slipping(_: Viewer) -> ColumnElement:
    has_dropped = _standing.steps_lately < _standing.steps_before * SLIPPING_SHARE_OF_STEPS
    return or_(_standing.days_short >= SLIPPING_DAYS_SHORT, has_dropped)


def _slip(row: Row, _: Viewer) -> str:
    if row.days_short >= SLIPPING_DAYS_SHORT:
        return f"Has missed {counted(row.days_short, 'goal day')} this week."
    return f"Down to {row.steps_lately:,} steps a day, from {row.steps_before:,}."


def _is_not_syncing(viewer: Viewer) -> ColumnElement:
    never = and_(_patient.has_tracker_link, _standing.last_tracked_day.is_(None))
    return or_(_standing.last_tracked_day < viewer.today - NOT_SYNCING_AFTER, never)


def _last_sync(row: Row, _: Viewer) -> str:
    if not row.last_tracked_day:
        return "Their tracker is linked, but has sent no steps."
    return f"No steps since {day(row.last_tracked_day)}." + " Its battery was low." * row.battery_low


CONCERNS = (
    Concern("silent", "Silent", lambda _: _patient.is_silent, _silence),
    Concern("slipping", "Slipping", _is_slipping, _slip),
    Concern(
        "losing_heart",
        "Losing heart",
        lambda _: _patient.is_losing_heart,
        lambda *_: "Their recent texts have turned negative.",
    ),
    Concern("not_syncing", "Not syncing", _is_not_syncing, _last_sync),
)
