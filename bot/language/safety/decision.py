"""Weighs the word layer and the trained head, and answers even when the head cannot."""

import logging
import threading
from functools import cache

from bot.language.safety.clauses import clauses
from bot.language.safety.head import Head, Passage, passage
from bot.language.safety.lexicon import Sense, only_denies
from bot.language.safety.signals import REQUESTS, URGENT, Signal, Triage, conclude
from bot.language.safety.training import load_head

log = logging.getLogger(__name__)
_loading = threading.Lock()

# The score at which the head raises a signal with no help from the lexicon. It is low where a miss could
# cost a life, and high where a false alarm would end a patient's texts.
THRESHOLDS = {
    Signal.EMERGENCY: 0.5,
    Signal.CRISIS: 0.5,
    Signal.HEALTH: 0.31,
    Signal.DISTRESS: 0.31,
    Signal.DEVICE: 0.23,
    Signal.QUESTION: 0.3,
    Signal.QUIT: 0.35,
    Signal.STOP: 0.42,
    Signal.WRONG_NUMBER: 0.35,
    Signal.PERSON: 0.36,
    Signal.SPANISH: 0.4,
    Signal.REST: 0.3,
    Signal.WORSE: 0.3,
    Signal.DIED: 0.55,
}
EITHER_URGENT = 0.36  # for the two urgent scores together, when a text could be either
# A clause is read without its context, and a long text has many chances to err, so it must score higher.
CLAUSE_MARGIN = 0.12
URGENT_CLAUSE_MARGIN = 0.05


def triage(text: str) -> Triage:
    """Never raises: if the encoder or the head fails, the word layer answers alone."""
    head = _head()
    if head is None:
        return triage_by_words(text)
    try:
        return triage_with(head, text)
    except Exception as error:
        log.error("Triage fell back on words alone: %s", type(error).__name__)
        return triage_by_words(text)


def triage_by_words(text: str) -> Triage:
    return conclude(passage(text).said)


def triage_with(head: Head, text: str) -> Triage:
    """The head adds to what the words say and never overrules them, so a listed phrase always counts."""
    whole = passage(text)
    if only_denies(whole.words, whole.mentions):
        return Triage()
    guessed: set[Signal] = set()
    for place, scores in enumerate(head.scores([whole, *map(whole.part, clauses(text))])):
        guessed |= _raised(scores, is_clause=place > 0)
    return conclude(whole.said | (guessed - _not_to_be_guessed(whole)))


def load_triage() -> bool:
    """Loads the head, training it if need be. False means that triage has only its word layer."""
    if _head() is None:
        _head_once.cache_clear()
    triage("hello there")
    return _head() is not None


def _not_to_be_guessed(whole: Passage) -> set[Signal]:
    """The encoder makes little of a lone word, and hardly tells "stop texting" from "don't stop texting"."""
    if sum(word.isalpha() for word in whole.words.split()) <= 1:
        return {*URGENT, *REQUESTS}
    return {mention.signal for mention in whole.mentions if mention.sense is not Sense.MEANT} & REQUESTS


def _raised(scores: dict[Signal, float], is_clause: bool) -> set[Signal]:
    margin, urgent_margin = (CLAUSE_MARGIN, URGENT_CLAUSE_MARGIN) if is_clause else (0, 0)
    found = {signal for signal, score in scores.items() if score >= THRESHOLDS[signal] + margin}
    if sum(scores[signal] for signal in URGENT) >= EITHER_URGENT + urgent_margin:
        found.add(max(sorted(URGENT), key=scores.__getitem__))
    return found


def _head() -> Head | None:
    with _loading:  # the encoder cannot be loaded by two threads at once
        return _head_once()


@cache
def _head_once() -> Head | None:
    """A failure is remembered, so that no patient waits on another attempt to download or train."""
    try:
        head = load_head()
        head.scores([passage("hello")])
    except Exception:
        log.exception("The triage model could not be loaded, so only its word layer is in use")
        return None
    return head
