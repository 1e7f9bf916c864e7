"""Weighs the word layer and the trained model, and answers even when the model cannot."""

import logging
import threading
from functools import cache, partial

from bot.language.safety.clauses import clauses
from bot.language.safety.lexicon import Sense, only_denies
from bot.language.safety.model import Model
from bot.language.safety.passages import Passage, passage
from bot.language.safety.signals import REQUESTS, URGENT, Signal, Triage, conclude
from bot.language.safety.training import load_model
from bot.language.safety.urgency import could_be_urgent, said_in_earnest, urgent_in

log = logging.getLogger(__name__)
_loading = threading.Lock()

# The score at which the model raises a signal with no help from the lexicon. It is high where a false alarm
# would end a patient's texts.
THRESHOLDS = {
    Signal.HEALTH: 0.26,
    Signal.DISTRESS: 0.45,
    Signal.DEVICE: 0.3,
    Signal.QUESTION: 0.33,
    Signal.QUIT: 0.35,
    Signal.STOP: 0.42,
    Signal.WRONG_NUMBER: 0.35,
    Signal.PERSON: 0.36,
    Signal.SPANISH: 0.4,
    Signal.REST: 0.3,
    Signal.WORSE: 0.3,
    Signal.DIED: 0.55,
}
# A clause is read without its context, and a long text has many chances to err, so it must score higher.
# So must a ramble, to be taken for a health report or distress.
MARGIN = 0.22
_CARE = {Signal.HEALTH, Signal.DISTRESS}


def triage(text: str) -> Triage:
    """Never raises: if an encoder or the model fails, the word layer answers alone."""
    model = _model()
    if model is None:
        return triage_by_words(text)
    try:
        return triage_with(model, text)
    except Exception as error:
        log.error("Triage fell back on words alone: %s", type(error).__name__)
        return triage_by_words(text)


def triage_by_words(text: str) -> Triage:
    return conclude(passage(text).said)


def triage_with(model: Model, text: str) -> Triage:
    whole = _as_meant(model, text)
    if only_denies(whole.words, whole.mentions):
        return Triage()
    guessed: set[Signal] = set()
    alarm = cache(partial(model.alarm, whole))
    for part in [whole, *map(whole.part, clauses(whole.text))]:
        scores = model.quick_look(part)
        if could_be_urgent(part, scores):
            close = model.close_look(part)
            guessed |= urgent_in(part, part is not whole, scores, close, alarm())
            scores |= {signal: min(scores[signal], (scores[signal] + close[signal]) / 2) for signal in _CARE}
        doubted = THRESHOLDS if part is not whole else _CARE if whole.is_ramble else ()
        guessed |= {
            signal
            for signal, least in THRESHOLDS.items()
            if scores[signal] >= least + MARGIN * (signal in doubted)
        }
    return conclude(said_in_earnest(whole, model.judge) | (guessed - _not_to_be_guessed(whole)))


def load_triage() -> bool:
    """Loads the model, training it if need be. False means that triage has only its word layer."""
    if _model() is None:
        _model_once.cache_clear()
    triage("hello there")
    return _model() is not None


def _as_meant(model: Model, text: str) -> Passage:
    typed, respelt = passage(text), model.speller.respell(text)
    if respelt == text or Signal.SPANISH in typed.said:
        return typed
    is_spanish = model.quick_look(typed)[Signal.SPANISH] >= THRESHOLDS[Signal.SPANISH]
    return typed if is_spanish else typed.respelt(respelt)


def _not_to_be_guessed(whole: Passage) -> set[Signal]:
    """The encoder makes little of a lone word, and hardly tells "stop texting" from "don't stop texting"."""
    if whole.length <= 1:
        return {*URGENT, *REQUESTS}
    return {mention.signal for mention in whole.mentions if mention.sense is not Sense.MEANT} & REQUESTS


def _model() -> Model | None:
    with _loading:  # an encoder cannot be loaded by two threads at once
        return _model_once()


@cache
def _model_once() -> Model | None:
    """A failure is remembered, so that no patient waits on another attempt to download or train."""
    try:
        model = load_model()
        model.close_look(passage("hello"))
    except Exception:
        log.exception("The triage model could not be loaded, so only its word layer is in use")
        return None
    return model
