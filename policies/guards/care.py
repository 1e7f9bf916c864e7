"""Guards on the patient's health and spirits."""

from bot.agent.turn import Turn
from bot.coaching.state import Mark, Topic
from bot.coaching.vocabulary import Flag, Intent

_CARE = {Flag.HEALTH, Flag.DISTRESS, Flag.QUIT}


def is_distressed(turn: Turn) -> bool:
    return Flag.DISTRESS in turn.texts.flags and Flag.HEALTH not in turn.texts.flags


def wants_to_quit(turn: Turn) -> bool:
    return turn.texts.flags & _CARE == {Flag.QUIT}


def says_how_they_feel(turn: Turn) -> bool:
    if turn.texts.flags & _CARE:
        return False
    answer = (
        Intent.FEEL_BETTER,
        Intent.FEEL_UNWELL,
        Intent.AFFIRM,
        Intent.DENY,
        Intent.CHAT,
        Intent.SAME_GOAL,
    )
    if turn.answers(Topic.HEALTH):
        return turn.says(*answer, Intent.REPORT_DONE, Intent.STATE_BARRIER)
    return turn.mainly_says(Intent.FEEL_UNWELL) or bool(
        turn.situation.hold and turn.mainly_says(Intent.FEEL_BETTER)
    )


def wants_person(turn: Turn) -> bool:
    return turn.texts.wants_person or turn.mainly_says(Intent.ASK_PERSON)


def is_resting(turn: Turn) -> bool:
    return turn.situation.is_suspended


def was_just_advised(turn: Turn) -> bool:
    is_coached = turn.state.week and not turn.state.is_finished
    return bool(is_coached) and turn.has_said("utter_health_advice")


def needs_lighter_week(turn: Turn) -> bool:
    """A text that also sets the goal is taken at its word instead."""
    if not turn.state.week or any(reading.revision for reading in turn.readings) or turn.answers(Topic.EASE):
        return False
    if turn.state.has(Mark.PRAISED):
        return False  # the week's goal is already met
    return was_just_advised(turn) or is_distressed(turn)
