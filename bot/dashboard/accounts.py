"""Adding and changing staff. Each change is audited; `by` is None from the command line."""

import re
from datetime import date, timedelta
from typing import Any

import pyotp
from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.engine import Row

from bot.dashboard import sessions
from bot.errors import UserError
from bot.service.context import Transaction
from bot.service.enrolment import MAX_NAME_LENGTH
from bot.sms.phones import parse_phone
from bot.store.tables import log_in_tries, rota, set_up_links, staff, used_codes
from bot.store.words import Role

SET_UP_LINK_LASTS = timedelta(days=3)

_row = staff.c


def add_member(tx: Transaction, by: int | None, login: str, name: str, phone: str, role: Role) -> int:
    """They cannot log in until they have a password. The first member is always an administrator."""
    login = login.strip().casefold()
    if not re.fullmatch(r"[\w.@+-]{1,80}", login):
        raise UserError("A log-in name is one word or an email address, of up to 80 characters.")
    if tx.conn.scalar(select(_row.id).where(_row.login == login)):
        raise UserError(f"Someone already logs in as '{login}'.")
    values = _details(name, phone, role if _administrators(tx) else Role.ADMIN)
    staff_id = tx.conn.execute(insert(staff).values(login=login, **values)).inserted_primary_key[0]
    tx.audit(by, "added staff", detail=f"{login} as {values['role']}")
    return staff_id


def find_member(tx: Transaction, login: str) -> Row:
    member = tx.conn.execute(select(staff).where(_row.login == login.strip().casefold())).first()
    if not member:
        raise UserError(f"No one logs in as '{login}'.")
    return member


def change_details(tx: Transaction, by: int | None, staff_id: int, name: str, phone: str, role: Role) -> None:
    if not phone.strip() and tx.conn.scalar(select(rota.c.staff_id).where(rota.c.staff_id == staff_id)):
        raise UserError("Someone on the rota needs a phone number. Take them off the rota first.")
    _change(tx, by, staff_id, "changed staff", f"as {role}", **_details(name, phone, role))


def set_active(tx: Transaction, by: int | None, staff_id: int, is_active: bool) -> None:
    """While someone is disabled, their cover has their patients and their place on the rota."""
    _change(tx, by, staff_id, "enabled staff" if is_active else "disabled staff", is_active=is_active)
    sessions.end_all(tx.conn, staff_id)


def set_away(
    tx: Transaction,
    by: int | None,
    staff_id: int,
    first: date | None,
    last: date | None,
    cover_id: int | None,
) -> None:
    if last and not first:
        raise UserError("Give the first day away too.")
    if first and last and last < first:
        raise UserError("The last day away cannot come before the first.")
    if cover_id == staff_id or (first and not cover_id):
        raise UserError("Choose someone else to cover, so that no patient is left without a coach.")
    detail = f"from {first} to {last}, covered by staff {cover_id}"
    _change(tx, by, staff_id, "set away dates", detail, away_from=first, away_until=last, cover_id=cover_id)


def set_rota(tx: Transaction, by: int | None, staff_ids: list[int]) -> None:
    if len(set(staff_ids)) < len(staff_ids):
        raise UserError("Each person can be on the rota only once.")
    for member in tx.conn.execute(
        select(_row.name).where(_row.id.in_(staff_ids), _row.phone.is_(None))
    ).all():
        raise UserError(f"{member.name} has no phone number, so cannot be paged.")
    tx.conn.execute(delete(rota))
    for position, staff_id in enumerate(staff_ids):
        tx.conn.execute(insert(rota).values(position=position, staff_id=staff_id))
    tx.audit(by, "changed rota", detail=f"staff {', '.join(map(str, staff_ids))}" if staff_ids else "empty")


def set_credentials(
    tx: Transaction, by: int | None, staff_id: int, password_hash: str | None, secret: str
) -> None:
    """Ends their sessions, any set-up link and any lock-out."""
    action = "set password" if password_hash else "cleared password"
    login = _change(tx, by, staff_id, action, password_hash=password_hash, authenticator_secret=secret)
    tx.conn.execute(delete(log_in_tries).where(log_in_tries.c.login == login))
    for table in (set_up_links, used_codes):
        tx.conn.execute(delete(table).where(table.c.staff_id == staff_id))
    sessions.end_all(tx.conn, staff_id)


def new_set_up_link(tx: Transaction, by: int | None, staff_id: int) -> str:
    """A link that works once, on which they choose a password. Their old one stops working now."""
    set_credentials(tx, by, staff_id, None, pyotp.random_base32())
    token, until = sessions.new_token(), tx.now + SET_UP_LINK_LASTS
    tx.conn.execute(insert(set_up_links).values(staff_id=staff_id, token=token, expires_at=until))
    return f"{tx.settings.public_url}/set-up/{token}"


def member_setting_up(tx: Transaction, token: str) -> Row | None:
    waiting = set_up_links.c.token == token, set_up_links.c.expires_at > tx.now, _row.is_active
    return tx.conn.execute(select(staff).join(set_up_links).where(*waiting)).first()


def _details(name: str, phone: str, role: Role) -> dict[str, Any]:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise UserError(f"A name must have from 1 to {MAX_NAME_LENGTH} characters.")
    return {"name": name, "phone": parse_phone(phone) if phone.strip() else None, "role": role}


def _change(
    tx: Transaction, by: int | None, staff_id: int, action: str, detail: str = "", **values: Any
) -> str:
    tx.conn.execute(update(staff).where(_row.id == staff_id).values(**values))
    if not _administrators(tx):
        raise UserError("The clinic needs at least one administrator.")
    login = tx.conn.scalar(select(_row.login).where(_row.id == staff_id))
    tx.audit(by, action, detail=f"{login} {detail}".strip())
    return login


def _administrators(tx: Transaction) -> int:
    return tx.conn.scalar(select(func.count()).where(_row.role == Role.ADMIN, _row.is_active))
