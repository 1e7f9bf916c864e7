"""Finds the words that name a weekday, including "m w f", "tth" and the "sat" that is no verb."""

import re

from bot.coaching.goal import WEEKDAYS, Weekday
from bot.language.encoder import is_english
from bot.language.grammar.numbers import NUMBER
from bot.language.grammar.spelling import SPELLINGS, respelt
from bot.language.grammar.wording import closes, find, has, is_exactly, opens
from bot.language.grammar.words import Word

DAY = "DAY"

_NAMES = {respelt(day.value): day for day in WEEKDAYS}
_LETTERS = {letters: [Weekday(day) for day in days] for letters, days in SPELLINGS["day_letters"].items()}
_LOOKALIKES = SPELLINGS["day_lookalikes"]
_RUN_TOGETHER = re.compile(
    r"(mon|m)?(tues|tue|tu|t(?!h))?(wed|w)?(thurs|thur|thu|th|r|t)?(fri|f)?(sat|sa|s)?(sun|su|s)?"
)


def with_days(words: list[Word], text: str) -> list[Word]:
    words = [part for word in words for part in _split(word)]
    words = [_uncorrected(words, position) for position in range(len(words))]
    named = list(words)
    previous: Weekday | None = None
    for position, word in enumerate(words):
        if word.text in _NAMES and not _is_ordinary(words, position, text):
            previous = _NAMES[word.text]
        elif word.text in _LETTERS and _is_listed(words, position):
            later = WEEKDAYS[WEEKDAYS.index(previous) + 1 :] if previous else WEEKDAYS
            previous = next((day for day in _LETTERS[word.text] if day in later), _LETTERS[word.text][0])
            if word.text == "s" and position and words[position - 1].text in ("-", "to", "through"):
                previous = Weekday.SAT
        else:
            continue
        named[position] = word._replace(text=DAY, value=previous)
    return _with_today(named)


def _with_today(words: list[Word]) -> list[Word]:
    """Listed with another day, "this afternoon" is today. By itself it only says when something happens."""
    texts = [word.text for word in words]
    days = [at for at, text in enumerate(texts) if text in (DAY, "tomorrow")]
    for span in reversed(list(find(texts, "part_of_today"))):
        gaps = [texts[span.stop : at] if at >= span.stop else texts[at + 1 : span.start] for at in days]
        if any(is_exactly(gap, "and_then") or (gap == [","] and not span.start) for gap in gaps):
            words[span.start : span.stop] = [Word(words[span.start].start, words[span[-1]].end, "today")]
    return words


def _split(word: Word) -> list[Word]:
    if len(word.text) < 2 or word.text in _LETTERS or has([word.text], "no_day_letters"):
        return [word]
    found = _RUN_TOGETHER.fullmatch(word.text)
    if not found or len(word.text) != word.end - word.start or (len(word.text) > 2 and is_english(word.text)):
        return [word]
    return [
        Word(word.start + found.start(group), word.start + found.end(group), name)
        for group, name in enumerate(_NAMES, start=1)
        if found[group]
    ]


def _uncorrected(words: list[Word], position: int) -> Word:
    word = words[position]
    around = [other.text for other in words[max(position - 1, 0) : position + 3] if other is not word]
    if word.text == NUMBER and word.value.value == 2 and NUMBER not in around:  # "mon 2 fri"
        is_range = len(around) > 1 and position and all(text in _NAMES for text in around[:2])
        return Word(word.start, word.end, "to") if is_range else word
    if word.text not in _LOOKALIKES:
        return word
    sides = (reversed(words[:position]), words[position + 1 :])
    near = {next((other.text for other in side if not _is_joiner(other)), "") for side in sides} - {""}
    is_amid_days = near and all(text in _NAMES or text in _LETTERS for text in near)
    return word._replace(text=_LOOKALIKES[word.text]) if is_amid_days else word


def _is_ordinary(words: list[Word], position: int, text: str) -> bool:
    word = words[position]
    typed = text[word.start : word.end].lower()
    if typed == "wen":
        return not _is_listed(words, position)
    if typed not in ("sat", "sun") or _is_listed(words, position):
        return False
    texts = [other.text for other in words]
    up_to_it, after = texts[: position + 1], texts[position + 1 :]
    return closes(up_to_it, "before_ordinary_day") or opens(after, "after_ordinary_day")


def _is_joiner(word: Word) -> bool:
    return has([word.text], "letter_joiner")


def _is_listed(words: list[Word], position: int) -> bool:
    """Whether a day stands next to this word. "w" and "r" are also "with" and "are", so need more."""
    is_also_a_word = words[position].text in ("w", "r", "s")
    for step in (-1, 1):
        near = position + step
        is_joined = 0 <= near < len(words) and _is_joiner(words[near])
        near += step * is_joined
        if 0 <= near < len(words):
            text = words[near].text
            if text in _LETTERS or (text in _NAMES and (is_joined or not is_also_a_word)):
                return True
    return False
