"""The ways in which a text leaves no doubt that a day is for the goal."""

from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import has, has_only, is_exactly, opens
from bot.language.values.day_verdicts import ends_remark, verdict_after
from bot.language.values.days import is_one_near_day


def is_chosen_day(parse: Parse, mention: Mention) -> bool:
    rules = (verdict_after, _is_vouched_for, _narrows_the_week, _takes_anothers_place)
    return mention.kind == "day" and any(rule(parse, mention) for rule in rules)


def _is_vouched_for(parse: Parse, days: Mention) -> bool:
    """ "Definitely monday"."""
    is_opposed = parse.cues_in(range(days.first)) & {"works", "negates"}
    opening = parse.before(days, parse.clause_of(days))
    return is_exactly(opening, "vouching") and parse.ends_clause(days) and not is_opposed


def _narrows_the_week(parse: Parse, days: Mention) -> bool:
    """ "Weekends only", and "every day through friday"."""
    is_last_day = any(m.kind == "every_day" and parse.between(m, days) == ["through"] for m in parse.mentions)
    rest = parse.texts(parse.clause_of(days))[days.stop - days.first :]
    return is_last_day or rest in (["only"], ["only", ","])


def _takes_anothers_place(parse: Parse, days: Mention) -> bool:
    """ "Mon, no wait tues" and "not mon, tues"."""
    earlier = [other for other in parse.days if other.first < days.first]
    if not earlier or not parse.ends_clause(days) or "excludes" in parse.cues_before(days):
        return False
    is_retracted = any(cue.name == "retracts" and 0 <= days.first - cue.stop <= 1 for cue in parse.cues)
    is_next = parse.between(earlier[-1], days) in ([], [","])
    return is_retracted or (is_next and "excludes" in parse.cues_before(earlier[-1]))


def comes_with_a_swap(parse: Parse, days: Mention) -> bool:
    """Wednesday and Friday, in "wed instead of tues, and friday"."""
    for new, old, extra in zip(parse.days, parse.days[1:], parse.days[2:], strict=False):
        is_swap = is_exactly(parse.between(new, old), "giving_way")
        is_added = has(parse.between(old, extra), "and_also") and has_only(
            parse.between(old, extra), "day_joiner"
        )
        is_bare = parse.ends_clause(extra) or opens(parse.after(extra), "as_well")
        if days in (new, extra) and is_swap and is_added and is_bare:
            return "past" not in parse.cues_in(parse.sentence_of(new))
    return False


def is_plain_list(parse: Parse, mention: Mention) -> bool:
    """Days that open the answer, with nothing said against them."""
    is_list = mention.kind == "day" and not is_one_near_day(parse, mention)
    is_plain = has_only(parse.before(mention), "answer_opener") and not has(
        parse.after(mention), "description"
    )
    return is_list and is_plain and not parse.cue_names & {"works", "rests", "negates", "past", "too_much"}


def is_list_after_amount(parse: Parse, days: Mention) -> bool:
    """Days that are a sentence to themselves: "20 minutes. Either monday or friday"."""
    sentence = parse.sentence_of(days)
    around = [
        text for text in parse.before(days, sentence) + parse.after(days, sentence) if text not in ".\n"
    ]
    is_bare = days.kind == "day" and days.stop - days.first > 1 and has_only(around, "around_bare_days")
    follows_amount = any(other.is_quantity and other.first < days.first for other in parse.mentions)
    return is_bare and follows_amount and not parse.cues_in(range(days.first)) & {"past", "works", "negates"}


def is_chosen_after(parse: Parse, mention: Mention) -> bool:
    """ "Im off mon and tue so ill go then", and "my sister walks on friday so ill join her"."""
    if mention.kind != "day" or parse.cues_before(mention) & {"excludes", "refuses"}:
        return False
    stop = next((day.first for day in parse.days if day.first > mention.first), len(parse.words))
    rest = range(mention.stop, stop)
    texts, cues = parse.texts(rest), parse.cues_in(rest)
    goes_then = texts[:1] == ["so"] and has(texts, "those_days")
    is_pointed_at = any(
        cue.name == "points_back" and cue.first in rest and ends_remark(parse, cue.stop) for cue in parse.cues
    )
    is_taken = is_pointed_at or (len(parse.days) == 1 and (goes_then or "joins_in" in cues))
    return is_taken and not cues & {"negates", "excludes", "rests", "will_not_do"}
