"""A text arrives. All that must not wait for the dialogue is done here, in the commit that stores it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy.exc import IntegrityError

from bot.coaching.vocabulary import Flag
from bot.language.safety import Triage, triage
from bot.service import care, consent
from bot.service.alerts import raise_alert
from bot.service.context import Service, Transaction
from bot.service.texting import say, say_once
from bot.sms.exchange import Incoming
from bot.sms.keywords import Keyword, agrees, declines, is_exact_keyword, keyword_in
from bot.sms.reactions import has_quotation, is_reaction, own_words
from bot.store.database import OUTAGES
from bot.store.messages import add_message, change_message, is_stored, latest_messages
from bot.store.patients import Patient, add_number, change, find_by_phone
from bot.store.words import AlertKind, Author, Consent, Lane, OptOut, Progress

REPLY_CAP_SPAN = timedelta(days=1)
_QUOTATION_LOOKBACK = 100  # messages

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Text:
    incoming: Incoming
    triage: Triage
    keyword: Keyword | None
    is_reaction: bool


def receive(service: Service, incoming: Incoming) -> None:
    """When this returns the text is stored. One that was stored before changes nothing."""
    text = _read(service, incoming)
    try:
        _store(service, text, _act_on)
    except (*OUTAGES, IntegrityError):  # a connection gone stale, or a new number's two texts at once
        _store(service, text, _act_on)
    except Exception:
        log.exception("Could not act on a text. It is kept for staff.")
        _store(service, text, _keep_for_staff)


def _act_on(tx: Transaction, patient: Patient, text: Text, message_id: int) -> Progress:
    found = text.triage
    if care.is_urgent(found):
        patient = care.answer_urgently(tx, patient, found)
    care.alert_staff(tx, patient, found, message_id)
    if patient.enrolled_at and (Flag.HEALTH in found.flags or found.must_rest):
        patient = care.open_hold(tx, patient, suspends_goal=found.must_rest)

    if source := _opt_out_in(text):
        consent.opt_out(tx, patient, source, message_id)
        return Progress.IGNORED if text.keyword else Progress.HANDLED
    if patient.is_opted_out and text.keyword in (Keyword.START, Keyword.YES):
        patient = consent.opt_in(tx, patient)
        if patient.consented_at or not patient.enrolled_at:
            return Progress.IGNORED
    if text.is_reaction:
        return Progress.IGNORED
    if care.is_urgent(found) or patient.is_opted_out:
        return Progress.HANDLED

    if patient.texts_counted > tx.settings.reply_cap:
        raise_alert(tx, patient, AlertKind.TOO_MANY_TEXTS, message_id)
        if patient.enrolled_at:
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
    """The least that must happen, for when something about this patient's record is broken."""
    if care.is_urgent(text.triage):
        patient = care.answer_urgently(tx, patient, text.triage)
    raise_alert(tx, patient, AlertKind.FAILURE, message_id)
    care.alert_staff(tx, patient, text.triage, message_id)
    if source := _opt_out_in(text):
        consent.opt_out(tx, patient, source, message_id)
    elif not care.is_urgent(text.triage):
        care.comfort(tx, patient, text.triage)
        say_once(tx, patient, "utter_apology")
    return Progress.HANDLED


def _opt_out_in(text: Text) -> OptOut | None:
    if text.triage.wrong_number:
        return OptOut.WRONG_NUMBER
    if text.keyword is Keyword.STOP and (text.incoming.matched or is_exact_keyword(text.incoming.body)):
        return OptOut.KEYWORD
    return OptOut.WORDS if text.keyword is Keyword.STOP or text.triage.wants_stop else None


def _read(service: Service, incoming: Incoming) -> Text:
    """Done before the write begins, so that triage holds no lock."""
    words = incoming.body
    if has_quotation(words):
        words = own_words(words, _our_texts(service, incoming.phone))
    found = triage(words) if words.strip() else Triage()
    keyword = incoming.matched or keyword_in(incoming.body)
    if is_reaction(incoming.body):
        return Text(incoming, Triage(found.flags), keyword=None, is_reaction=True)
    if keyword:
        found = Triage(tuple(flag for flag in found.flags if flag.is_urgent))
    return Text(incoming, found, keyword, is_reaction=False)


def _our_texts(service: Service, phone: str) -> list[str]:
    try:
        with service.reading() as tx:
            patient = find_by_phone(tx.conn, phone)
            latest = latest_messages(tx.conn, patient.id, _QUOTATION_LOOKBACK) if patient else ()
    except Exception:
        log.exception("Could not check a quotation, so the whole text is triaged.")
        return []
    return [row.body for row in latest if row.body and row.author is not Author.PATIENT]


def _store(service: Service, text: Text, act: Callable[[Transaction, Patient, Text, int], Progress]) -> None:
    incoming = text.incoming
    with service.writing() as tx:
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
