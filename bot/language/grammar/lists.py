"""A list of days is one mention, and so is "in the morning before work"."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from bot.coaching.goal import Weekday
from bot.language.grammar.day_words import DAY
from bot.language.grammar.mentions import Mention
from bot.language.grammar.numbers import CHANGE_VERBS
from bot.language.grammar.wording import closes, has, has_only, is_exactly, opens, spoken
from bot.language.grammar.words import Word
from bot.language.reading import Label

_LONGEST_GAP = 2  # words
_LONGEST_SHORT_NAME = 5  # letters, as in "thurs"


class _Seam(NamedTuple):
    """The words around the place where a list could take in the next mention."""

    before: list[str]
    listed: list[str]
    between: list[str]
    next: list[str]
    after: list[str]


def with_lists_joined(mentions: list[Mention], words: list[Word]) -> list[Mention]:
    joined: list[Mention] = []
    for mention in mentions:
        if joined and _goes_on(joined[-1], mention, words):
            joined[-1] = replace(joined[-1], stop=mention.stop)
        else:
            joined.append(mention)
    return joined


def _goes_on(last: Mention, mention: Mention, words: list[Word]) -> bool:
    if last.label is not mention.label:
        return False
    cuts = [0, last.first, last.stop, mention.first, mention.stop, len(words)]
    seam = _Seam(*([word.text for word in words[first:stop]] for first, stop in pairwise(cuts)))
    if len(seam.between) > _LONGEST_GAP and not is_exactly(seam.between, "and_then"):
        return False
    if mention.label is Label.TIME:
        return has_only(seam.between, "time_joiner")
    if not last.kind == mention.kind == "day" or not has_only(seam.between, "day_joiner"):
        return False
    last_day = words[last.stop - 1]
    return not (
        seam.between == ["on"]
        # "Mon. Wed. Fri." is a list; "I work Monday. Tuesday is good" is not.
        or ("." in seam.between and last_day.end - last_day.start > _LONGEST_SHORT_NAME)
        or _is_swap(seam)
        or _opens_remark(seam)
        or _ends_refusal(seam)
        # "Wed instead of tues, and friday" gives up only Tuesday.
        or (closes(seam.before, "giving_way") and len(seam.listed) == 1 and _is_afterthought(seam))
        or _follows_day_taken_back(seam, words[: last.first], words[last.first], words[mention.first])
    )


def _is_afterthought(seam: _Seam) -> bool:
    return is_exactly(seam.between, "afterthought") or opens(seam.after, "as_well")


def _is_swap(seam: _Seam) -> bool:
    """The "to" of "move monday to friday" makes no range."""
    before = set(seam.before[-3:])
    return seam.between == ["to"] and bool(before & CHANGE_VERBS) and not before & {"to", "days"}


def _opens_remark(seam: _Seam) -> bool:
    """The list in "monday to saturday, sunday is for church" is whole before the comma."""
    mark, first = "".join(seam.between[:1]), seam.after[:1]
    is_whole = has(seam.listed, "ends_list") or (len(seam.listed) > 1 and mark not in seam.listed)
    ends_in_s = "".join(first).endswith("s") and not has(first, "no_subject")
    is_remark = (has(first, "remark_subject") or ends_in_s) and not opens(seam.after[1:], "still_listing")
    return is_whole and mark in (",", ".") and is_remark


def _ends_refusal(seam: _Seam) -> bool:
    """At the mark in "not today, wed and fri" and "cant do mon. tue and wed"; not in "mon. tue. or wed"."""
    if not has(seam.before[-2:], "refusal") or seam.after[:1] in (["."], ["or"]):
        return False
    is_today = seam.listed[-1] in ("today", "tonight") and seam.next[0] == DAY
    return seam.between == ["."] or (seam.between == [","] and is_today)


def _follows_day_taken_back(seam: _Seam, earlier: list[Word], taken: Word, following: Word) -> bool:
    """In "mon wed fri, no not fri, sat" only a day that was named can be taken back."""
    if not closes(seam.before, "taking_back"):
        return False
    is_pair = is_exactly([seam.before[-1], *seam.listed, *seam.between, *seam.next], "not_one_but_another")
    is_all = has_only(spoken(seam.before[:-1]), "hesitation") and {DAY, "or", "and"}.isdisjoint(seam.after)
    if is_pair and is_all:
        return (taken.value, following.value) != (Weekday.SAT, Weekday.SUN)
    named = {word.value for word in earlier if word.text == DAY}
    return taken.value in named and following.value not in named and not opens(seam.between, "extends_list")
