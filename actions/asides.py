"""Side questions and remarks, answered from the record. The open question is then returned to."""

from actions.base import action
from bot.agent.turn import Turn
from bot.coaching.effects import TellCoach
from bot.coaching.phrases import about_steps, goal_phrase
from bot.coaching.vocabulary import Flag, Intent
from bot.coaching.weeks import total_weeks


@action
def tell_goal(turn: Turn) -> Turn:
    goal = turn.goal
    if goal and goal.has_amount:
        response = "utter_goal_is" if turn.state.is_agreed else "utter_goal_so_far"
        return turn.say(response, goal=goal_phrase(goal, in_full=True))
    return turn.say("utter_no_goal_yet")


@action
def tell_week(turn: Turn) -> Turn:
    number = turn.state.week.number if turn.state.week else 1
    return turn.say("utter_week_is", number=number, total=total_weeks(turn.state, turn.situation))


@action
def tell_identity(turn: Turn) -> Turn:
    return turn.say("utter_identity")


@action
def tell_method(turn: Turn) -> Turn:
    return turn.say("utter_smart_in_one_line")


@action
def tell_why(turn: Turn) -> Turn:
    offered = turn.open_offer
    if offered and offered.usual and not offered.make_up_day:
        return turn.say("utter_why_offer", usual=about_steps(offered.usual))
    return turn.say("utter_why_question")


@action
def pass_question_on(turn: Turn) -> Turn:
    return turn.cause(TellCoach(Flag.QUESTION)).say("utter_cannot_answer")


@action
def ask_for_words(turn: Turn) -> Turn:
    return turn.say("utter_no_pictures")


@action
def help_with_tracker(turn: Turn) -> Turn:
    has_figure = any(reading.done for reading in turn.readings)
    if turn.says(Intent.DISPUTE_COUNT):
        return turn.say("utter_believe_you" if has_figure else "utter_believe_you_tell_me")
    turn = turn.cause(TellCoach(Flag.DEVICE)).say("utter_tracker_trouble")
    return (
        turn if has_figure or not turn.state.is_agreed else turn.say("utter_tracker_tips", is_optional=True)
    )


@action
def acknowledge(turn: Turn) -> Turn:
    if turn.says(Intent.STATE_PLAN):
        return turn.say("utter_good_plan")
    if turn.goal and turn.says(Intent.SAME_GOAL, Intent.STATE_GOAL, Intent.RESUME):
        return turn.say("utter_goal_stays", goal=goal_phrase(turn.goal))
    return turn.say("utter_hello" if turn.intents == {Intent.GREET} else "utter_noted")
