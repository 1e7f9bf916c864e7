"""Opens a question and words it. Asking again goes through here too, so repeats are always counted."""

from dataclasses import replace
from typing import Any

from bot.agent.turn import Turn
from bot.coaching.goal import Goal
from bot.coaching.phrases import amounts_phrase, day_phrase, goal_phrase
from bot.coaching.realism import as_weekly_total
from bot.coaching.state import Offer, Question, Reason, Topic
from bot.coaching.vocabulary import Intent

SCREENING_QUESTIONS = (
    "utter_ask_screening_heart",
    "utter_ask_screening_balance",
    "utter_ask_screening_limits",
)


def ask(turn: Turn, topic: Topic, **about: Any) -> Turn:
    question = Question(topic, turn.situation.now, **about)
    before = turn.answering
    if before and (before.topic, before.offer, before.doubt) == (topic, question.offer, question.doubt):
        question = replace(question, times=before.times + 1)
    response, values = _wording(question, turn)
    return replace(turn.with_state(question=question).say(response, **values), has_asked=True).end()


def offer(turn: Turn, offered: Offer) -> Turn:
    return ask(turn.cause(offered), Topic.OFFER, offer=offered)


def _wording(question: Question, turn: Turn) -> tuple[str, dict[str, Any]]:
    state, topic = turn.state, question.topic
    if topic is Topic.IDENTITY:
        return "utter_ask_identity", {"name": turn.situation.first_name or "the person who signed up"}
    if topic is Topic.SCREENING:
        return SCREENING_QUESTIONS[state.screening_answers], {}
    if topic in (Topic.GOAL, Topic.CHANGE) and question.barrier:
        return "utter_ask_which_way" if question.times > 1 else "utter_ask_another_way", {}
    if topic is Topic.GOAL:
        return _goal_wording(question, state.last_goal)
    if topic is Topic.AMOUNT:
        return "utter_ask_minutes" if turn.goal and turn.goal.first.needs_minutes else "utter_ask_amount", {}
    if topic is Topic.DAYS and turn.goal:
        part = next((part for part in turn.goal.parts if not part.has_days), turn.goal.first)
        return "utter_ask_days", {"amount": amounts_phrase(part)}
    if topic in (Topic.CONFIDENCE, Topic.CHANGE) and turn.goal:
        return f"utter_ask_{topic}", {"goal": goal_phrase(turn.goal)}
    if question.doubt:
        response = "utter_ask_doubt_change" if state.is_agreed else "utter_ask_doubt"
        if not state.is_agreed and as_weekly_total(question.doubt, turn.means):
            response = "utter_ask_doubt_total"
        return response, {"goal": goal_phrase(question.doubt)}
    if question.offer:
        return _offer_wording(question.offer, turn)
    if topic is Topic.OWN_IDEA and question.barrier and (plan := state.plans.get(question.barrier)):
        return "utter_ask_old_plan", {"plan": plan}
    if topic is Topic.BARRIER and turn.says(Intent.REPORT_MISSED, Intent.DENY) and state.is_agreed:
        return "utter_ask_what_happened", {}
    return f"utter_ask_{topic}", {}


def _goal_wording(question: Question, last: Goal | None) -> tuple[str, dict[str, Any]]:
    if not last:
        return "utter_ask_goal", {}
    if not question.offer:
        return "utter_ask_goal_again", {"goal": goal_phrase(last)}
    response = "utter_ask_goal_up" if question.offer.reason is Reason.STEP_UP else "utter_ask_goal_down"
    return response, {"goal": goal_phrase(last), "other": amounts_phrase(question.offer.goal.first)}


def _offer_wording(offered: Offer, turn: Turn) -> tuple[str, dict[str, Any]]:
    if offered.make_up_day:
        return "utter_ask_make_up_day", {"day": day_phrase(offered.make_up_day, turn.today)}
    if offered.reason is Reason.DAYS:
        return "utter_ask_offer_days", {"goal": goal_phrase(offered.goal)}
    return "utter_ask_offer_instead" if turn.has_amount else "utter_ask_offer", {
        "goal": goal_phrase(offered.goal)
    }
