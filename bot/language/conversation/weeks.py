"""Finds where the weeks begin: from the messages' phases, or from each one's chance of opening a week."""

import math
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise

from bot.coaching.vocabulary import Phase

# How much likelier, as log odds, an opening is this many days after the last. Later days are neutral.
_SPACING = {0: -math.inf, 1: -math.inf, 2: -4.0, 3: -2.5, 4: -1.5, 5: -0.5, 6: 1.0, 7: 1.5, 8: 1.0}
_CERTAIN = 0.995
_SHORTEST_WEEK = timedelta(days=2)
_LONGEST_GOAL_SETTING = timedelta(days=5)


def labelled_openings(times: Sequence[datetime], phases: Sequence[Phase]) -> list[int]:
    """The first message of each week. Seeking a goal again too soon only goes back a step in this one."""
    starts = [0] if phases else []
    for at, (before, phase) in enumerate(pairwise(phases), 1):
        soonest = _LONGEST_GOAL_SETTING if before.is_goal_setting else _SHORTEST_WEEK
        if phase is Phase.GS_IDENTIFICATION and times[at] - times[starts[-1]] >= soonest:
            starts.append(at)
    return starts


def week_spans(starts: Sequence[int], length: int) -> list[slice]:
    return [slice(*ends) for ends in pairwise([*starts, length])]


def openings(times: Sequence[datetime], chances: Sequence[float]) -> list[int]:
    """The first message of each week. The conversation's own first message is always one."""
    by_day: dict[date, list[int]] = {}
    for at, time in enumerate(times):
        by_day.setdefault(time.date(), []).append(at)
    days = list(by_day)
    scores, before, best_of_old, old = [0.0], [0], None, 0
    for now in range(1, len(days)):
        while (days[now] - days[old]).days > max(_SPACING):
            best_of_old = old if best_of_old is None or scores[old] > scores[best_of_old] else best_of_old
            old += 1
        choices = [
            (scores[last] + _SPACING.get((days[now] - days[last]).days, 0), last) for last in range(old, now)
        ]
        score, last = max(choices if best_of_old is None else [*choices, (scores[best_of_old], best_of_old)])
        chance = min(max(sum(chances[at] for at in by_day[days[now]]), 1 - _CERTAIN), _CERTAIN)
        scores.append(score + math.log(chance / (1 - chance)))
        before.append(last)
    found, day = [], max(range(len(days)), key=scores.__getitem__)
    while day:
        found.append(max(by_day[days[day]], key=chances.__getitem__))
        day = before[day]
    return [0, *reversed(found)]
