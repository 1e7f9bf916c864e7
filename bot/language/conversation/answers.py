"""Whether a text gives what a question asked for."""

import re

from bot.coaching.goal import Unit
from bot.coaching.vocabulary import Asked, Intent
from bot.language.grammar.parse import parse
from bot.language.reading import Reading

VALUE_QUESTIONS = frozenset({Asked.GOAL, Asked.AMOUNT, Asked.DAYS, Asked.TIME, Asked.CONFIDENCE})
_YES_OR_NO = frozenset({Intent.AFFIRM, Intent.DENY})
_TOP_SCORE = 10
_FEW_WORDS = 2


def answers(text: str, reading: Reading, asked: Asked | None) -> bool:
    """`reading` is the text as read against `asked`."""
    if asked in VALUE_QUESTIONS:
        return gives_value(reading, asked)
    if asked is Asked.REMINDER:
        return bool(
            reading.clock or _YES_OR_NO.intersection(reading.intents) or re.search(r"\b\d\d?\b", text)
        )
    if asked is Asked.CONFIRM:
        return bool(_YES_OR_NO.intersection(reading.intents))
    if asked is Asked.PROGRESS and reading.done:
        return not (is_bare_score(text) and reading.done[0].unit in (Unit.STEPS, Unit.MINUTES))
    return asked is not None and not is_bare_value(text)


def gives_value(reading: Reading, asked: Asked | None) -> bool:
    revision = reading.revision
    if asked is Asked.CONFIDENCE:
        return revision.confidence is not None
    if asked is Asked.TIME:
        return bool(reading.clock) or any(part.time for part in revision.parts)
    if asked is Asked.DAYS:
        moved = revision.add_days or revision.drop_days or revision.more_days
        return bool(moved or revision.same or revision.same_days or any(p.has_days for p in revision.parts))
    if asked is Asked.AMOUNT:
        return bool(revision.same or revision.more or any(part.amounts for part in revision.parts))
    return asked is Asked.GOAL and revision.changes_plan


def is_bare_value(text: str) -> bool:
    """A value and next to nothing else: "8", "mon and wed", "maybe 6000"."""
    parsed = parse(text)
    inside = {at for mention in parsed.mentions for at in range(mention.first, mention.stop)}
    others = [word for at, word in enumerate(parsed.words) if at not in inside and word.text.isalpha()]
    return bool(inside) and len(others) <= _FEW_WORDS


def is_bare_score(text: str) -> bool:
    """Whether it is only a number that fits the confidence scale."""
    mentions = parse(text).mentions
    is_small = all(m.kind in ("number", "fraction") and (m.number or 0) <= _TOP_SCORE for m in mentions)
    return is_small and is_bare_value(text)


def mentions_scale(text: str) -> bool:
    """Whether it speaks of confidence, or of a 10 that has no unit."""
    is_top = (m.kind in ("number", "fraction") and m.number == _TOP_SCORE for m in parse(text).mentions)
    return "confiden" in text.lower() or any(is_top)
