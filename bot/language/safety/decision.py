"""Weighs the word layer and the trained model, and answers even when the model cannot."""

import logging
import threading
from functools import cache

from bot.language.safety.lexicon import Sense, only_denies
from bot.language.safety.looks import looks_at
from bot.language.safety.model import Model
from bot.language.safety.passages import Passage, passage
from bot.language.safety.replies import confirmed_by
from bot.language.safety.requests import THRESHOLDS, requests_in
from bot.language.safety.scores import NOTHING
from bot.language.safety.signals import REQUESTS, URGENT, Signal, Triage, conclude
from bot.language.safety.training import load_model
from bot.language.safety.troubles import troubles_in
from bot.language.safety.urgency import said_in_earnest, urgent_in

log = logging.getLogger(__name__)
_loading = threading.Lock()

REPLY_REACH = 3  # messages back, for the coach's text that one may be answering


def triage(text: str, after: str | None = None) -> Triage:
    """`after` is the coach's text that it follows.

    Never raises: if an encoder or the model fails, the word layer answers alone.
    """
    model = _model()
    if model is None:
        return triage_by_words(text)
    try:
        return triage_with(model, text, after)
    except Exception as error:
        log.error("Triage fell back on words alone: %s", type(error).__name__)
        return triage_by_words(text)


def triage_by_words(text: str) -> Triage:
    return conclude(passage(text).said)


def triage_with(model: Model, text: str, after: str | None = None) -> Triage:
    whole = _as_meant(model, text)
    if only_denies(whole.words, whole.mentions):
        return Triage()
    as_reply = model.replies.read(after, whole.text) if after else NOTHING
    looks = looks_at(model, whole, as_reply)
    said = said_in_earnest(whole, model.judge)
    guessed = urgent_in(looks, said).union(*map(troubles_in, looks), *map(requests_in, looks))
    return conclude(said | confirmed_by(as_reply) | (guessed - _not_to_be_guessed(whole)))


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
