"""Texts that are nothing but a keyword, and answers to the invitation."""

import re
from enum import Enum


class Keyword(Enum):
    STOP = "STOP"
    START = "START"
    YES = "YES"  # an opt-in only from someone who had opted out
    HELP = "HELP"


_KEYWORDS = {
    **dict.fromkeys(
        ("stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout"), Keyword.STOP
    ),
    **dict.fromkeys(("start", "unstop"), Keyword.START),
    **dict.fromkeys(("help", "info"), Keyword.HELP),
    "yes": Keyword.YES,
}
_AGREEING = {"yes", "y", "yeah", "yea", "yep", "yup", "sure", "ok", "okay", "si", "sí", "join", "start"}
_DECLINING = {"no", "n", "nope", "nah"}
_COURTESIES = {"please", "pls", "thanks", "thank", "you", "i", "do", "will", "would", "like", "love", "want"}
_COURTESIES |= {"to", "that", "sounds", "good", "great", "hi", "hello", "sign", "me", "up", "count", "in"}


def keyword_in(text: str) -> Keyword | None:
    """Ignores case, punctuation and spaces, so "Opt out." counts and "the bus stop" does not."""
    return _KEYWORDS.get("".join(_words(text)))


def is_exact_keyword(text: str) -> bool:
    """Whether Twilio is sure to have matched it, and so to have answered a STOP itself."""
    return text.strip().casefold() in _KEYWORDS


def agrees(text: str) -> bool:
    """A plain yes. Consent is never read into a question or a yes with conditions."""
    return "?" not in text and _says_only(text, _AGREEING)


def declines(text: str) -> bool:
    return _says_only(text, _DECLINING)


def _says_only(text: str, answers: set[str]) -> bool:
    meant = set(_words(text)) - _COURTESIES
    return bool(meant) and meant <= answers


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
