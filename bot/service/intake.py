"""A text arrives. All that must not wait for the dialogue is done here, in the commit that stores it."""

import logging
from collections.abc import Callable, Sequence
from datetime import timedelta

from sqlalchemy.exc import IntegrityError

from bot.coaching.vocabulary import Flag
from bot.language.safety import Triage
from bot.service import care, consent
from bot.service.alerts import raise_alert
from bot.service.context import Service, Transaction
from bot.service.echoes import is_echo
from bot.service.first_reading import Text, opt_out_in, opts_in, read_text, reread_as_reply
from bot.service.texting import say, say_once
from bot.sms.exchange import Incoming
from bot.sms.keywords import Keyword, agrees, declines
from bot.store.database import OUTAGES
from bot.store.messages import add_message, change_message, is_stored
from bot.store.patients import Patient, add_number, change, find_by_phone
from bot.store.words import AlertKind, Author, Consent, Lane, OptOut, Progress

REPLY_CAP_SPAN = timedelta(days=1)

log = logging.getLogger(__name__)

Act = Callable[[Transaction, Patient, Text, int], Progress]


def receive(service: Service, incoming: Incoming) -> None:
    """When this returns the text is stored. One that was stored before changes nothing."""
    text = read_text(service, incoming)
    for act in (_act_on, _keep_for_staff):
        try:
            return _store(service, text, act)
        except (*OUTAGES, IntegrityError):  # a connection gone stale, or a new number's two texts at once
            return _store(service, text, act)
        except Exception:
            log.exception("Could not act on a text. It is kept for staff.")
    return _store(service, text, _keep_at_all_costs)


def received_together(service: Service, arrivals: Sequence[Incoming]) -> bool:
    """Stores them in one commit. If anything is amiss it stores none, and each must be given to `receive`."""
    try:
        texts = [read_text(service, incoming) for incoming in arrivals]
        with service.writing() as tx:
            for text in texts:
                _take_in(tx, text, _act_on)
    except Exception:
        return False
    return True


def _act_on(tx: Transaction, patient: Patient, text: Text, message_id: int) -> Progress:
    text, alone = reread_as_reply(tx, patient, text), text.triage
    if (found := text.triage) != alone:
        change_message(tx.conn, message_id, triage=found)
    if care.is_urgent(found) and is_echo(tx, patient, text.incoming.body):
        patient = care.pause_for_safety(tx, patient)
    elif care.is_urgent(found):
        patient = care.answer_urgently(tx, patient, found)
    care.alert_staff(tx, patient, found, message_id)
    if patient.enrolled_at and (Flag.HEALTH in found.flags or found.must_rest):
        patient = care.open_hold(tx, patient, suspends_goal=found.must_rest)

    if source := opt_out_in(text):
        consent.opt_out(tx, patient, source, message_id, text.incoming.missed_at)
        return Progress.IGNORED if text.keyword else Progress.HANDLED
    if opts_in(patient, text):
        patient = consent.opt_in(tx, patient)
        if patient.consented_at or not patient.enrolled_at:
            return Progress.IGNORED
    if text.is_reaction:
        return Progress.IGNORED
    if care.is_urgent(found) or patient.is_opted_out:
        return Progress.HANDLED

    if found.patient_died and patient.enrolled_at:
        care.offer_condolences(tx, patient)
        return Progress.HANDLED

    if patient.texts_counted > tx.settings.reply_cap:
        raise_alert(tx, patient, AlertKind.TOO_MANY_TEXTS, message_id)
        needs_comfort = patient.enrolled_at and {Flag.HEALTH, Flag.DISTRESS} & set(found.flags)
        if needs_comfort and not is_echo(tx, patient, text.incoming.body):
            care.comfort(tx, patient, found)
        return Progress.HANDLED
    if text.keyword is Keyword.HELP:
        if not text.incoming.matched:
            say(tx, patient, "utter_help")
        return Progress.IGNORED
    if found.is_spanish:
        if found.flags or not patient.taken_over_at:
            say(tx, patient, "utter_spanish")
        return Progress.HANDLED
    if patient.is_coached:
        return Progress.WAITING
    return _answer_uncoached(tx, patient, text, message_id)


