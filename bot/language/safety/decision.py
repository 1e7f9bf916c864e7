"""Turns what the word layer finds into a triage."""

from bot.language.safety.lexicon import Sense, mentions
from bot.language.safety.signals import Triage, conclude
from bot.language.safety.spelling import plain


def triage(text: str) -> Triage:
    return triage_by_words(text)


def triage_by_words(text: str) -> Triage:
    """The word layer's answer alone."""
    return conclude({mention.signal for mention in mentions(plain(text)) if mention.sense is Sense.MEANT})


def load_triage() -> None:
    """Makes the first patient's text as quick as the rest."""
    triage("hello there")
