"""The days for which a patient asks to pause, where these may lie ahead: "im away next week"."""

from collections.abc import Iterator
from datetime import date, timedelta

from bot.coaching.goal import Weekday
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import find
from bot.language.values.days import next_date
from bot.language.values.until import dates_named, is_span, read_until

_WEEK = timedelta(7)
_RANGE_WORDS = {"to", "-", "through", "until"}
_ENDINGS = {*_RANGE_WORDS, "back", "again", "resume", "restart", "return", "text", "up", "after", "me"}
_NOW = {"now", "today", "tonight"}


def read_absence(parse: Parse, today: date) -> tuple[date | None, date | None]:
    """The first day away, if that is not today, and the day on which the patient is back."""
    starts = list(_starts(parse, today))
    if not starts or _has_begun(parse, starts[0][0]):
        return None, read_until(parse, today)
    at, since = starts[-1]
    if since < starts[0][1]:  # "next week from tuesday"
        since += _WEEK
    until = read_until(parse, since, after=at)
    is_one_day = until is None and parse.spellings[at] != "week" and "leaves" not in _cues_up_to(parse, at)
    return since, since + timedelta(1) if is_one_day else until


def _starts(parse: Parse, today: date) -> Iterator[tuple[int, date]]:
    """Where "next week" and the first day are named, unless as the end of the pause."""
    for cue in parse.cues:
        if cue.name == "next_week" and not _is_an_ending(parse, cue.first):
            yield cue.stop - 1, next_date(Weekday.MON, today)
            break
    for at, day in list(dates_named(parse, today))[:1]:
        word = parse.words[at]
        is_range = is_span(word) or not _RANGE_WORDS.isdisjoint(parse.spellings[at + 1 : at + 2])
        if (is_range or _cues_up_to(parse, at) & {"leaves", "away"}) and not _is_an_ending(parse, at):
            yield at, day


def _cues_up_to(parse: Parse, at: int) -> set[str]:
    return {cue.name for cue in parse.cues if at - 4 <= cue.stop <= at}


def _is_an_ending(parse: Parse, at: int) -> bool:
    before = parse.spellings[max(at - 3, 0) : at]
    if before[-2:-1] == ["to"] and before[-1] != "the":  # "i need to skip next week"
        before.remove("to")
    clause = next(clause for clause in parse.clauses if at in clause)
    return not _ENDINGS.isdisjoint(before) or "back" in parse.texts(range(clause.start, at))


def _has_begun(parse: Parse, start: int) -> bool:
    """ "This week and next week", but not "dont pause now, pause next week"."""
    refusals = [span.stop for span in find(parse.spellings[:start], "no_pausing")]
    first = next((clause.stop for clause in parse.clauses if refusals and refusals[-1] in clause), 0)
    before = range(first, start)
    return "this_week" in parse.cues_in(before) or not _NOW.isdisjoint(parse.texts(before))
