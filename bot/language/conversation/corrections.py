"""Texts that put an earlier one right: "*6000", "I meant thurs", "sorry 8 not 9"."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from bot.coaching.goal import Weekday, monday_first
from bot.coaching.vocabulary import Asked
from bot.language.conversation.relation import Relation
from bot.language.conversation.thought import Read, Thought, overlaid
from bot.language.conversation.words import any_of, words
from bot.language.grammar.parse import parse
from bot.language.reading import Message, Reading

_HESITATION = any_of(words("hesitations"))
_RETRACTION = any_of(words("retractions")) + r"(?! to\b)"  # "I meant to walk" is an excuse
_GAP = r"[\s,.:;!-]*"
_CORRECTION = re.compile(
    rf"{_GAP}(?P<lead>(?:(?:{_HESITATION}|{_RETRACTION})\b{_GAP})*)(?P<right>.+?)"
    rf"(?:{_GAP}\b(?:not|instead of) (?P<wrong>.+?))?"
    rf"(?P<trail>(?:{_GAP}\b(?:{_HESITATION}|{_RETRACTION}))*){_GAP}",
    re.I | re.S,
)
_WRONG_FIRST = re.compile(r"\bnot ([\w,]*\w)[\s,.]+(?:but |i meant )?(\S.*)", re.I)
_NUMBER = re.compile(r"(\d[\d,]*(?:\.\d+)?)( ?k\b)?", re.I)
_SWAPPABLE = (words("units"), words("directions"), words("halves_of_day"))
_SWAPPED = frozenset().union(*_SWAPPABLE)
_ADDING = words("linking")
_COMMON = words("common")
_LONGEST = 80  # characters: a correction is brief
_MOST_DIGITS_OUT = 1.1  # a slip adds or drops one zero at most
_TOO_BIG_FOR_A_CHANGE = 3000  # after "500 more", "*6000" is the new total
_TYPO_LIKENESS = 65


@dataclass(frozen=True)
class Fix:
    right: str
    wrong: str | None
    is_explicit: bool  # "sorry 8" may be a plain answer; "*8" is not


def fix_in(text: str) -> Fix | None:
    """What a text offers in place of earlier words, if it is phrased as a correction."""
    text = text.strip()
    if len(text) > _LONGEST:
        return None
    is_starred = text.count("*") > 0 and not re.fullmatch(r"\*[^*]+\*|.*\w\*+\w.*", text)
    text = _WRONG_FIRST.sub(r"\2 not \1", text.replace("*", " ")) if _leads_with_not(text) else text
    found = _CORRECTION.fullmatch(text.replace("*", " "))
    if not found or not (is_starred or found["lead"] or found["wrong"] or found["trail"]):
        return None
    if found["wrong"] and not _is_value(found["wrong"]):  # "8, not sure about my knee"
        return None
    if found["wrong"] and _count_values(found["right"]) > 1:  # "8, and thurs instead of fri" is read whole
        return None
    if found["right"].lower().partition(" ")[0] in _ADDING:  # "oh and fri"
        return None
    is_explicit = is_starred or bool(re.search(_RETRACTION, found["lead"] + found["trail"], re.I))
    return Fix(found["right"].strip(), found["wrong"], is_explicit)


def _is_value(text: str) -> bool:
    parsed = parse(text)
    return (
        any(len(parsed.words) - (m.stop - m.first) <= 1 for m in parsed.mentions) or text.lower() in _SWAPPED
    )


def _count_values(text: str) -> int:
    return sum(m.number is not None or m.kind == "day" for m in parse(text).mentions)


def _leads_with_not(text: str) -> bool:
    return bool(re.match(rf"(?:{_HESITATION}\b{_GAP})*not [\w,]*\w(?:,| but| i meant)", text, re.I))


def corrected(message: Message, fix: Fix, earlier: Iterable[Thought], read: Read) -> Thought | None:
    """The latest of the `earlier` thoughts, given latest first, that `fix` fits, as put right."""
    for thought in earlier:
        if found := _put_right(thought, fix, read):
            return thought.continued(message, *found, Relation.CORRECTION)
    return None


def _put_right(thought: Thought, fix: Fix, read: Read) -> tuple[str, Reading] | None:
    if text := _with_number(thought.text, fix) or _with_word(thought.text, fix):
        reading = read(text, thought.asked)
        if _NUMBER.fullmatch(fix.right) and abs(reading.revision.more or 0) >= _TOO_BIG_FOR_A_CHANGE:
            return _with_values(thought, fix, read(fix.right, Asked.AMOUNT))
        return (text, reading) if _kinds(reading) and _kinds(reading) >= _kinds(thought.reading) else None
    if _NUMBER.fullmatch(fix.right) and not _has_number_in_words(thought.text):
        return None
    if fix.wrong and not _was_said(fix.wrong, thought, read):
        return None
    stated = read(fix.right, thought.asked)
    if swapped := _with_day(thought.reading, stated, fix, read):
        return thought.text, swapped
    return _with_values(thought, fix, stated)


def _has_number_in_words(text: str) -> bool:
    return not _NUMBER.search(text) and any(mention.number is not None for mention in parse(text).mentions)


def _was_said(wrong: str, thought: Thought, read: Read) -> bool:
    """Otherwise "tue, not wed" is a plain statement."""
    days = set(_days(read(wrong, Asked.DAYS)))
    return days <= set(_days(thought.reading)) if days else wrong.lower() in thought.text.lower()


def _with_values(thought: Thought, fix: Fix, stated: Reading) -> tuple[str, Reading] | None:
    if not _kinds(stated) & _kinds(thought.reading):
        return None
    return fix.right, replace(stated, revision=overlaid(thought.reading.revision, stated.revision))


def _with_number(text: str, fix: Fix) -> str | None:
    """`text` with a bare number put in place of the one named as wrong, or else the one most like it."""
    right, wrong = _NUMBER.fullmatch(fix.right), _NUMBER.match(fix.wrong or "")
    numbers = list(_NUMBER.finditer(text))
    if not right or not numbers:
        return None
    old = min(numbers, key=lambda number: _digits_apart(number, wrong or right))
    if _digits_apart(old, wrong or right) > (0 if wrong else _MOST_DIGITS_OUT):
        return None
    keeps_k = old[2] and not right[2] and _value(right) < 100
    return text[: old.start()] + fix.right + text[old.end(1) if keeps_k else old.end() :]


def _value(number: re.Match[str]) -> float:
    return float(number[1].replace(",", "")) * (1000 if number[2] else 1)


def _digits_apart(old: re.Match[str], new: re.Match[str]) -> float:
    readings = (_value(old), _value(old) / 1000) if old[2] else (_value(old),)
    return min(abs(math.log10(max(value, 1) / max(_value(new), 1))) for value in readings)


def _with_word(text: str, fix: Fix) -> str | None:
    """`text` with one word put in place of its misspelling, or of another of its kind."""
    right = fix.right.lower()
    if not right.isalpha() or (fix.wrong and not any(right in kind for kind in _SWAPPABLE)):
        return None
    kind = next((kind for kind in _SWAPPABLE if right in kind), frozenset())
    for word in reversed(list(re.finditer(r"[a-z]+", text, re.I))):
        if word[0].lower() in kind or _is_misspelling(word[0].lower(), right):
            return text[: word.start()] + fix.right + text[word.end() :]
    return None


def _is_misspelling(word: str, right: str) -> bool:
    return word not in _COMMON and word[0] == right[0] and fuzz.ratio(word, right) >= _TYPO_LIKENESS


def _with_day(before: Reading, stated: Reading, fix: Fix, read: Read) -> Reading | None:
    """`before` with one of its days swapped for the one that the fix names."""
    days, right = _days(before), _days(stated)
    if len(before.revision.parts) != 1 or len(days) < 2 or not right:
        return None
    named = set(_days(read(fix.wrong, Asked.DAYS))) if fix.wrong else set()
    if len(right) > 1 and not named:
        return None
    # Tuesday and Thursday, or Saturday and Sunday, are the ones that get mixed up.
    wrong = named or {day for day in days if day[0] == right[0][0]}
    part = before.revision.parts[0].on({*days} - (wrong or {days[-1]}) | {*right})
    return replace(before, revision=replace(before.revision, parts=(part,)), is_unsure=not wrong)


def _days(reading: Reading) -> tuple[Weekday, ...]:
    return monday_first(day for part in reading.revision.parts for day in part.days or ())


def _kinds(reading: Reading) -> set[str]:
    """The kinds of value in a reading. A fix replaces only its own kind."""
    revision, parts = reading.revision, reading.revision.parts
    stated = {
        "amount": revision.more or any(part.amounts for part in parts),
        "days": revision.more_days or revision.add_days or any(part.has_days for part in parts),
        "time": reading.clock or any(part.time for part in parts),
        "activity": any(part.activity and not part.amounts for part in parts),
        "confidence": revision.confidence is not None,
        "done": reading.done,
    }
    return {kind for kind, is_stated in stated.items() if is_stated}
