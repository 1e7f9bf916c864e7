"""Guards on the state of the goal, and on what the patient says about it."""

from actions.lapsed import lapsed_offer
from actions.smart_form import form_slots
from actions.taking import meant_as_total
from bot.agent.turn import FORM_TOPICS, Turn
from bot.coaching.realism import challenge
from bot.coaching.state import Mark, Reason, Topic
from bot.coaching.vocabulary import Flag, Intent
from policies.guards.basic import Guard, says_no, says_yes

_REQUIRED = ("amount", "days", "confidence")


def states_values(turn: Turn) -> bool:
    is_coached = turn.state.week and not turn.state.is_finished and not turn.state.paused_until
    return bool(is_coached) and any(reading.revision or reading.next_week for reading in turn.readings)


def accepts_offer(turn: Turn) -> bool:
    offered = turn.open_offer
    if not offered or not turn.answers(Topic.OFFER):
        return False
    asks_more = offered.reason in (Reason.STEP_UP, Reason.TOO_EASY, Reason.MAKE_UP_DAY)
    if asks_more and (turn.situation.hold or Flag.DISTRESS in turn.texts.flags):
        return False
    if offered.make_up_day and any(reading.revision for reading in turn.readings):
        return False  # they name the day themselves
    # "Yes, keep mine" is not a yes to ours.
    keeps_own = turn.says(Intent.SAME_GOAL) and offered.reason is not Reason.AS_LAST_WEEK
    return says_yes(turn, Topic.OFFER) and not keeps_own


def says_yes_late(turn: Turn) -> bool:
    is_only_yes = turn.mainly_says(Intent.AFFIRM) and turn.is_clear and not turn.is_understood
    return is_only_yes and not turn.state.question and not turn.texts.flags and bool(lapsed_offer(turn))


def declines_offer(turn: Turn) -> bool:
    if not turn.answers(Topic.OFFER) or turn.says(Intent.WANT_LESS, Intent.WANT_MORE):
        return False
    repeats_own = turn.says(Intent.SAME_GOAL) or any(
        reading.revision.changes_plan for reading in turn.readings
    )
    return says_no(turn, Topic.OFFER) or bool(turn.has_amount and repeats_own)


def confirms_doubt(turn: Turn) -> bool:
    if not turn.answers(Topic.DOUBT) or not turn.answering or not turn.answering.doubt:
        return False
    if meant_as_total(turn):
        return True
    # Giving the same amount again is as good as a yes, and giving another is not.
    stated = [part.amounts for reading in turn.readings for part in reading.revision.parts if part.amounts]
    return stated[0] == turn.answering.doubt.first.amounts if stated else says_yes(turn, Topic.DOUBT)


def denies_doubt(turn: Turn) -> bool:
    return says_no(turn, Topic.DOUBT)


def wants_change(turn: Turn) -> bool:
    if turn.is_choosing_another_way:
        return False  # we have just asked what to change
    return turn.says(Intent.CHANGE_GOAL) and turn.goal is not None and _gives_no_figure(turn)


def wants_more(turn: Turn) -> bool:
    if turn.is_choosing_another_way:
        return False  # "another activity" asks for no more
    return turn.says(Intent.WANT_MORE) and _gives_no_figure(turn) and not turn.says(Intent.WANT_LESS)


def wants_less(turn: Turn) -> bool:
    if not _gives_no_figure(turn):
        return False
    is_stumped = turn.says(Intent.DONT_KNOW, Intent.DENY) and not turn.says(Intent.STATE_PLAN)
    return (
        turn.says(Intent.WANT_LESS)
        or says_yes(turn, Topic.EASE)
        or (
            turn.is_choosing_another_way
            and turn.mainly_says(Intent.AFFIRM, Intent.DONT_KNOW, Intent.STATE_BARRIER)
        )
        or (turn.answers(Topic.OUR_IDEAS) and (is_stumped or turn.mainly_says(Intent.STATE_BARRIER)))
        or (turn.answers(Topic.BARRIER) and not turn.state.is_agreed and turn.says(Intent.DONT_KNOW))
    )


def _gives_no_figure(turn: Turn) -> bool:
    return bool(turn.state.week) and not any(r.revision.changes_plan or r.next_week for r in turn.readings)


def is_unrealistic(turn: Turn) -> bool:
    """A goal is challenged once in a week. After that the patient's answer stands."""
    week, goal = turn.state.week, turn.goal
    if not week or not goal or goal.parts in (week.judged, week.recapped) or turn.state.has(Mark.CHALLENGED):
        return False
    return not turn.is_open(Topic.OFFER, Topic.DOUBT) and challenge(goal, turn.means) is not None


def _missing(turn: Turn) -> str | None:
    slots = form_slots(turn)
    return next((name for name in _REQUIRED if slots[name] is None), None)


def _is_free(turn: Turn) -> bool:
    week = turn.state.week
    return bool(week and turn.today <= week.last and not turn.state.question)


def lacks(slot: str) -> Guard:
    return lambda turn: _is_free(turn) and not _is_recapped(turn) and _missing(turn) == slot


def has_filled_form(turn: Turn) -> bool:
    return bool(turn.answering and turn.answering.topic in FORM_TOPICS) and needs_recap(turn)


def _is_recapped(turn: Turn) -> bool:
    week = turn.state.week
    return bool(week and week.goal and week.goal.parts == week.recapped)


def needs_recap(turn: Turn) -> bool:
    return _is_free(turn) and not _is_recapped(turn) and not _missing(turn)


def has_changed_since_recap(turn: Turn) -> bool:
    return turn.state.is_agreed and needs_recap(turn) and not (turn.answering and turn.answering.offer)
