"""Takes goal values from the patient's texts. What is unsure is checked, never kept as a guess."""

import re
from dataclasses import replace
from datetime import timedelta

from actions.base import action
from actions.questions import ask
from bot.agent.turn import Turn
from bot.coaching.goal import Goal, Part, Unit, Weekday
from bot.coaching.phrases import goal_phrase
from bot.coaching.realism import is_higher, is_unlikely
from bot.coaching.revision import Revision, revise
from bot.coaching.state import Reason, Topic
from bot.coaching.vocabulary import Intent
from bot.language.reading import Reading

_ABOUT_THE_GOAL = (
    Topic.GOAL,
    Topic.AMOUNT,
    Topic.DAYS,
    Topic.CONFIDENCE,
    Topic.OFFER,
    Topic.DOUBT,
    Topic.EASE,
)
_MEANT_AS_GOAL = {Intent.STATE_GOAL, Intent.SAME_GOAL, Intent.WANT_MORE, Intent.WANT_LESS}
_ABOUT_TEXTS = {Intent.SET_REMINDER, Intent.SET_HOURS, Intent.STOP_REMINDERS, Intent.PAUSE, Intent.LATER}
_BARE_NUMBER = re.compile(r"[\d\s,.]+k?\s*(steps?)?\W*", re.IGNORECASE)


@action
def take_goal(turn: Turn) -> Turn:
    doubt = None
    for reading in turn.readings:
        turn, revision = _for_this_week(turn, reading)
        if revision:
            turn, doubt = _take(turn, revision, reading, doubt)
    return ask(turn, Topic.DOUBT, doubt=doubt) if doubt else turn


@action
def accept_doubt(turn: Turn) -> Turn:
    doubt = turn.state.question.doubt if turn.state.question else None
    return _keep(turn, doubt) if doubt else turn


@action
def drop_doubt(turn: Turn) -> Turn:
    turn = turn.close_question()
    if turn.goal and turn.state.is_agreed:
        return turn.say("utter_goal_stays", goal=goal_phrase(turn.goal))
    return ask(turn.say("utter_my_mistake"), Topic.AMOUNT if turn.goal else Topic.GOAL)


def _for_this_week(turn: Turn, reading: Reading) -> tuple[Turn, Revision]:
    """Puts aside what is meant for next week, and returns the rest."""
    revision, later, week = reading.revision, reading.next_week, turn.state.week
    if not week or not week.is_agreed:
        # Until this week has a goal, "next week" alone means the one that is starting.
        return (
            (turn.with_state(next_week=later), revision) if revision and later else (turn, revision or later)
        )
    is_week_spent = turn.today >= week.last and not turn.is_open(*_ABOUT_THE_GOAL)
    if is_week_spent and not later and _states_amount(revision) and _is_meant_as_goal(reading, turn):
        revision, later = Revision(), revision
    planned = revise(None, later, turn.goal)
    if not planned or is_unlikely(planned, turn.means):
        return turn, revision
    if turn.situation.hold and turn.goal and is_higher(planned, turn.goal):
        return turn.say("utter_not_higher"), revision
    return turn.with_state(next_week=later).say("utter_noted_next_week", goal=goal_phrase(planned)), revision


def _take(turn: Turn, revision: Revision, reading: Reading, doubt: Goal | None) -> tuple[Turn, Goal | None]:
    state = turn.state
    if not _states_amount(revision) and _is_about_texts(reading, turn):
        return turn, doubt
    is_settled = bool(turn.goal and turn.goal.is_complete and not turn.is_open(*_ABOUT_THE_GOAL))
    is_settled = (
        is_settled and not (state.week and state.week.is_carried_over) and turn.answering is state.question
    )
    if is_settled and revision.changes_plan:
        if day := _single_day(revision, turn):
            return _plan_day(turn, day), doubt
        if not _states_amount(revision) and not _MEANT_AS_GOAL & set(reading.intents):
            revision = Revision(confidence=revision.confidence)
    if revision.same and turn.goal and turn.goal.has_amount and (state.is_agreed or _is_defending(turn)):
        revision = replace(revision, same=False)

    goal = revise(_base(turn, revision), revision, state.last_goal)
    if not goal or goal == turn.goal:
        return turn.understood() if goal and _states_amount(revision) else turn, None if goal else doubt
    is_plan_new = not turn.goal or goal.parts != turn.goal.parts
    if is_plan_new and is_unlikely(goal, turn.means) and _states_amount(revision):
        return _keep_all_but_amounts(turn, revision), goal
    if reading.is_unsure or (is_settled and is_plan_new and not _is_meant_as_goal(reading, turn)):
        return turn, goal
    return _keep(turn, goal), None