def _answer_uncoached(tx: Transaction, patient: Patient, text: Text, message_id: int) -> Progress:
    if not patient.enrolled_at:
        raise_alert(tx, patient, AlertKind.UNKNOWN_NUMBER, message_id)
        say_once(tx, patient, "utter_unknown_number")
        return Progress.HANDLED
    was_comforted = care.comfort(tx, patient, text.triage)
    if patient.discharged_at:
        raise_alert(tx, patient, AlertKind.AFTER_PROGRAMME, message_id)
        say_once(tx, patient, "utter_unknown_number")
    elif patient.is_with_staff:
        raise_alert(tx, patient, AlertKind.UNANSWERED, message_id)
        if not patient.taken_over_at and not was_comforted:
            say_once(tx, patient, "utter_paused_for_safety")
    elif not patient.invited_at:
        consent.invite(tx, patient, Lane.REPLY)
    elif agrees(text.incoming.body):
        consent.record_consent(tx, patient, Consent.TEXT, tx.now)
        tx.audit(None, "consented", patient.id, f"message {message_id}")
        return Progress.WAITING  # so that onboarding starts at once, whatever the hour
    elif declines(text.incoming.body):
        consent.opt_out(tx, patient, OptOut.WORDS, message_id)
    elif not was_comforted:
        say_once(tx, patient, "utter_not_joined")
    return Progress.HANDLED


def _keep_for_staff(tx: Transaction, patient: Patient, text: Text, message_id: int) -> Progress:
    """For when something about this patient's record is broken."""
    if care.is_urgent(text.triage):
        patient = care.answer_urgently(tx, patient, text.triage)
    raise_alert(tx, patient, AlertKind.FAILURE, message_id)
    care.alert_staff(tx, patient, text.triage, message_id)
    if source := opt_out_in(text):
        consent.opt_out(tx, patient, source, message_id)
    elif not care.is_urgent(text.triage):
        care.comfort(tx, patient, text.triage)
        say_once(tx, patient, "utter_apology")
    return Progress.HANDLED


def _keep_at_all_costs(tx: Transaction, patient: Patient, text: Text, message_id: int) -> Progress:
    """For when even alerting about this patient fails."""
    if care.is_urgent(text.triage):
        care.answer_urgently(tx, patient, text.triage)
    raise_alert(tx, None, AlertKind.FAILURE, message_id)
    return Progress.HANDLED


def _store(service: Service, text: Text, act: Act) -> None:
    with service.writing() as tx:
        _take_in(tx, text, act)


def _take_in(tx: Transaction, text: Text, act: Act) -> None:
    incoming = text.incoming
    patient = find_by_phone(tx.conn, incoming.phone, lock=True)
    if is_stored(tx.conn, incoming.sid):
        return
    patient = _count_text(tx, patient or add_number(tx.conn, incoming.phone))
    message_id = add_message(
        tx.conn,
        patient_id=patient.id,
        author=Author.PATIENT,
        body=incoming.body,
        has_picture=incoming.has_picture,
        sid=incoming.sid,
        created_at=tx.now,
        phase=patient.phase,
        triage=None if text.triage == Triage() else text.triage,
        progress=Progress.WAITING,
    )
    progress = act(tx, patient, text, message_id)
    if progress is Progress.WAITING:
        tx.has_turns = True
    else:
        change_message(tx.conn, message_id, progress=progress)


def _count_text(tx: Transaction, patient: Patient) -> Patient:
    """This also moves the patient's version, so a turn under way starts again with both texts."""
    since = patient.counted_since
    count, since = (
        (patient.texts_counted, since) if since and tx.now - since < REPLY_CAP_SPAN else (0, tx.now)
    )
    return change(tx.conn, patient, last_heard_at=tx.now, texts_counted=count + 1, counted_since=since)
