"""The single-use links by which patients connect a Google account, and the texts that carry them."""

import secrets
from datetime import timedelta

from sqlalchemy import delete, insert, select, update
from sqlalchemy.engine import Row

from bot.errors import UserError
from bot.service.cases import load_case
from bot.service.context import Service, Transaction
from bot.service.texting import say, scheduled_expiry
from bot.store.patients import Patient, lock_patient, status_of
from bot.store.tables import tracker_links
from bot.store.words import Lane, Status

LINK_LASTS = timedelta(days=3)
TRY_TEXTING_EVERY = timedelta(minutes=15)
FIRST_LINK, NEW_LINK = "utter_tracker_link", "utter_tracker_relink"
_BATCH = 200

_link = tracker_links.c


def offer_link(tx: Transaction, by: int | None, patient_id: int) -> bool:
    """Texts the patient a link. False means that it waits for their texting hours, or the end of a pause."""
    if not tx.settings.google_client_id:
        raise UserError("Google Health is not set up. Set GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.")
    patient = lock_patient(tx.conn, patient_id)
    if not is_taking_part(tx, patient):
        raise UserError("This patient has not consented, has opted out or has finished, so no link was sent.")
    tx.audit(by, "offered tracker link", patient_id)
    return schedule_link(tx, patient, FIRST_LINK)


def is_taking_part(tx: Transaction, patient: Patient) -> bool:
    status = status_of(tx.conn, patient.id)
    has_left = patient.discharged_at or status in (Status.OPTED_OUT, Status.FINISHED)
    return bool(patient.consented_at) and not has_left


def schedule_link(tx: Transaction, patient: Patient, response: str, *, was_asked_for: bool = False) -> bool:
    cancel_link(tx, patient.id)
    tx.conn.execute(insert(tracker_links).values(patient_id=patient.id, response=response))
    return _try_texting(tx, patient, response, was_asked_for)


def send_waiting_links(service: Service) -> None:
    is_due = _link.send_at <= service.clock()
    with service.reading() as tx:
        patient_ids = tx.conn.scalars(select(_link.patient_id).where(is_due).limit(_BATCH)).all()
    for patient_id in patient_ids:
        with service.writing() as tx:
            patient = lock_patient(tx.conn, patient_id)
            if not is_taking_part(tx, patient):
                cancel_link(tx, patient_id)
            elif response := tx.conn.scalar(
                select(_link.response).where(_link.patient_id == patient_id, is_due)
            ):
                _try_texting(tx, patient, response)


def find_link(tx: Transaction, secret: str, state: str | None = None) -> Row | None:
    """The link, expired or not. With `state`, only if that is of its latest visit to Google."""
    found = select(tracker_links).where(_link.secret == secret)
    return tx.conn.execute(found if state is None else found.where(_link.state == state)).first()


def change_link(tx: Transaction, patient_id: int, **columns: object) -> None:
    tx.conn.execute(update(tracker_links).where(_link.patient_id == patient_id).values(**columns))


def cancel_link(tx: Transaction, patient_id: int) -> None:
    tx.conn.execute(delete(tracker_links).where(_link.patient_id == patient_id))


def _try_texting(tx: Transaction, patient: Patient, response: str, was_asked_for: bool = False) -> bool:
    case = load_case(tx, patient.id)
    is_good_time = case.hours_end_at and status_of(tx.conn, patient.id) is not Status.PAUSED
    if not (is_good_time or was_asked_for):
        change_link(tx, patient.id, send_at=tx.now + TRY_TEXTING_EVERY)
        return False
    secret = secrets.token_hex(16)  # Phones leave a final "-" or "_" out of a link.
    change_link(tx, patient.id, send_at=None, secret=secret, expires_at=tx.now + LINK_LASTS)
    expires_at = None if was_asked_for else scheduled_expiry(tx, case)
    # In the replies' lane, as a patient's next text withdraws the scheduled ones.
    say(tx, patient, response, Lane.REPLY, expires_at, link=f"{tx.settings.public_url}/link/{secret}")
    return True
