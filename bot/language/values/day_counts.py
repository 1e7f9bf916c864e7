"""Days that the patient will pick later, so only their number is known: "sat or sun", "a weekend day"."""

from datetime import date

from bot.coaching.goal import WEEKDAYS, Weekday
from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import has, is_exactly
from bot.language.values.days import named_days


def is_a_choice(days: Mention, parse: Parse, today: date) -> bool:
    texts = parse.texts(days)
    is_pair = len(named_days(parse, days, today)) == 2
    return days.kind == "day" and "or" in texts and (is_pair or "and" in texts) and "weekend" not in texts


def days_in_all(mention: Mention, parse: Parse, today: date) -> int | None:
    """Two, for either half of "one weekend day and tuesday". None where no days are left to pick."""
    counts = [other for other in parse.mentions if _pool(other, parse)]
    for count in counts:
        added = [other for other in (*parse.days, *counts) if _adds_to(count, other, parse, today)]
        if mention in added or (mention is count and (added or not parse.days)):
            sizes = (other.number or len(named_days(parse, other, today)) for other in (count, *added))
            return min(int(sum(sizes)), len(WEEKDAYS))
    return None


def _pool(count: Mention, parse: Parse) -> tuple[Weekday, ...]:
    """The days from which a count is to be picked, where it says."""
    texts = parse.texts(count) if count.kind == "day_count" else []
    if has(texts, "from_the_weekend"):
        return WEEKDAYS[5:]
    return WEEKDAYS[:5] if has(texts, "from_the_weekdays") else ()


def _adds_to(count: Mention, other: Mention, parse: Parse, today: date) -> bool:
    """The day in "one weekend day, saturday" is the one counted."""
    between = parse.between(count, other) or parse.between(other, count)
    is_outside = set(_pool(count, parse)).isdisjoint(named_days(parse, other, today))
    return is_exactly(between, "and_then") or (between == [","] and is_outside)
