"""A phone's "like" arrives as an ordinary text that quotes the message it is about."""

import re
from collections.abc import Iterable

from bot.sms.segments import to_gsm7

# Shorter quotations could be the patient's own words, which happen to occur in ours.
_SHORTEST_QUOTATION = 20

_INVISIBLE = re.compile("[\u200b\u200c\ufeff]")
_EMOJI = r"[^\x00-\u024f\s“”]{1,12}"
_VERB = rf"""
    Liked | Loved | Disliked | Laughed\ at | Emphasi[sz]ed | Questioned
  | Reacted\ (?:{_EMOJI}|with\ a\ sticker)\ to
  | Removed\ (?:an?\ (?:like|heart|dislike|laugh|exclamation|question\ mark)|{_EMOJI})\ from
  | {_EMOJI}\ to
  | (?:Le|No\ le)\ (?:gusta|gustó|encanta|encantó)
"""
_QUOTATION = r"[“\"](?P<quoted>.+)[”\"]"
_REACTION = re.compile(rf"(?:{_VERB})\ (?:{_QUOTATION}|an?\ (?:image|movie|attachment))", re.VERBOSE)


def is_reaction(text: str) -> bool:
    return bool(_REACTION.fullmatch(_visible(text)))


def has_quotation(text: str) -> bool:
    return '"' in text or "“" in text


def own_words(text: str, ours: Iterable[str]) -> str:
    """What is left of `text` without its quotation of one of our messages, which may be cut short."""
    visible = _visible(text)
    reaction = _REACTION.fullmatch(visible)
    found = reaction or re.search(_QUOTATION, visible)
    quoted = _comparable(found["quoted"] or "").rstrip(". ") if found else ""
    if not found or not quoted or not any(quoted in _comparable(message) for message in ours):
        return text
    if reaction:
        return ""
    if len(quoted) < _SHORTEST_QUOTATION:
        return text
    return f"{visible[: found.start()]}{visible[found.end() :]}".strip()


def _visible(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def _comparable(text: str) -> str:
    return " ".join(to_gsm7(text).casefold().split())
