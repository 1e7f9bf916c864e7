"""Holds a goal against the patient's own steps, makes offers, and takes their answer. The patient decides."""

from dataclasses import replace

from actions.base import action
from actions.planning import plan_day
from actions.questions import ask, offer
from bot.agent.turn import Turn
from bot.coaching import realism
from bot.coaching.goal import Goal, Unit, Weekday
from bot.coaching.phrases import about_steps, amount_phrase, days_phrase, goal_phrase
from bot.coaching.state import Mark, Offer, Reason, Topic

EASY_GOAL_LEFT_WEEKS = 3
_PLEASE_CHOOSE = (Reason.FROM_RECORD, Reason.STARTER, Reason.AS_LAST_WEEK)


@action
def check_realism(turn: Turn) -> Turn:
    goal, week = turn.goal, turn.state.week
    if not goal or not week:
        return turn
    turn = turn.with_week(judged=goal.parts)
    better = realism.challenge(goal, turn.means)
    if not better or (better.reason is Reason.TOO_EASY and _is_easy_on_purpose(turn)):
        return turn
    return offer(_explain(turn.mark(Mark.CHALLENGED), better, goal), better)


def _is_easy_on_purpose(turn: Turn) -> bool:
    state = turn.state
    was_kept = state.week and state.week.number <= state.easy_until_week
    is_unsure = turn.goal and (turn.goal.confidence or 10) < turn.situation.programme.min_confidence
    return bool(was_kept or is_unsure or state.is_agreed or turn.latest("barrier"))


def _explain(turn: Turn, better: Offer, goal: Goal) -> Turn:
    record = turn.situation.record
    part = next(
        (old for old, new in zip(goal.parts, better.goal.parts, strict=True) if old != new), goal.first
    )
    usual = about_steps(better.usual or 0)
    if better.reason is Reason.OVER_CEILING:
        return turn.say("utter_over_ceiling", ceiling=amount_phrase(turn.situation.ceiling or 0, Unit.STEPS))
    if better.reason is Reason.TOO_EASY:
        return turn.say("utter_too_easy", usual=usual)
    if better.reason is Reason.BETTER_DAYS and (days := better.goal.first.days):
        return turn.say(
            "utter_better_days", usual=usual, days=days_phrase(days), best=about_steps(record.usual_on(days))
        )
    steps = realism.daily_steps(part)
    turn = turn.say("utter_too_hard", usual=usual, amount=f"{round(steps, -1):,.0f}")
    if not (reached := sum(day >= steps for day in record.steps.values())):
        return turn
    return turn.say("utter_times_reached", is_optional=True, times=reached, days=len(record.steps))


@action
def offer_choices(turn: Turn) -> Turn:
    goal, question = turn.goal, turn.state.question
    if goal and goal.has_amount:
        return offer(turn, realism.suggested_days(goal, turn.means))
    if question and question.topic is Topic.GOAL and question.offer and turn.may_push:
        return ask(turn, Topic.OFFER, offer=question.offer)
    suggested = realism.suggestion(turn.means, turn.state.last_goal)
    if goal and goal.has_days:
        own = replace(suggested.goal.first, days=goal.first.days, day_count=goal.first.day_count)
        suggested = replace(
            suggested, goal=replace(goal, parts=(own,)), chance=realism.chance_of(own, turn.means)
        )
    if suggested.reason is Reason.FROM_RECORD:
        turn = turn.say("utter_usual_is", usual=about_steps(suggested.usual or 0))
    elif suggested.reason is Reason.STARTER:
        turn = turn.say("utter_no_record")
    return offer(turn, suggested)


@action
def offer_more(turn: Turn) -> Turn:
    base = _under_discussion(turn)
    if not base:
        return offer_choices(turn)
    if more := realism.step_up(base, turn.means):
        return offer(turn, more)
    if turn.situation.hold:
        return turn.say("utter_not_higher")
    return ask(turn.say("utter_name_more", goal=goal_phrase(base)), Topic.AMOUNT)


@action
def offer_less(turn: Turn) -> Turn:
    base = _under_discussion(turn)
    turn = turn.mark(Mark.CHALLENGED, Mark.WORRY_RAISED)
    if not base:
        gentle = realism.suggestion(replace(turn.means, may_push=False))
        return offer(turn.say("utter_go_easier"), gentle)
    if less := realism.step_down(base, turn.means):
        return offer(turn.say("utter_go_easier", is_optional=True), less)
    return turn.close_question().say("utter_smallest_goal")


def _under_discussion(turn: Turn) -> Goal | None:
    if turn.open_offer and turn.open_offer.reason in (*_PLEASE_CHOOSE, Reason.STEP_UP, Reason.STEP_DOWN):
        return turn.open_offer.goal
    if turn.goal and turn.goal.has_amount:
        return turn.goal
    return Goal(turn.state.last_goal.parts) if turn.state.last_goal else None


@action
def ask_what_to_change(turn: Turn) -> Turn:
    return ask(turn, Topic.CHANGE)


@action
def accept_offer(turn: Turn) -> Turn:
    offered, week = turn.open_offer, turn.state.week
    turn = turn.close_question().with_state(unclear_texts=0)
    if not offered or not week:
        return turn
    if offered.make_up_day:
        return plan_day(turn, Weekday.of(offered.make_up_day))
    goal = replace(offered.goal, confidence=turn.goal.confidence if turn.goal else None)
    return turn.with_week(goal=goal, judged=goal.parts if offered.reason is not Reason.DAYS else week.judged)


@action
def decline_offer(turn: Turn) -> Turn:
    offered, week, goal = turn.open_offer, turn.state.week, turn.goal
    turn = turn.close_question()
    if not offered or not week:
        return turn
    if not goal or not goal.has_amount or offered.reason is Reason.DAYS:
        # Refusing every choice is a way of being stuck, which then calls a person.
        turn = turn.with_state(unclear_texts=turn.state.unclear_texts + 1)
        return turn.say("utter_you_choose") if turn.state.unclear_texts == 1 else turn
    if offered.reason is Reason.TOO_EASY:
        turn = turn.with_state(easy_until_week=week.number + EASY_GOAL_LEFT_WEEKS)
    if offered.make_up_day:
        return turn.say("utter_no_make_up_wanted")
    if goal.parts == week.recapped:
        return turn.say("utter_goal_stays", goal=goal_phrase(goal))
    return turn.say("utter_your_call", is_optional=True)
