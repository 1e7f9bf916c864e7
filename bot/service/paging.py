"""Paging staff by SMS, up the rota, until someone takes the alert. A page holds a link and nothing else."""

import logging
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from sqlalchemy import bindparam, select, type_coerce, update
from sqlalchemy.engine import Row

from bot import phrasebook
from bot.clock import to_local, to_moment
from bot.service.context import Service, Transaction
from bot.service.texting import queue
from bot.store.columns import SealedOrLost
from bot.store.tables import alerts, grants, patients, rota, staff
from bot.store.upsert import upsert
from bot.store.words import AlertKind, Lane, Priority, Role

CLIMB_AFTER = timedelta(minutes=5)
REPEAT_AT_TOP_AFTER = timedelta(minutes=30)
ACCESS_LASTS = timedelta(days=3)
WORKING_HOURS = (time(9), time(17))
WORKING_DAYS = range(5)

log = logging.getLogger(__name__)

_row = alerts.c
_CHANGE = update(alerts).where(_row.id == bindparam("alert"))
_DUE = select(_row.id).where(_row.escalate_at <= bindparam("now")).order_by(_row.escalate_at)
_STILL_DUE = _DUE.where(_row.id == bindparam("alert")).with_for_update(skip_locked=True)
_ALERT = (
    select(_row.id, _row.patient_id, _row.kind, _row.priority, _row.pages, _row.escalate_at)
    .add_columns(patients.c.timezone, patients.c.coach_id)
    .join_from(alerts, patients)
    .where(_row.id == bindparam("alert"))
)
_STAFF = select(
    *(staff.c[name] for name in ("id", "role", "is_active", "away_from", "away_until", "cover_id")),
    type_coerce(staff.c.phone, SealedOrLost()).label("phone"),
)


@dataclass(frozen=True)
class Contact:
    phone: str
    staff_id: int | None = None  # None for the after-hours line


def on_call(tx: Transaction, today: date, coach_id: int | None = None) -> list[Contact]:
    """The rota, with cover for anyone away, then the after-hours line.

    With no one on the rota, the patient's coach and the administrators take its place.
    """
    everyone = {row.id: row for row in tx.conn.execute(_STAFF.order_by(staff.c.id))}
    listed = tx.conn.scalars(select(rota.c.staff_id).order_by(rota.c.position)).all()
    admins = [row.id for row in everyone.values() if row.role is Role.ADMIN]
    contacts = _contacts(listed, everyone, today) or _contacts([coach_id, *admins], everyone, today)
    after_hours = tx.settings.after_hours_phone
    return [*contacts, Contact(after_hours)] if after_hours else contacts


def page_next(tx: Transaction, alert_id: int) -> None:
    alert = tx.conn.execute(_ALERT, {"alert": alert_id}).one()
    contacts = _ladder(tx, alert)
    is_at_top = alert.pages + 1 >= len(contacts)
    again_at: datetime | None
    if alert.priority == Priority.URGENT:
        again_at = tx.now + (REPEAT_AT_TOP_AFTER if contacts and is_at_top else CLIMB_AFTER)
    else:
        again_at = None if is_at_top else after_a_working_day(tx.now, alert.timezone)
    change_alert(tx, alert_id, pages=alert.pages + bool(contacts), escalate_at=again_at)
    if contacts:
        _page(tx, alert, contacts[min(alert.pages, len(contacts) - 1)])
    else:
        log.warning("There is no one to page about alert %d. Fill the rota.", alert_id)


def page_failed(tx: Transaction, alert_id: int) -> None:
    """There is no sense in waiting for someone whom the page never reached."""
    alert = tx.conn.execute(_ALERT, {"alert": alert_id}).first()
    if alert and alert.escalate_at and alert.pages < len(_ladder(tx, alert)):
        page_next(tx, alert_id)


def escalate_due(service: Service) -> None:
    with service.reading() as tx:
        due = tx.conn.scalars(_DUE, {"now": tx.now}).all()
    for alert_id in due:
        try:
            with service.writing() as tx:
                if tx.conn.scalar(_STILL_DUE, {"now": tx.now, "alert": alert_id}):
                    page_next(tx, alert_id)
        except Exception:
            log.exception("Could not escalate alert %d.", alert_id)


def change_alert(tx: Transaction, alert_id: int, **columns: Any) -> None:
    tx.conn.execute(_CHANGE, {"alert": alert_id, **columns})


def after_a_working_day(now: datetime, zone: str) -> datetime:
    """The same hour of the next weekday or, from outside working hours, the end of the next of them."""
    local = to_local(now, zone)
    opens, closes = WORKING_HOURS
    is_working = local.weekday() in WORKING_DAYS and opens <= local.time() < closes
    day = local.date() + timedelta(local.time() >= opens)
    while day.weekday() not in WORKING_DAYS:
        day += timedelta(1)
    return to_moment(datetime.combine(day, local.time() if is_working else closes), zone)


def _ladder(tx: Transaction, alert: Row) -> list[Contact]:
    contacts = on_call(tx, to_local(tx.now, alert.timezone).date(), alert.coach_id)
    return [contact for contact in contacts if contact.staff_id or alert.priority == Priority.URGENT]


def _contacts(staff_ids: list[Any], everyone: dict[int, Row], today: date) -> list[Contact]:
    members = (standing_in(staff_id, everyone, today) for staff_id in staff_ids)
    return list(dict.fromkeys(Contact(row.phone, row.id) for row in members if row and row.phone))


def standing_in(staff_id: int | None, everyone: dict[int, Row], today: date) -> Row | None:
    seen = set()
    while staff_id in everyone and staff_id not in seen:
        seen.add(staff_id)
        member = everyone[staff_id]
        is_away = member.away_from and member.away_from <= today <= (member.away_until or date.max)
        if member.is_active and not is_away:
            return member
        staff_id = member.cover_id
    return None


def _page(tx: Transaction, alert: Row, contact: Contact) -> None:
    is_urgent = alert.priority == Priority.URGENT
    if alert.kind is AlertKind.PHONE_NOW:
        response = "utter_page_to_phone"
    else:
        response = "utter_page" if is_urgent else "utter_page_overdue"
    body = phrasebook.say(response, tx.programme, link=f"{tx.settings.public_url}/alerts/{alert.id}")
    about = {"page_phone": contact.phone, "staff_id": contact.staff_id, "alert_id": alert.id}
    queue(tx, body, Lane.URGENT if is_urgent else Lane.REPLY, None, response=response, **about)
    if contact.staff_id:
        access = {"staff_id": contact.staff_id, "patient_id": alert.patient_id}
        upsert(tx.conn, grants, [access | {"expires_at": tx.now + ACCESS_LASTS}])
    tx.audit(contact.staff_id, "paged", alert.patient_id, f"alert {alert.id}")
