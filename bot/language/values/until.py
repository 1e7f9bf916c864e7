"""The day on which a pause, or an "ask me later", ends."""

import calendar
import re
from collections.abc import Iterator
from datetime import date, timedelta

from bot.coaching.goal import Weekday
from bot.language.grammar.day_words import DAY
from bot.language.grammar.numbers import NUMBER
from bot.language.grammar.parse import Parse
from bot.language.grammar.words import Word
from bot.language.values.days import next_date

_MONTHS = {
    name.lower(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, name in enumerate(names)
}
_MONTHS = {name: number for name, number in _MONTHS.items() if number} | {"sept": 9}
_LENGTHS = {"day": 1, "days": 1, "week": 7, "weeks": 7, "month": 30, "months": 30}
_COUNTS = {"a": 1, "another": 1, "couple": 2, "few": 3, "several": 4}
_ORDINAL = re.compile(r"(\d{1,2})(?:st|nd|rd|th)")
_NO_WORD = Word(0, 0, "")


def read_until(parse: Parse, today: date, after: int = -1) -> date | None:
    """The latest day named past the word at `after`. A date outranks a length of time."""
    windows = _windows(parse)
    later = [window for at, window in enumerate(windows) if at > after or is_span(window[2])]
    for reader in (_calendar_dates, _near_days):
        if days := [day for window in later for day in reader(window, today)]:
            return max(days) + timedelta(_names_days_away(parse))
    if days := [day for at, window in enumerate(windows) if at != after for day in _lengths(window, today)]:
        return max(days)
    return today if {"today", "tonight"} & set(parse.spellings) else None


def dates_named(parse: Parse, today: date) -> Iterator[tuple[int, date]]:
    """Where each coming day is named, and its date. Of "jan 11-15", the first."""
    for at, window in enumerate(_windows(parse)):
        if window[2].text == NUMBER:
            window[2] = window[2]._replace(value=window[2].value._replace(high=None))
        for reader in (_calendar_dates, _near_days):
            yield from ((at, day) for day in reader(window, today))


def _windows(parse: Parse) -> list[list[Word]]:
    words = [_NO_WORD, _NO_WORD, *parse.words, _NO_WORD, _NO_WORD]
    return [words[at : at + 5] for at in range(len(parse.words))]


def is_span(word: Word) -> bool:
    return word.text == NUMBER and word.value.high is not None


def _names_days_away(parse: Parse) -> bool:
    """Someone away "thursday and friday" is back on Saturday; someone away "until friday", on Friday."""
    texts = set(parse.spellings)
    is_away = "away" in parse.cue_names or "through" in texts
    return is_away and not texts & {"until", "back"}


def _calendar_dates(window: list[Word], today: date) -> Iterator[date]:
    earlier, before, word, after, later = window
    day = _day_number(word)
    if day is None:
        return
    named = [other.text for other in (before, after, earlier, later) if other.text in _MONTHS]
    if before.text == "/" and earlier.text == NUMBER:
        month = int(earlier.value.value)
    elif named and after.text not in _LENGTHS:
        month = _MONTHS[named[0]]
    elif word.text != NUMBER:
        month = today.month if day > today.day else today.month % 12 + 1
    else:
        return
    year = today.year + ((month, day) < (today.month, today.day))
    if 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year, month)[1]:
        yield date(year, month, day)


def _day_number(word: Word) -> int | None:
    if word.text == NUMBER:
        return int(word.value.high or word.value.value)
    return int(found[1]) if (found := _ORDINAL.fullmatch(word.text)) else None


def _near_days(window: list[Word], today: date) -> Iterator[date]:
    _, before, word, *_ = window
    monday = next_date(Weekday.MON, today)
    if word.text == DAY:
        day = next_date(word.value, today)
        yield day + timedelta(7 * (before.text == "next" and day < monday))
    elif word.text == "tomorrow":
        yield today + timedelta(1 + (before.text == "after"))


def _lengths(window: list[Word], today: date) -> Iterator[date]:
    earlier, before, word, *_ = window
    counter = earlier if before.text in ("of", "more") else before
    count = counter.value.value if counter.text == NUMBER else _COUNTS.get(counter.text)
    if word.text in _LENGTHS and count and count <= 366:
        yield today + timedelta(count * _LENGTHS[word.text])
    elif word.text == "weekend" or (word.text == "week" and before.text in ("this", "next", "the")):
        is_skipped = before.text == "next" and earlier.text in ("skip", "through", "and")
        yield next_date(Weekday.MON, today) + timedelta(7 * is_skipped)
    elif word.text == "month" and before.text in ("this", "next", "the"):
        yield (today.replace(day=1) + timedelta(31)).replace(day=1)