def _base(turn: Turn, revision: Revision) -> Goal | None:
    """Naming days for an offered amount accepts the amount, where the patient has none of their own."""
    has_own = turn.goal and turn.goal.has_amount
    takes_offer = not has_own and not _states_amount(revision) and not revision.same
    return turn.open_offer.goal if turn.open_offer and takes_offer else turn.goal


def _keep(turn: Turn, goal: Goal) -> Turn:
    week = turn.state.week
    held = Goal(week.recapped) if week and week.recapped else turn.state.last_goal
    hold = turn.situation.hold
    # The text that opened the hold keeps its values; after that nothing goes up.
    if hold and held and not turn.texts.flags and is_higher(goal, held):
        turn, goal = turn.say("utter_not_higher"), replace(goal, parts=held.parts)
    only_confidence = turn.goal and turn.goal.parts == goal.parts
    turn = turn.with_week(goal=goal).with_state(unclear_texts=0).understood()
    if only_confidence and turn.state.is_agreed:
        return turn.say("utter_noted") if not turn.lines else turn
    is_still_missing = {
        Topic.AMOUNT: not goal.has_amount,
        Topic.DAYS: not goal.has_days,
        Topic.OFFER: only_confidence,
    }
    if turn.state.topic and is_still_missing.get(turn.state.topic):
        return turn
    return turn.close_question()


def _keep_all_but_amounts(turn: Turn, revision: Revision) -> Turn:
    """So that "50000 mon wed fri" and then "5000" need not repeat the days."""
    part = revision.parts[0].with_amounts(dict.fromkeys(Unit)) if len(revision.parts) == 1 else Part()
    if turn.state.is_agreed or not part.has_days:
        return turn
    rest = Revision((part,), confidence=revision.confidence)
    return turn.with_week(goal=revise(turn.goal, rest, turn.state.last_goal))


def _single_day(revision: Revision, turn: Turn) -> Weekday | None:
    """Midweek, one day alone is a plan for that day, and not a goal of one day a week."""
    days = revision.parts[0].days if len(revision.parts) == 1 and not revision.adds else None
    is_midweek = turn.state.is_agreed and not turn.state.phase.is_goal_setting
    days = days or (revision.add_days if turn.says(Intent.STATE_PLAN, Intent.REPORT_MISSED) else None)
    return days[0] if is_midweek and days and len(days) == 1 and not revision.drop_days else None


def _plan_day(turn: Turn, weekday: Weekday) -> Turn:
    week = turn.state.week
    day = next(d for n in range(7) if Weekday.of(d := turn.today + timedelta(n)) is weekday)
    if not week or not turn.goal or day > week.last or week.parts_on(day):
        return turn.say("utter_good_plan")
    if turn.situation.hold:
        return turn.say("utter_no_make_up")
    return turn.with_week(make_up_days=week.make_up_days | {day}).say("utter_make_up_set", day=f"{day:%A}")


def _is_defending(turn: Turn) -> bool:
    """Whether we have offered something in place of the patient's own goal."""
    offered = turn.open_offer
    return bool(offered and offered.reason is not Reason.DAYS and turn.goal and turn.goal.has_amount)


def _is_about_texts(reading: Reading, turn: Turn) -> bool:
    """Days and times in "remind me at 7" or "away until friday" are not the goal's."""
    asked = turn.answering.topic if turn.answering else None
    gives_time = asked is Topic.HOURS or (asked in (Topic.REMINDER, Topic.REMINDER_TIME) and reading.clock)
    return bool(gives_time) or bool(_ABOUT_TEXTS & set(reading.intents[:1]))


def _is_meant_as_goal(reading: Reading, turn: Turn) -> bool:
    """Midweek, a bare number may as well be today's count."""
    is_bare = not turn.state.phase.is_goal_setting and _BARE_NUMBER.fullmatch(turn.words)
    return bool(_MEANT_AS_GOAL & set(reading.intents)) and not is_bare


def _states_amount(revision: Revision) -> bool:
    return bool(revision.more) or any(part.amounts for part in revision.parts)
