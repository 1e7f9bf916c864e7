"""Where goal setting begins and ends. People take days over it, which the training dialogues seldom do."""

from collections.abc import Sequence
from datetime import timedelta

from bot.coaching.vocabulary import Asked, Intent
from bot.language.conversation.cues import Turn
from bot.language.conversation.weeks import openings
from bot.language.reading import CoachAct

# Log odds that a message is the first after goal setting.
_WITH_NO_GOAL = -10.0
_AS_A_REPLY = -2.0
_ASKING_OF_THE_GOAL = -4.0
_AS_A_REPORT = 3.0

_WITHOUT_SEEKING = 0.3  # the share left of a day's chance to open a week, if no goal is asked for or given
_SAME_SITTING = timedelta(minutes=30)
_NEAR = 12  # messages
_OF_THE_GOAL = frozenset({Asked.GOAL, Asked.AMOUNT, Asked.DAYS, Asked.CONFIDENCE})
_REPORTS = frozenset({Intent.REPORT_DONE, Intent.REPORT_MISSED})


def week_starts(turns: Sequence[Turn], chances: Sequence[float]) -> list[int]:
    """The first message of each week, from each one's chance by the model."""
    times = [turn.message.time for turn in turns]
    seeking = {turn.message.time.date() for turn in turns if _seeks_a_goal(turn)}
    weights = (1 if time.date() in seeking else _WITHOUT_SEEKING for time in times)
    starts = openings(times, [chance * weight for chance, weight in zip(chances, weights, strict=True)])
    return [_announced_at(turns, at) if at and turns[at].is_coach else at for at in starts]


def _seeks_a_goal(turn: Turn) -> bool:
    if turn.is_coach:
        return turn.message.asks in (Asked.GOAL, Asked.AMOUNT, Asked.CONFIDENCE)
    return turn.reading.revision.states_amount or turn.reading.revision.same


def _announced_at(turns: Sequence[Turn], start: int) -> int:
    """The first text of that sitting to turn to the new goal. Praise for last week may come before it."""
    time, near = turns[start].message.time, range(max(start - _NEAR, 0), min(start + _NEAR, len(turns)))
    sitting = (at for at in near if abs(turns[at].message.time - time) <= _SAME_SITTING)
    return next((at for at in sitting if _turns_to_the_goal(turns[at])), start)


def _turns_to_the_goal(turn: Turn) -> bool:
    names_goal = turn.message.asks is Asked.CONFIRM and turn.reading.revision.states_amount
    return turn.reading.act is CoachAct.OPEN_WEEK or turn.message.asks is Asked.GOAL or names_goal


def ending_odds(week: Sequence[Turn], is_reply: Sequence[bool]) -> list[float]:
    """What to add to each message's log odds of ending goal setting, for what the model is not shown."""
    odds, has_goal = [], False
    for last, turn, replies in zip([None, *week], week, is_reply, strict=False):
        is_report = last and not last.is_question and bool(_REPORTS.intersection(turn.reading.intents))
        odds.append(
            _WITH_NO_GOAL * (not has_goal)
            + _AS_A_REPLY * replies
            + _ASKING_OF_THE_GOAL * (turn.message.asks in _OF_THE_GOAL)
            + _AS_A_REPORT * bool(is_report)
        )
        has_goal = has_goal or _gives_a_goal(turn, last)
    return odds


def _gives_a_goal(turn: Turn, last: Turn | None) -> bool:
    revision = turn.reading.revision
    if turn.is_coach:
        return turn.reading.act is CoachAct.RECAP or turn.message.asks is Asked.CONFIDENCE
    takes_offer = last and last.reading.revision.states_amount and Intent.AFFIRM in turn.reading.intents
    return bool(revision.states_amount or revision.same or takes_offer)
