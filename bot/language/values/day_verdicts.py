"""Answers that go through the week saying which days will do: "sunday no, the rest are fine"."""

from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse

_AGAINST = {"negates", "works", "rests", "excludes", "will_not_do", "so_no"}
_YES = {"yes", "yeah", "yep", "ok", "okay", "good", "fine", "sure"}
_NO = {"no", "nope", "nah"}
_APPROVAL = {
    *_YES,
    "are",
    "is",
    "all",
    "and",
    "but",
    "so",
    "just",
    "work",
    "works",
    "great",
    "will",
    "do",
    "ill",
}


def takes_the_rest(parse: Parse) -> bool:
    """Whether it says something against the days that it names, and takes all the others."""
    if any(mention.is_quantity for mention in parse.mentions):
        return False
    days = [mention for mention in parse.mentions if mention.kind == "day"]
    rest = next((m for m in parse.mentions if m.kind in ("other_days", "every_day")), None)
    if not days or not rest:
        return False
    if rest.kind == "every_day":  # "i babysit fridays so every day but that"
        return "so_no" in parse.cues_in(range(rest.stop, rest.stop + 1)) and days[-1].first < rest.first
    remark = parse.texts(range(rest.stop, parse.clause_of(rest).stop))
    is_approved = _APPROVAL.issuperset(
        text for text in remark if text.isalpha()
    ) and "negates" not in parse.cues_before(rest)
    return is_approved and all(parse.cues_in(parse.sentence_of(day)) & _AGAINST for day in days)


def verdict_after(parse: Parse, day: Mention) -> bool | None:
    """Whether the day will do, in "mon yes tues no", and in "sunday is church so no"."""
    days = [mention for mention in parse.mentions if mention.kind == "day"]
    said = {other: "".join(parse.spellings[other.stop : other.stop + 1]) for other in days}
    if day in said and _YES & {*said.values()} and {*said.values()} <= _YES | _NO:
        return said[day] in _YES
    following = [other.first for other in parse.mentions if other.first > day.first]
    remark = range(day.stop, min([parse.sentence_of(day).stop, *following]))
    ends_in_no = any(
        cue.name == "so_no" and cue.first in remark and ends_remark(parse, cue.stop) for cue in parse.cues
    )
    return False if day in said and ends_in_no else None


def ends_remark(parse: Parse, at: int) -> bool:
    """The "so no" of "so no problem" refuses nothing."""
    after = "".join(parse.spellings[at : at + 1])
    return not after.isalpha() or after in ("that", "then", "those", "day", "one", "and")
