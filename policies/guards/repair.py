"""Guards on a question that is still open when everything else in the turn has been dealt with."""

from actions.repair import MOST_UNCLEAR_TEXTS
from actions.smart_form import MOST_TIMES_ASKED
from bot.agent.turn import Turn
from bot.coaching.state import Cue, Reason, Topic
from bot.coaching.vocabulary import Intent
from policies.guards.care import wants_person

_NEEDED = (Topic.GOAL, Topic.AMOUNT, Topic.DAYS)
_PASSING = (Topic.REMINDER, Topic.PROGRESS, Topic.DONE_TODAY, Topic.HEALTH)
_ON_THE_SIDE = (Topic.REMINDER_TIME, Topic.EASE, Topic.HOURS, Topic.CHANGE)
_NO_ANSWER = (Intent.DONT_KNOW, Intent.VAGUE_GOAL, Intent.AFFIRM, Intent.DENY, Intent.SAME_GOAL)


def was_asked_twice(turn: Turn) -> bool:
    question = turn.state.question
    return bool(question and question.times >= MOST_TIMES_ASKED)


def _is_pressing(turn: Turn) -> bool:
    """Thanks, an emoji or a wish for a person leaves the question standing, unrepeated."""
    if not turn.state.question or turn.state.question is not turn.answering:
        return False
    if turn.cue:
        return turn.cue is Cue.NUDGE
    return turn.intents != {Intent.THANK} and not wants_person(turn)


def _is_dispensable(turn: Turn) -> bool:
    has_goal = turn.state.is_agreed or (turn.goal and turn.goal.is_complete)
    is_side_question = turn.is_open(*_ON_THE_SIDE) and turn.state.is_onboarded
    return bool(has_goal) or is_side_question


def will_answer_later(turn: Turn) -> bool:
    return turn.mainly_says(Intent.LATER) and not any(reading.revision for reading in turn.readings)


def has_gone_silent(turn: Turn) -> bool:
    if not turn.state.question or _is_dispensable(turn):
        return False
    return turn.cue is Cue.SETTLE or (
        turn.cue is Cue.NUDGE and was_asked_twice(turn) and not turn.is_open(*_NEEDED)
    )


def can_drop_question(turn: Turn) -> bool:
    if turn.cue is Cue.SETTLE:
        return bool(turn.state.question)
    if not _is_pressing(turn):
        return False
    if turn.is_open(Topic.CHANGE) and turn.says(Intent.DENY, Intent.SAME_GOAL):
        return True
    if turn.is_open(*_PASSING) or (turn.is_open(Topic.EASE) and turn.is_understood):
        return True
    is_unanswerable = turn.is_open(Topic.CONFIDENCE) and turn.says(Intent.DONT_KNOW)
    has_moved_on = turn.state.is_agreed and turn.is_understood and not turn.is_open(*_NEEDED, Topic.OFFER)
    return _is_dispensable(turn) and (
        is_unanswerable or has_moved_on or (was_asked_twice(turn) and not turn.lines)
    )


def needs_choices(turn: Turn) -> bool:
    if not _is_pressing(turn) or (turn.goal and turn.goal.is_complete):
        return False
    has_given_usual = any(done.is_usual for reading in turn.readings for done in reading.done)
    if not turn.is_open(*_NEEDED):
        return has_given_usual and bool(turn.open_offer and turn.open_offer.reason is Reason.STARTER)
    has_no_answer = turn.says(*_NO_ANSWER) and not turn.is_understood
    return has_no_answer or has_given_usual or (was_asked_twice(turn) and (bool(turn.cue) or not turn.lines))


def is_stuck(turn: Turn) -> bool:
    if not turn.heard or turn.state.is_agreed:
        return False
    if not turn.state.question:
        return turn.state.unclear_texts >= MOST_UNCLEAR_TEXTS and not (turn.goal and turn.goal.is_complete)
    is_unclear = _is_pressing(turn) and not turn.is_understood
    return is_unclear and (
        turn.state.question.is_passed_on or (was_asked_twice(turn) and not turn.is_open(*_NEEDED))
    )


def should_ask_again(turn: Turn) -> bool:
    question = turn.state.question
    return _is_pressing(turn) and not was_asked_twice(turn) and not (question and question.is_passed_on)


def deserves_a_word(turn: Turn) -> bool:
    remarks = (Intent.STATE_PLAN, Intent.SAME_GOAL, Intent.RESUME, Intent.STATE_BARRIER, Intent.REPORT_MISSED)
    has_values = any(reading.revision for reading in turn.readings)
    return not turn.lines and (turn.says(*remarks) or has_values or turn.intents == {Intent.GREET})


def is_unclear(turn: Turn) -> bool:
    polite = (Intent.THANK, Intent.AFFIRM, Intent.DENY, Intent.CHAT, Intent.NO_BARRIER, Intent.FEEL_BETTER)
    return bool(turn.heard) and not turn.lines and not turn.state.question and not turn.mainly_says(*polite)
