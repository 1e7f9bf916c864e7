"""How the lists of days in one text add to each other, or put each other right."""

from dataclasses import replace
from datetime import date

from bot.coaching.goal import Part, Weekday
from bot.language.grammar.day_words import DAY
from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import has
from bot.language.values.day_counts import is_a_choice
from bot.language.values.day_verdicts import verdict_after
from bot.language.values.days import named_days


def with_named_days(
    part: Part, days: tuple[Weekday, ...], mention: Mention, parse: Parse, today: date
) -> Part:
    if is_a_choice(mention, parse, today):
        count = len(part.days or ()) + len(days) - parse.texts(mention).count("or")
        return replace(part, day_count=count, days=None)
    cues = parse.cues_before(mention, gap=1) | parse.cues_after(mention)
    if part.days and len(days) == 1 and days[0] in part.days and "*" in parse.spellings:
        return part  # it mends the spelling of one day in the list
    if part.days and (
        verdict_after(parse, mention) or _stands_in_for_a_day(part.days, mention, parse, today)
    ):
        return replace(part, days=(*part.days, *days))
    if part.days and corrects_a_list(mention, parse):
        return replace(part, days=(*part.days[:-1], *days))
    is_said_again = len(days) > 1 and set(days) & set(part.days or ())
    earlier = parse.before(mention)
    follows_apology = has(earlier if is_said_again else earlier[-4:], "apology")
    if not part.days or "corrects" in cues or follows_apology:
        return replace(part, days=days)
    is_afterthought = parse.sentence_of(mention).start == mention.first and "adds" not in cues
    is_alone = len(parse.sentence_of(mention)) <= mention.stop - mention.first + 1
    return part if is_afterthought and not is_alone else replace(part, days=(*part.days, *days))


def corrects_a_list(day: Mention, parse: Parse) -> bool:
    """ "Mon wed fri i mean sat" most likely replaces the last day, so that is checked."""
    earlier, later = _days_beside(day, parse)
    is_retracted = "retracts" in parse.cues_before(day) or parse.before(day)[-1:] == ["sorry"]
    names_wrong_day = any("excludes" in parse.cues_before(other) for other in later)
    follows_list = any(parse.texts(other).count(DAY) > 1 for other in earlier)
    return parse.texts(day) == [DAY] and is_retracted and follows_list and not names_wrong_day


def _stands_in_for_a_day(listed: tuple[Weekday, ...], day: Mention, parse: Parse, today: date) -> bool:
    """After "mon wed fri", both "not fri, sat" and "sorry sat not fri" keep the other two days."""
    earlier, later = _days_beside(day, parse)
    return any(
        "excludes" in parse.cues_before(other) and set(named_days(parse, other, today)) < set(listed)
        for other in (*earlier, *later)
    )


def _days_beside(day: Mention, parse: Parse) -> tuple[list[Mention], list[Mention]]:
    """The days named last before it, and first after it."""
    days = parse.days
    return [d for d in days if d.first < day.first][-1:], [d for d in days if d.first > day.first][:1]
