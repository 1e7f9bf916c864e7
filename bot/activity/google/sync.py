"""Keeping linked patients' days up to date. It runs apart from turns, so Google never delays a reply."""

import asyncio
import logging
import random
from dataclasses import dataclass
from datetime import date, datetime, timedelta

import aiohttp
from sqlalchemy import or_, select, update
from sqlalchemy.engine import Row
from sqlalchemy.sql import ColumnElement

from bot.activity.files.export import Days
from bot.activity.google.account import Account
from bot.activity.google.client import ConsentLostError, Google, GoogleError, open_session
from bot.activity.google.linking import disconnect
from bot.activity.google.links import NEW_LINK, is_taking_part, schedule_link
from bot.activity.google.replies import Device
from bot.activity.google.tokens import Tokens
from bot.activity.recording import counted_until, note_sync
from bot.clock import to_local
from bot.coaching.situation import HISTORY_DAYS, Day
from bot.service.alerts import raise_alert
from bot.service.context import Service, Transaction
from bot.store.activity import record_days
from bot.store.patients import Patient, lock_patient
from bot.store.tables import tracker_accounts
from bot.store.words import AlertKind

SOURCE = "Google Health"
SYNC_EVERY = timedelta(hours=1)
RECENT_DAYS = 14  # Read again every time: trackers sync late, and Google cannot say what has changed.
MOST_DAYS = 90
FIRST_RETRY, LONGEST_RETRY = timedelta(minutes=2), timedelta(hours=6)
FAILURES_TO_ALERT = 11  # About a day of them.
GIVE_UP_AFTER = timedelta(minutes=1)
CLAIM_LASTS = timedelta(minutes=3)
AT_ONCE = 50

log = logging.getLogger(__name__)

_account = tracker_accounts.c


@dataclass(frozen=True)
class _Claim:
    account: Row
    until: datetime
    first: date
    today: date


@dataclass(frozen=True)
class _Reading:
    tracker: Device | None
    days: Days


def sync_due(service: Service, google: Google) -> None:
    with service.reading() as tx:
        due = select(_account.patient_id).where(_account.sync_at <= tx.now, _is_unclaimed(tx))
        patient_ids = tx.conn.scalars(due.order_by(_account.sync_at).limit(AT_ONCE)).all()
    if patient_ids:
        asyncio.run(_sync_all(service, google, patient_ids, is_early=False))


def refresh(service: Service, google: Google, patient_id: int) -> None:
    """Syncs ahead of time, unless we are backing off."""
    asyncio.run(_sync_all(service, google, [patient_id], is_early=True))


async def _sync_all(service: Service, google: Google, patient_ids: list[int], is_early: bool) -> None:
    async def sync(patient_id: int, session: aiohttp.ClientSession) -> None:
        try:
            if claim := _claim(service, patient_id, is_early):
                account = Account(session, google, claim.account.tokens, service.clock)
                result = await _read(account, claim)
                _store(service, claim, account.tokens, result)
        except Exception:  # The claim lapses by itself, and no other patient is held up.
            log.exception("A sync failed for patient %d.", patient_id)

    async with open_session() as session:
        await asyncio.gather(*(sync(patient_id, session) for patient_id in patient_ids))


def _is_unclaimed(tx: Transaction) -> ColumnElement:
    return or_(_account.claimed_until.is_(None), _account.claimed_until <= tx.now)


def _claim(service: Service, patient_id: int, is_early: bool) -> _Claim | None:
    with service.writing() as tx:
        patient = lock_patient(tx.conn, patient_id)
        free = select(tracker_accounts).where(_account.patient_id == patient_id, _is_unclaimed(tx))
        account = tx.conn.execute(free).first()
        if not account or (account.sync_at > tx.now and (account.failures or not is_early)):
            return None
        if not is_taking_part(tx, patient):
            _change_account(tx, patient_id, sync_at=tx.now + SYNC_EVERY)
            return None
        today = tx.local_time(patient).date()
        unread = to_local(account.read_from, patient.timezone).date() if account.read_from else None
        back = max(RECENT_DAYS - 1, min((today - unread).days, MOST_DAYS - 1)) if unread else HISTORY_DAYS
        # Moving `sync_at` too puts a row that keeps raising behind the others.
        until = tx.now + CLAIM_LASTS
        _change_account(tx, patient_id, claimed_until=until, sync_at=until)
        return _Claim(account, until, today - timedelta(back), today)


async def _read(account: Account, claim: _Claim) -> _Reading | GoogleError:
    async def read() -> _Reading:
        # The tracker first: if it synced in between, we would take a partial day for a whole one.
        return _Reading(await account.tracker(), await account.days(claim.first, claim.today))

    try:
        return await asyncio.wait_for(read(), GIVE_UP_AFTER.total_seconds())
    except asyncio.TimeoutError:
        return GoogleError("too slow")
    except GoogleError as error:
        return error


def _store(service: Service, claim: _Claim, tokens: Tokens, result: _Reading | GoogleError) -> None:
    patient_id = claim.account.patient_id
    with service.writing() as tx:
        patient = lock_patient(tx.conn, patient_id)
        if (
            tx.conn.scalar(select(_account.claimed_until).where(_account.patient_id == patient_id))
            != claim.until
        ):
            return  # The account was unlinked or replaced meanwhile.
        _change_account(tx, patient_id, tokens=tokens, claimed_until=None)
        if isinstance(result, _Reading):
            _record(tx, patient, claim, result)
            return
        log.warning("Google Health failed for patient %d: %s.", patient_id, result)
        if isinstance(result, ConsentLostError):
            patient = disconnect(tx, patient)
            schedule_link(tx, patient, NEW_LINK)
            raise_alert(tx, patient, AlertKind.DEVICE)
        else:
            _back_off(tx, patient, claim.account.failures + 1, result.retry_after)


def _record(tx: Transaction, patient: Patient, claim: _Claim, reading: _Reading) -> None:
    tracker = reading.tracker
    last_sync = min(tracker.last_sync_time, tx.now) if tracker and tracker.last_sync_time else None
    # A day is whole once the tracker has synced after it, or a later day has data.
    reached = [*reading.days, *([to_local(last_sync, patient.timezone).date()] if last_sync else [])]
    whole_before = min(claim.today, max(reached, default=claim.today))
    days = {day: Day(amounts, is_partial=day >= whole_before) for day, amounts in reading.days.items()}
    record_days(tx.conn, patient.id, days, SOURCE)

    synced_at = max(filter(None, (last_sync, counted_until(tx, patient, days))), default=None)
    is_low = bool(tracker and tracker.battery_status.lower() in ("low", "empty"))
    note_sync(tx, patient, synced_at, battery_low=is_low)
    _change_account(tx, patient.id, sync_at=tx.now + _jittered(SYNC_EVERY), read_from=synced_at, failures=0)


def _back_off(tx: Transaction, patient: Patient, failures: int, at_least: timedelta) -> None:
    wait = min(FIRST_RETRY * 2 ** min(failures - 1, 10), LONGEST_RETRY)
    _change_account(tx, patient.id, sync_at=tx.now + max(_jittered(wait), at_least), failures=failures)
    if failures == FAILURES_TO_ALERT:
        raise_alert(tx, patient, AlertKind.DEVICE)


def _jittered(wait: timedelta) -> timedelta:
    """Patients who failed together should not all try again together."""
    return wait * random.uniform(0.75, 1)


def _change_account(tx: Transaction, patient_id: int, **columns: object) -> None:
    tx.conn.execute(update(tracker_accounts).where(_account.patient_id == patient_id).values(**columns))
