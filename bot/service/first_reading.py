"""What a text means to the service: its triage, and whether it is a keyword or a reaction."""

import logging
from dataclasses import dataclass

from bot.coaching.vocabulary import Flag
from bot.language.safety import REPLY_REACH, Triage, triage
from bot.service.context import Service, Transaction
from bot.sms.exchange import Incoming
from bot.sms.keywords import Keyword, is_exact_keyword, keyword_in
from bot.sms.reactions import has_quotation, is_reaction, own_words
from bot.store.messages import latest_messages
from bot.store.patients import Patient, find_by_phone
from bot.store.words import Author, OptOut

_QUOTATION_LOOKBACK = 100  # messages
_URGENT = tuple(flag for flag in Flag if flag.is_urgent)
_NEVER_IGNORED = (*_URGENT, Flag.HEALTH, Flag.DISTRESS)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Text:
    incoming: Incoming
    own_words: str  # without any of ours that the phone quoted
    triage: Triage
    keyword: Keyword | None
    is_reaction: bool


def opt_out_in(text: Text) -> OptOut | None:
    if text.triage.wrong_number:
        return OptOut.WRONG_NUMBER
    if text.keyword is Keyword.STOP and (text.incoming.matched or is_exact_keyword(text.incoming.body)):
        return OptOut.KEYWORD
    return OptOut.WORDS if text.keyword is Keyword.STOP or text.triage.wants_stop else None


def opts_in(patient: Patient, text: Text) -> bool:
    if not patient.opted_out_at or text.keyword not in (Keyword.START, Keyword.YES):
        return False
    # A yes that we fetch late must not undo a stop that was sent after it.
    missed_at = text.incoming.missed_at
    return not missed_at or missed_at >= patient.opted_out_at


def read_text(service: Service, incoming: Incoming) -> Text:
    """Done before the write begins, so that triage holds no lock."""
    words = incoming.body
    if has_quotation(words):
        words = own_words(words, _our_texts(service, incoming.phone))
    return _read(incoming, words)


def reread_as_reply(tx: Transaction, patient: Patient, text: Text) -> Text:
    """Where it follows a text from staff. Answers to the bot's own questions are read by the dialogue."""
    latest = reversed(latest_messages(tx.conn, patient.id, REPLY_REACH))
    ours = next((row for row in latest if row.author is not Author.PATIENT), None)
    return _read(text.incoming, text.own_words, ours.body) if ours and ours.author is Author.STAFF else text


def _read(incoming: Incoming, words: str, after: str | None = None) -> Text:
    found = triage(words, after) if words.strip() else Triage()
    if is_reaction(incoming.body):
        return Text(incoming, words, _only(found, _NEVER_IGNORED), keyword=None, is_reaction=True)
    keyword = incoming.matched or keyword_in(incoming.body)
    is_command = keyword and keyword is not Keyword.YES
    return Text(incoming, words, _only(found, _URGENT) if is_command else found, keyword, is_reaction=False)


def _only(found: Triage, kept: tuple[Flag, ...]) -> Triage:
    return Triage(tuple(flag for flag in found.flags if flag in kept))


def _our_texts(service: Service, phone: str) -> list[str]:
    try:
        with service.reading() as tx:
            patient = find_by_phone(tx.conn, phone)
            latest = latest_messages(tx.conn, patient.id, _QUOTATION_LOOKBACK) if patient else ()
    except Exception:
        log.exception("Could not check a quotation, so the whole text is triaged.")
        return []
    return [row.body for row in latest if row.body and row.author is not Author.PATIENT]
