"""Answers that go through the week saying which days will do: "sunday no, the rest are fine"."""

from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import has_only, opens, spoken

_AGAINST = {"negates", "works", "rests", "excludes", "will_not_do", "so_no"}


def takes_the_rest(parse: Parse) -> bool:
    """Whether it says something against the days that it names, and takes all the others."""
    if any(mention.is_quantity for mention in parse.mentions):
        return False
    days = parse.days
    rest = next((m for m in parse.mentions if m.kind in ("other_days", "every_day")), None)
    if not days or not rest:
        return False
    if rest.kind == "every_day":  # "i babysit fridays so every day but that"
        return "so_no" in parse.cues_in(range(rest.stop, rest.stop + 1)) and days[-1].first < rest.first
    remark = spoken(parse.after(rest, parse.clause_of(rest)))
    is_approved = has_only(remark, "approval") and "negates" not in parse.cues_before(rest)
    return is_approved and all(parse.cues_in(parse.sentence_of(day)) & _AGAINST for day in days)


def verdict_after(parse: Parse, day: Mention) -> bool | None:
    """Whether the day will do, in "mon yes tues no", and in "sunday is church so no"."""
    if day.kind != "day":
        return None
    yeses = [other for other in parse.days if opens(parse.after(other), "yes_verdict")]
    if yeses and all(other in yeses or opens(parse.after(other), "no_verdict") for other in parse.days):
        return day in yeses
    following = [other.first for other in parse.mentions if other.first > day.first]
    remark = range(day.stop, min([parse.sentence_of(day).stop, *following]))
    ends_in_no = any(
        cue.name == "so_no" and cue.first in remark and ends_remark(parse, cue.stop) for cue in parse.cues
    )
    return False if ends_in_no else None


def ends_remark(parse: Parse, at: int) -> bool:
    """The "so no" of "so no problem" refuses nothing."""
    return has_only(spoken(parse.spellings[at : at + 1]), "remark_tail")
