"""Joins the words of each number or range into one word: "4 thousand", "5k", "two and a half", "6-7k"."""

import re
from typing import NamedTuple

from bot.language.grammar.words import Word

NUMBER = "NUMBER"
CLOCK = "CLOCK"
SCALE = "SCALE"  # the "1 to 10" of a confidence question

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NAMES = {name: float(value) for value, name in enumerate(_SMALL.split())}
_NAMES |= {name: 10.0 * value for value, name in enumerate(_TENS.split(), start=2)}
_SOUNDS_LIKE = {"for": 4.0, "too": 2.0, "tree": 3.0, "a": 1.0, "couple": 2.0}  # only before a multiplier
_MULTIPLIERS = {"hundred": 100, "thousand": 1000, "k": 1000}
_FRACTION_UNITS = {"miles", "hours", "km", "a", "an", "of"}
_IN_TENTHS = {"k", "thousand", "miles", "km", "hours"}
_UNITS = {"steps", "minutes", "miles", "blocks", "flights", "days", "times", "hours"}
_BEFORE_A_PRONOUN = {"same", "that", "this", "last", "old", "new", "other", "first", "easy", "good", "which"}
CHANGE_WORDS = {"more", "extra", "less", "fewer", "additional", "another"}
CHANGE_VERBS = {"change", "swap", "switch", "move", "raise", "bump", "increase", "lower", "cut", "drop"}
_DIGITS = re.compile(r"[0-9][0-9o,]*(\.[0-9]+)?|\.[0-9]")
_MOST_DIGITS = 6  # more is a phone or account number


class Number(NamedTuple):
    value: float  # a range's lower end
    high: float | None = None
    is_garbled: bool = False  # "10,00" and "5,6k" could each be either of two numbers


def with_numbers(words: list[Word]) -> list[Word]:
    joined, position = [], 0
    while position < len(words):
        word = words[position]
        may_be_number = word.text in _NAMES or word.text in _SOUNDS_LIKE or not word.text.isalpha()
        may_be_number &= not _is_a_pronoun(words, position)
        value, stop = _number_at(words, position) if may_be_number else (None, position)
        if value is not None:
            number = Number(value, is_garbled=word.text[-3:-2] == "," or _has_decimal_comma(words, position))
            word = Word(word.start, words[stop - 1].end, NUMBER, number)
        elif ":" in word.text[1:]:
            word = word._replace(text=CLOCK, value=tuple(map(int, word.text.split(":"))))
        joined.append(word)
        position = max(stop, position + 1)
    return _with_ranges(joined)


def _is_a_pronoun(words: list[Word], position: int) -> bool:
    """The "one" of "same one" counts nothing."""
    if not position or words[position].text != "one" or words[position - 1].text not in _BEFORE_A_PRONOUN:
        return False
    return _texts(words, position + 1, 1)[0] not in {*_UNITS, *_MULTIPLIERS, "day", "more"}


def _texts(words: list[Word], first: int, count: int) -> list[str]:
    return [word.text for word in words[first : first + count]] + [""] * count


def _plain(text: str) -> float | None:
    if not text[:2].strip(".")[:1].isdigit():
        return _NAMES.get(text)
    digits = text.replace(",", "").replace("o", "0")
    if not _DIGITS.fullmatch(text) or len(digits) > _MOST_DIGITS:
        return None
    # Some people write 5.000 for five thousand.
    return float(digits.replace(".", "") if digits[-4:-3] == "." and digits[-1] == "0" else digits)


def _number_at(words: list[Word], first: int) -> tuple[float | None, int]:
    value, stop = _group_at(words, first)
    if value is None:
        return None, first
    scale = 1_000_000
    total = 0.0
    while (multiplier := _MULTIPLIERS.get(_texts(words, stop, 1)[0], scale)) < scale:
        # "5000k" and "5,000 thousand" say the thousands twice.
        total, value = total + (value if value >= multiplier else value * multiplier), 0.0
        scale, stop = multiplier, stop + 1
        rest, after = _group_at(words, stop + (_texts(words, stop, 1)[0] == "and"))
        following = _texts(words, after, 1)[0]
        if rest is None or rest >= scale:
            break
        is_attached = words[stop - 1].text == "k" and words[stop - 1].end == words[stop].start
        if is_attached and rest < 10 and following not in {*_UNITS, "day", "/"} - {"steps"}:
            return total + rest * 100, after  # "5k5"
        if _MULTIPLIERS.get(following, scale) < scale or (
            rest >= 100 and following not in _UNITS - {"steps"}
        ):
            value, stop = rest, after
        elif scale == 100 and words[after - 1].text in _NAMES and following in ("", "steps", "minutes"):
            return total + rest, after
    return total + value, stop


