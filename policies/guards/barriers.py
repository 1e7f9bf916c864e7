"""Guards on barriers and the plans for them."""

from bot.agent.turn import Turn
from bot.coaching.state import Mark, Topic
from bot.coaching.vocabulary import Flag, Intent
from policies.guards.basic import says_no, says_yes

# An open question invites any wording, so a remark that does nothing else is taken as its answer.
_REMARKS = (Intent.CHAT, Intent.VAGUE_GOAL, Intent.STATE_GOAL, Intent.REPORT_DONE)


def lacks_confidence(turn: Turn) -> bool:
    goal = turn.goal
    if not goal or goal.confidence is None or turn.state.question or turn.state.has(Mark.WORRY_RAISED):
        return False
    is_new = not turn.state.is_agreed or any(r.revision.confidence is not None for r in turn.readings)
    return is_new and goal.is_complete and goal.confidence < turn.situation.programme.min_confidence


def needs_another_way(turn: Turn) -> bool:
    """Unless the text shows its own way forward, or needs care instead."""
    if not turn.has_lost_heart or not turn.state.week:
        return False
    has_values = any(reading.revision.changes_plan for reading in turn.readings)
    needs_care = turn.texts.flags - {Flag.QUESTION, Flag.DEVICE}
    return not (has_values or needs_care or turn.says(Intent.STATE_PLAN, Intent.REPORT_DONE))


def names_barrier(turn: Turn) -> bool:
    if turn.answers(Topic.BARRIER):
        return turn.says(Intent.STATE_BARRIER, Intent.FEEL_UNWELL) or turn.mainly_says(Intent.CHAT)
    if not turn.goal or not turn.goal.is_complete or not turn.says(Intent.STATE_BARRIER):
        return False
    if lacks_confidence(turn):
        return True
    # Given as the reason for a goal or an answer, it needs no plan.
    is_a_reason = turn.is_understood and not turn.says(Intent.REPORT_MISSED, Intent.DENY)
    has_values = any(reading.revision for reading in turn.readings)
    return not is_a_reason and not has_values and not turn.is_open(Topic.OFFER, Topic.DOUBT, Topic.EASE)


def sees_no_barrier(turn: Turn) -> bool:
    settled = (Intent.NO_BARRIER, Intent.DENY, Intent.DONT_KNOW, Intent.STATE_PLAN)
    keeps_goal = turn.is_choosing_another_way and says_no(turn, Topic.CHANGE)
    return (turn.answers(Topic.BARRIER) and turn.says(*settled)) or says_no(turn, Topic.EASE) or keeps_goal


def fell_short(turn: Turn) -> bool:
    is_news = turn.mainly_says(Intent.REPORT_MISSED) or says_no(turn, Topic.PROGRESS)
    is_explained = turn.texts.flags or turn.says(Intent.STATE_PLAN, Intent.TRACKER_TROUBLE)
    is_free = not turn.state.question or turn.is_open(Topic.PROGRESS, Topic.REMINDER)
    return is_news and is_free and turn.state.is_agreed and not is_explained and not turn.situation.hold


def gives_plan(turn: Turn) -> bool:
    if not turn.answers(Topic.OWN_IDEA, Topic.OUR_IDEAS) or turn.texts.flags:
        return False
    if turn.says(Intent.STATE_PLAN) or (turn.mainly_says(*_REMARKS) and not turn.is_understood):
        return True
    has_old_plan = turn.answering and turn.answering.barrier in turn.state.plans
    return says_yes(turn, Topic.OUR_IDEAS) or (bool(has_old_plan) and says_yes(turn, Topic.OWN_IDEA))


def has_no_idea(turn: Turn) -> bool:
    stumped = (Intent.DONT_KNOW, Intent.DENY, Intent.AFFIRM, Intent.NO_BARRIER, Intent.STATE_BARRIER)
    return turn.answers(Topic.OWN_IDEA) and turn.says(*stumped, Intent.ASK_OTHER, Intent.CONFUSED)
