"""When no answer comes, or we cannot read it. No question is sent more than twice running."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from actions.base import action
from actions.questions import ask
from bot.agent.turn import Turn
from bot.coaching import realism, weeks
from bot.coaching.effects import Concern, TellCoach
from bot.coaching.phrases import goal_phrase
from bot.coaching.revision import carried_over
from bot.coaching.state import Mark, Topic
from bot.coaching.vocabulary import Intent

LATER = timedelta(hours=5)
MOST_UNCLEAR_TEXTS = 2


@action
def ask_again(turn: Turn) -> Turn:
    question = turn.state.question
    if not question:
        return turn
    if turn.heard and not turn.is_understood and (lead := _lead_in(turn)):
        turn = turn.say(lead)
    return ask(turn, question.topic, offer=question.offer, doubt=question.doubt, barrier=question.barrier)


def _lead_in(turn: Turn) -> str | None:
    if turn.says(Intent.CONFUSED):
        return "utter_let_me_rephrase"
    if turn.is_choosing_another_way:
        return None
    if any(reading.refused for reading in turn.readings) or turn.mainly_says(
        Intent.REPORT_MISSED, Intent.STATE_BARRIER, Intent.REPORT_DONE, Intent.STATE_PLAN, Intent.CHAT
    ):
        return "utter_noted"
    return None if turn.says(Intent.GREET, Intent.THANK) else "utter_not_understood"


@action
def wait(turn: Turn) -> Turn:
    question, until = turn.state.question, turn.latest("until")
    turn = turn.say("utter_later")
    if not question:
        return turn.end()
    again = datetime.combine(until, time.min) if until and until > turn.today else turn.situation.now + LATER
    # They did answer, so asking again later is no repeat.
    return turn.with_state(question=replace(question, again_at=again, times=0)).end()


@action
def nudge(turn: Turn) -> Turn:
    return turn.with_state(nudges=turn.state.nudges + 1).say("utter_nudge")


@action
def move_on(turn: Turn) -> Turn:
    """Drops a question that the goal can do without. An unanswered offer is never taken as accepted."""
    if turn.cue or turn.is_open(Topic.CONFIDENCE):
        turn = turn.mark(Mark.CONFIDENCE_SKIPPED)
    if turn.cue:
        has_confidence = turn.goal and turn.goal.confidence is not None
        turn = turn.mark(Mark.CHALLENGED, Mark.WORRY_RAISED) if has_confidence else turn.mark(Mark.CHALLENGED)
    week, goal = turn.state.week, turn.goal
    if week and week.recapped and goal and not goal.is_complete:
        turn = turn.with_week(goal=replace(goal, parts=week.recapped))
    return turn.with_state(question=None)


@action
def pass_to_person(turn: Turn) -> Turn:
    question = turn.state.question or turn.answering
    was_passed_on = question and question.is_passed_on
    turn = turn.cause(TellCoach(Concern.STUCK)).with_state(unclear_texts=0)
    if question:
        turn = turn.with_state(question=replace(question, is_passed_on=True, again_at=None))
    return turn.end() if was_passed_on else turn.say("utter_passed_on").end()


@action
def give_up_waiting(turn: Turn) -> Turn:
    """A week with no answer keeps the last goal, marked as carried over."""
    state, was_silent = turn.state, turn.state.is_silent
    question = replace(state.question, again_at=None) if state.question else None
    turn = turn.with_state(is_silent=True, question=question)
    turn = turn if was_silent else turn.cause(TellCoach(Concern.SILENT))
    if not state.last_goal or not state.week or state.goal:
        return turn.end()
    goal = carried_over(state.last_goal)
    while realism.is_over_ceiling(goal, turn.means) and (lower := realism.challenge(goal, turn.means)):
        goal = lower.goal
    turn = turn.at(weeks.agreed(turn.state, goal, turn.situation.now, is_carried_over=True))
    return turn.end() if was_silent else turn.say("utter_carried_over", goal=goal_phrase(goal)).end()


@action
def explain_what_we_can_do(turn: Turn) -> Turn:
    unclear = turn.state.unclear_texts + 1
    turn = turn.with_state(unclear_texts=unclear)
    if unclear < MOST_UNCLEAR_TEXTS:
        return turn.say("utter_not_understood").say("utter_what_i_can_do").end()
    turn = turn.cause(TellCoach(Concern.STUCK))
    return turn.say("utter_passed_on").end() if unclear == MOST_UNCLEAR_TEXTS else turn.end()
