"""Changing the clinic's programme."""

import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from datetime import date, datetime, time
from typing import Any

from sqlalchemy import select

from bot.coaching.goal import Weekday
from bot.coaching.programme import Programme, WeatherWarning
from bot.errors import UserError
from bot.service.cases import replan
from bot.service.context import Service
from bot.store.database import OUTAGES
from bot.store.patients import change, lock_patient
from bot.store.programme import save_programme
from bot.store.tables import patients, programme

SETTABLE = tuple(field.name for field in fields(Programme) if field.name != "warnings")
MAX_TEXT_SETTING = 60  # characters; these go into texts
_REPLANNED_AT_ONCE = 50  # few enough that a text never waits long for the write lock

log = logging.getLogger(__name__)


def set_values(service: Service, by: int | None, typed: Mapping[str, str]) -> Programme:
    """Takes each value as a person would type it."""
    values = {name: _parsed(name, text.strip()) for name, text in typed.items()}
    return _change(
        service, by, ", ".join(f"{name}={value}" for name, value in values.items()), lambda _: values
    )


def add_warning(service: Service, by: int | None, warning: WeatherWarning) -> Programme:
    if warning.last < warning.first:
        raise UserError("A warning cannot end before it starts.")
    detail = f"{warning.danger} warning from {warning.first} to {warning.last}"
    return _change(
        service, by, detail, lambda old: {"warnings": tuple(dict.fromkeys((*old.warnings, warning)))}
    )


def end_warnings(service: Service, by: int | None, last_day: date) -> Programme:
    """Days up to `last_day` stay excused."""

    def cut_short(old: Programme) -> dict[str, Any]:
        begun = (warning for warning in old.warnings if warning.first <= last_day)
        return {"warnings": tuple(replace(warning, last=min(warning.last, last_day)) for warning in begun)}

    return _change(service, by, f"warnings end on {last_day}", cut_short)


def _change(
    service: Service, by: int | None, detail: str, changes: Callable[[Programme], Mapping[str, Any]]
) -> Programme:
    with service.writing() as tx:
        tx.conn.execute(select(programme.c.id).with_for_update())
        try:
            changed = replace(tx.programme, **changes(tx.programme))
        except ValueError as error:
            raise UserError(f"{error}.") from error
        save_programme(tx.conn, changed)
        tx.audit(by, "changed programme", detail=detail)
    _replan_everyone(service)
    return changed


def _replan_everyone(service: Service) -> None:
    row = patients.c
    with service.reading() as tx:
        coached = select(row.id).where(row.consented_at.isnot(None), row.discharged_at.is_(None))
        patient_ids = tx.conn.scalars(coached.order_by(row.id)).all()
    for start in range(0, len(patient_ids), _REPLANNED_AT_ONCE):
        with service.writing() as tx:
            for patient_id in patient_ids[start : start + _REPLANNED_AT_ONCE]:
                try:
                    replan(tx, change(tx.conn, lock_patient(tx.conn, patient_id)))
                except OUTAGES:
                    raise
                except Exception:
                    log.exception("Could not plan the texts of patient %d.", patient_id)


def _parsed(name: str, text: str) -> object:
    if name not in SETTABLE:
        raise UserError(f"The programme has no '{name}'. It has {', '.join(SETTABLE)}.")
    default = getattr(Programme(), name)
    if isinstance(default, Weekday):
        return _weekday(name, text)
    if isinstance(default, time):
        return _time(name, text)
    if isinstance(default, int):
        if not re.fullmatch(r"\d{1,6}|\d{1,3},\d{3}", text):
            raise UserError(f"{name} must be a whole number, not '{text}'.")
        return int(text.replace(",", ""))
    if not 0 < len(text) <= MAX_TEXT_SETTING:
        raise UserError(f"{name} must have from 1 to {MAX_TEXT_SETTING} characters.")
    return text


def _weekday(name: str, text: str) -> Weekday:
    try:
        return Weekday(text[:3].lower())
    except ValueError:
        raise UserError(f"{name} must be a day of the week, not '{text}'.") from None


def _time(name: str, text: str) -> time:
    for form in ("%H:%M", "%H:%M:%S", "%I%p", "%I:%M%p"):
        try:
            return datetime.strptime(text.replace(" ", ""), form).time()
        except ValueError:
            continue
    raise UserError(f"{name} must be a time such as 09:00 or 8pm, not '{text}'.")
