"""Passwords, authenticator codes, and the throttle on guessing them."""

import hmac
import threading
from datetime import datetime, timedelta
from functools import cache

import pyotp
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, func, insert, select
from sqlalchemy.engine import Row

from bot.dashboard.site import Site
from bot.errors import UserError
from bot.service.context import Transaction
from bot.store.tables import log_in_tries, staff, used_codes
from bot.store.upsert import upsert

MIN_PASSWORD_LENGTH = 12
MAX_PASSWORD_LENGTH = 200
MIN_DIFFERENT_CHARACTERS = 5
THROTTLE_SPAN = timedelta(minutes=15)
MAX_TRIES_FROM_ONE_ADDRESS = 5
MAX_TRIES = 25  # higher, so that one stranger cannot lock the on-call coach out

_hasher = PasswordHasher()
_hashing = threading.Semaphore(2)  # each hash takes 64 MB


class ThrottledError(UserError):
    pass


def hash_password(password: str) -> str:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise UserError(
            f"A password must have from {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} characters."
        )
    if len(set(password)) < MIN_DIFFERENT_CHARACTERS:
        raise UserError("That password is too easy to guess. A few unrelated words work well.")
    with _hashing:
        return _hasher.hash(password)


def authenticator_address(secret: str, login: str) -> str:
    return pyotp.TOTP(secret).provisioning_uri(login, issuer_name="Stridecoach")


def code_step(secret: str, code: str, now: datetime) -> int | None:
    """The half-minute that the code belongs to, allowing for a phone's clock that is one out."""
    totp, typed = pyotp.TOTP(secret), "".join(code.split()).encode()
    steps = (totp.timecode(now) + drift for drift in (1, 0, -1))
    return next(
        (step for step in steps if hmac.compare_digest(totp.generate_otp(step).encode(), typed)), None
    )


def authenticate(site: Site, login: str, password: str, code: str, address: str) -> int:
    """Returns the member of staff's id. A refusal never says which part was wrong."""
    login, now = login.strip().casefold(), site.session_clock()
    member = _count_try(site, login, address, now)
    is_right = _matches(member.password_hash if member else None, password)
    with site.service.writing() as tx:
        if member and is_right and (site.demo or _spend_code(tx, member, code, now)):
            tx.conn.execute(delete(log_in_tries).where(log_in_tries.c.source == f"{login} {address}"))
            tx.audit(member.id, "logged in", detail=f"from {address}")
            return member.id
        tx.audit(member.id if member else None, "failed to log in", detail=f"from {address}")
    raise UserError("Those details are not right. Check each one and try again.")


def _count_try(site: Site, login: str, address: str, now: datetime) -> Row | None:
    """Counted before it is checked, so that tries made all at once are counted too."""
    row, source = log_in_tries.c, f"{login} {address}"
    with site.service.writing() as tx:
        found = select(staff).where(staff.c.login == login, staff.c.is_active).with_for_update(key_share=True)
        member = tx.conn.execute(found).first()
        tx.conn.execute(delete(log_in_tries).where(row.at <= now - THROTTLE_SPAN))
        tries = select(func.count(), func.count().filter(row.source == source)).where(row.login == login)
        in_all, from_here = tx.conn.execute(tries).one()
        if in_all >= MAX_TRIES or from_here >= MAX_TRIES_FROM_ONE_ADDRESS:
            raise ThrottledError(f"Too many tries. Wait {THROTTLE_SPAN.seconds // 60} minutes and try again.")
        tx.conn.execute(insert(log_in_tries).values(login=login, source=source, at=now))
    return member


def _spend_code(tx: Transaction, member: Row, code: str, now: datetime) -> bool:
    step = member.authenticator_secret and code_step(member.authenticator_secret, code, now)
    tx.conn.execute(select(staff.c.id).where(staff.c.id == member.id).with_for_update(key_share=True))
    if not step or step <= (tx.conn.scalar(select(used_codes.c.step).filter_by(staff_id=member.id)) or 0):
        return False
    upsert(tx.conn, used_codes, [{"staff_id": member.id, "step": step}])
    return True


def _matches(password_hash: str | None, password: str) -> bool:
    """Takes as long for a log-in name that does not exist."""
    try:
        with _hashing:
            return _hasher.verify(password_hash or _decoy(), password) and password_hash is not None
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return _hasher.hash("decoy")
