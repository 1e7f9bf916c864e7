"""Before the first week: the right person, the questions that come before exercise, and their hours."""

from dataclasses import replace

from actions.base import action
from actions.questions import SCREENING_QUESTIONS, ask
from bot.agent.turn import Turn
from bot.coaching.effects import Concern, SuspendGoal, TellCoach, WrongPerson
from bot.coaching.state import Topic


@action
def onboard(turn: Turn) -> Turn:
    state = turn.state
    if not state.is_identified:
        return ask(turn if turn.answering else turn.say("utter_introduction"), Topic.IDENTITY)
    if turn.situation.is_screened or state.screening_answers == len(SCREENING_QUESTIONS):
        return ask(turn, Topic.HOURS)
    is_first = not state.screening_answers and not (
        turn.answering and turn.answering.topic is Topic.SCREENING
    )
    return ask(turn.say("utter_screening_lead") if is_first else turn, Topic.SCREENING)


@action
def accept_identity(turn: Turn) -> Turn:
    return turn.with_state(is_identified=True).close_question()


@action
def leave_wrong_person(turn: Turn) -> Turn:
    return turn.close_question().cause(WrongPerson()).say("utter_wrong_number").end()


@action
def pass_screening_question(turn: Turn) -> Turn:
    # The next one is a new question, not this one asked again.
    answered = turn.with_state(screening_answers=turn.state.screening_answers + 1).close_question()
    return replace(answered, answering=None)


@action
def hold_for_screening(turn: Turn) -> Turn:
    """Anything but a clear no goes to staff, who then finish the screening themselves."""
    turn = turn.with_state(screening_answers=len(SCREENING_QUESTIONS)).close_question()
    return turn.cause(SuspendGoal(), TellCoach(Concern.SCREENING)).say("utter_screening_hold").end()


@action
def finish_onboarding(turn: Turn) -> Turn:
    return turn.with_state(is_onboarded=True).close_question()
