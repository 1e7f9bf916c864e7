"""The weekdays that a mention names."""

from datetime import date, timedelta

from bot.coaching.goal import WEEKDAYS, Weekday, monday_first
from bot.language.grammar.day_words import DAY
from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import has, has_only, is_exactly, opens

WORK_DAYS = "work days"
DAYS_OFF = "days off"

_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}


def named_days(parse: Parse, mention: Mention, today: date) -> tuple[Weekday, ...]:
    if mention.kind == "rest_of_week":
        return WEEKDAYS[today.weekday() :]
    if mention.kind != "day":
        return ()
    texts = parse.texts(mention)
    is_dashed = has(texts, "dashed_list")  # the dashes of "m-w-f" make a list, not two ranges
    days: list[Weekday] = []
    for at, word in enumerate(parse.words[mention.first : mention.stop]):
        before = texts[max(at - 2, 0) : at]
        if word.text == DAY:
            named = [word.value]
        elif word.text in _DAYS_AHEAD:
            named = [Weekday.of(today + timedelta(_DAYS_AHEAD[word.text] + (before == ["day", "after"])))]
        elif word.text in ("weekend", "end", "ends"):
            named = list(WEEKDAYS[5:])
        elif word.text == "weekdays" or (
            word.text == "week" and texts[at + 1 : at + 2] not in (["end"], ["ends"])
        ):
            named = list(WEEKDAYS[:5])
        else:
            continue
        joiners = before if before[-1:] in (["."], [","], ["the"]) else before[-1:]
        is_range = days and has([text for text in joiners if text != "-" or not is_dashed], "range_word")
        if is_range:  # "sunday to sunday" goes all the way round
            named = list(WEEKDAYS) if named == days[-1:] else _between(days[-1], named[-1])
        days += named
    if parse.before(mention)[-1:] == ["through"] and len(days) == 1:
        days = _between(Weekday.of(today), days[0])
    return monday_first(days)


def _between(first: Weekday, last: Weekday) -> list[Weekday]:
    start = WEEKDAYS.index(first)
    return [WEEKDAYS[(start + step) % 7] for step in range((WEEKDAYS.index(last) - start) % 7 + 1)]


def day_kind(parse: Parse, mention: Mention) -> str | None:
    if mention.kind != "day_kind":
        return None
    return DAYS_OFF if has(parse.texts(mention), "not_working") else WORK_DAYS


def spells_out_a_kind(parse: Parse, days: Mention) -> bool:
    """ "My days off, sat and sun" chooses those days; "my days off are sat and sun" may not."""
    kind = next((other for other in parse.mentions if other.kind == "day_kind" and other.first <= 2), None)
    between = parse.between(kind, days) if kind and days.kind == "day" else []
    is_aside = opens(between, "aside_opener") and has_only(between[1:], "aside_verb")
    return is_aside and not parse.cue_names & {"negates", "excludes"}


def is_one_near_day(parse: Parse, mention: Mention) -> bool:
    """A lone "today" or "tomorrow" says when something happens, seldom which days the goal is for."""
    is_near = mention.stop - mention.first == 1 and parse.words[mention.first].text in _DAYS_AHEAD
    return is_near and not is_listed_by_time(parse, mention)


def is_listed_by_time(parse: Parse, days: Mention) -> bool:
    """Either day of "tomorrow morning and thursday evening"."""
    for first, time, second in zip(parse.mentions, parse.mentions[1:], parse.mentions[2:], strict=False):
        is_pair = days in (first, second) and (first.kind, time.kind, second.kind) == ("day", "time", "day")
        if is_pair and first.stop == time.first and is_exactly(parse.between(time, second), "and_then"):
            return True
    return False


def lone_near_day(parse: Parse, today: date) -> Weekday | None:
    """The day of "6000 today", but not of "lower my goal from today"."""
    near = next((mention for mention in parse.mentions if is_one_near_day(parse, mention)), None)
    if not near or has(parse.spellings, "about_the_goal"):
        return None
    return named_days(parse, near, today)[0]


def is_deadline(parse: Parse, mention: Mention) -> bool:
    """ "By sunday" says when an amount is to be reached, and names no goal day."""
    is_one_day = mention.kind == "day" and mention.stop - mention.first == 1
    return is_one_day and "deadline" in parse.cues_before(mention) and not is_one_near_day(parse, mention)


def last_date(day: Weekday, today: date) -> date:
    return today - timedelta((today.weekday() - WEEKDAYS.index(day)) % 7)


def next_date(day: Weekday, today: date) -> date:
    return today + timedelta((WEEKDAYS.index(day) - today.weekday() - 1) % 7 + 1)
