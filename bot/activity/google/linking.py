"""A patient's way from the link, through Google's consent screen, to a connected account; and back out."""

import asyncio
import logging
import secrets
from enum import Enum

from sqlalchemy import delete, select

from bot.activity.google import oauth
from bot.activity.google.account import Account
from bot.activity.google.client import Google, GoogleError, NoProfileError, open_session
from bot.activity.google.links import (
    FIRST_LINK,
    cancel_link,
    change_link,
    find_link,
    is_taking_part,
    schedule_link,
)
from bot.activity.google.tokens import ACTIVITY_SCOPE, Tokens
from bot.service.cases import replan
from bot.service.context import Service, Transaction
from bot.service.texting import say
from bot.store.patients import Patient, change, lock_patient
from bot.store.tables import tracker_accounts
from bot.store.upsert import upsert

log = logging.getLogger(__name__)

_account = tracker_accounts.c


class Step(Enum):
    """Where the patient stands, which is the page that they see."""

    READY = "ready"
    UNKNOWN = "unknown"
    EXPIRED = "expired"
    SENT_AGAIN = "sent_again"
    START_AGAIN = "start_again"
    DECLINED = "declined"
    STEPS_NOT_SHARED = "steps_not_shared"
    NO_PROFILE = "no_profile"
    ACCOUNT_IN_USE = "account_in_use"
    GOOGLE_FAILED = "google_failed"
    LINKED = "linked"


def check_link(tx: Transaction, secret: str) -> tuple[Step, Patient | None]:
    """Gives the patient, locked, unless the link is unknown."""
    link = find_link(tx, secret)
    patient = lock_patient(tx.conn, link.patient_id) if link else None
    # Someone else may have used the link while we waited for the lock.
    if not (link and patient and find_link(tx, secret) and is_taking_part(tx, patient)):
        return Step.UNKNOWN, None
    return Step.READY if tx.now < link.expires_at else Step.EXPIRED, patient


def replace_expired_link(service: Service, secret: str) -> Step:
    """The new link goes to the patient's phone, never to whoever holds the old one."""
    with service.writing() as tx:
        step, patient = check_link(tx, secret)
        if not patient or step is not Step.EXPIRED:
            return step
        schedule_link(tx, patient, FIRST_LINK, was_asked_for=True)
    return Step.SENT_AGAIN


def begin_consent(service: Service, google: Google, secret: str) -> str | Step:
    """The address of Google's consent screen, or why the link leads nowhere."""
    state, verifier = secrets.token_urlsafe(32), secrets.token_urlsafe(64)
    with service.writing() as tx:
        step, patient = check_link(tx, secret)
        if not patient or step is not Step.READY:
            return step
        change_link(tx, patient.id, state=state, verifier=verifier)
    return oauth.consent_url(google, _redirect_uri(service), state, verifier)


async def finish_consent(service: Service, google: Google, secret: str, state: str, code: str | None) -> Step:
    """Anything short of success leaves the link good for another try."""
    verifier = await asyncio.to_thread(_take_verifier, service, secret, state)
    if not verifier:
        return Step.START_AGAIN
    if not code:
        return Step.DECLINED
    try:
        async with open_session() as session:
            tokens = await oauth.exchange_code(
                session, google, code, _redirect_uri(service), verifier, service.clock()
            )
            if ACTIVITY_SCOPE not in tokens.scopes:
                return Step.STEPS_NOT_SHARED
            account = Account(session, google, tokens, service.clock)
            google_user = await account.user_id()  # Consent succeeds even where there is no profile to read.
    except NoProfileError:
        return Step.NO_PROFILE
    except GoogleError as error:
        log.warning("Linking a tracker failed: %s.", error)
        return Step.GOOGLE_FAILED
    return await asyncio.to_thread(_connect, service, secret, google_user, account.tokens)


def unlink(service: Service, google: Google | None, by: int | None, patient_id: int) -> bool:
    """Deletes the patient's tokens and keeps their days. False if Google could not be told to revoke them."""
    with service.writing() as tx:
        patient = lock_patient(tx.conn, patient_id)
        tokens = tx.conn.scalar(select(_account.tokens).where(_account.patient_id == patient_id))
        disconnect(tx, patient)
        tx.audit(by, "unlinked tracker", patient_id)
    return not tokens or (google is not None and asyncio.run(_revoke(google, tokens)))


def disconnect(tx: Transaction, patient: Patient) -> Patient:
    tx.conn.execute(delete(tracker_accounts).where(_account.patient_id == patient.id))
    cancel_link(tx, patient.id)
    patient = change(tx.conn, patient, has_tracker_link=False, battery_low=False)
    replan(tx, patient)
    return patient


def _redirect_uri(service: Service) -> str:
    return f"{service.settings.public_url}/link/done"


def _take_verifier(service: Service, secret: str, state: str) -> str | None:
    with service.writing() as tx:
        _, patient = check_link(tx, secret)
        link = find_link(tx, secret, state)
        if not (patient and link):
            return None
        change_link(tx, patient.id, state=None, verifier=None)
        return link.verifier


def _connect(service: Service, secret: str, google_user: str, tokens: Tokens) -> Step:
    with service.writing() as tx:
        step, patient = check_link(tx, secret)
        if not patient or step is not Step.READY:
            return step
        # Couples share phones and Google accounts, and one's steps must not set the other's goal.
        holder = tx.conn.scalar(select(_account.patient_id).where(_account.google_user == google_user))
        if holder not in (None, patient.id):
            return Step.ACCOUNT_IN_USE
        account = {"patient_id": patient.id, "google_user": google_user, "tokens": tokens, "sync_at": tx.now}
        upsert(
            tx.conn, tracker_accounts, [account | {"claimed_until": None, "read_from": None, "failures": 0}]
        )
        cancel_link(tx, patient.id)
        say(tx, change(tx.conn, patient, has_tracker_link=True), "utter_tracker_linked")
        tx.audit(None, "linked tracker", patient.id)
    return Step.LINKED


async def _revoke(google: Google, tokens: Tokens) -> bool:
    try:
        async with open_session() as session:
            await oauth.revoke(session, google, tokens)
    except GoogleError:
        return False
    return True