def _group_at(words: list[Word], first: int) -> tuple[float | None, int]:
    """A number with no multiplier in it: "45", "forty five", "6 000", "1 1/2"."""
    if first >= len(words):
        return None, first
    value = _plain(words[first].text)
    if value is None and words[first].text not in _SOUNDS_LIKE:
        return None, first
    text, second, third, fourth, *_ = _texts(words, first, 4)
    if value is None:
        return (_SOUNDS_LIKE[text], first + 1) if second in ("thousand", "hundred") else (None, first)
    if text in ("1", "3") and second == "/" and third in ("2", "4") and fourth in _FRACTION_UNITS:
        return value / float(third), first + 3
    if [second, third, fourth] in (["and", "a", "half"], ["1", "/", "2"]):
        return value + 0.5, first + 4
    if [second, third] == ["and", "half"] or second == "½":
        return value + 0.5, first + (2 if second == "½" else 3)
    if _has_decimal_comma(words, first):
        return float(f"{text}.{third}"), first + 3
    gap = second in ("-", ",")
    rest = third if gap else second
    if text in _NAMES and value >= 20 and 0 < _NAMES.get(rest, 0) < 10 and second != ",":
        if (fourth if gap else third) not in ("days", "times"):
            return value + _NAMES[rest], first + 2 + gap
    elif (
        value < 100
        and text.isdigit()
        and _ends_thousands(rest, fourth if gap else third, second if gap else "")
    ):
        return value * 1000 + int(rest), first + 2 + gap
    return value, first + 1


def _has_decimal_comma(words: list[Word], first: int) -> bool:
    """ "5,5k", "2,5 miles" and a lone "7,5"; but "30,5 days" is two numbers."""
    whole, comma, tenths, after, *_ = _texts(words, first, 4)
    if not re.fullmatch(r"[0-9]{1,2},[0-9]", whole + comma + tenths) or comma != ",":
        return False
    is_unspaced = words[first].end + 1 == words[first + 2].start
    return is_unspaced and (after in _IN_TENTHS or (not after and len(whole) == 1))


def _ends_thousands(text: str, after: str, mark: str) -> bool:
    """Whether these are the last three digits of "6 000", "4 200 steps" or "5, 075"."""
    if len(text) != 3 or not text.isdigit():
        return False
    if text[0] == "0" or mark == "-":
        return text[0] == "0"
    return after == "steps" or (not after.isalpha() if mark else text == "500" and after != "more")


def _with_ranges(words: list[Word]) -> list[Word]:
    joined: list[Word] = []
    for position, word in enumerate(words):
        if word.text == NUMBER and len(joined) > 1 and joined[-2].text == NUMBER:
            low, before = joined[-2], [earlier.text for earlier in joined[-7:-2]]
            after = _texts(words, position + 1, 1)[0]
            values = _scaled(low.value.value, word.value.value, joined[-1].text), word.value.value
            if joined[-1].text in ("to", "-", "or", "and", "/") and low.value.high is None:
                if _is_range(*values, joined[-1].text, before, after):
                    is_scale = values in ((0, 10), (1, 10)) and after not in _UNITS
                    joined[-2:] = [Word(low.start, word.end, SCALE if is_scale else NUMBER, Number(*values))]
                    continue
                if joined[-1].text == "to":
                    joined[-2] = low._replace(value=Number(values[0]))
        joined.append(word)
    return joined


def _scaled(low: float, high: float, joiner: str) -> float:
    """In "4 to 5 thousand" the first number takes the second one's thousands."""
    if joiner != "/" and low < 100 and high >= 1000:
        return next((low * scale for scale in (1000, 100) if 0.4 <= low * scale / high <= 2), low)
    return low


def _is_range(low: float, high: float, joiner: str, before: list[str], after: str) -> bool:
    if joiner == "and" and "between" not in before[-2:]:
        return False
    if joiner == "/":
        return 1000 <= low < high
    are_hours = max(low, high) <= 12 and after not in _UNITS
    is_change = (
        before[-1:] == ["from"] and not are_hours and not {"anywhere", "somewhere", "range"} & set(before)
    )
    if joiner == "to" and (is_change or (CHANGE_VERBS & set(before) and "to" not in before[-2:])):
        return False
    return are_hours or low < high <= 4 * low
