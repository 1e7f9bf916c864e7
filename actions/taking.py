"""Takes goal values from the patient's texts. What is unsure is checked, never kept as a guess."""

import re
from dataclasses import replace

from actions.base import action
from actions.planning import plan_day, plan_next_week, single_day
from actions.questions import ask
from bot.agent.turn import GOAL_INTENTS, GOAL_TOPICS, Turn
from bot.coaching.goal import WEEKDAYS, WITHOUT_STEPS, Goal, Part, Unit
from bot.coaching.phrases import goal_phrase
from bot.coaching.realism import as_weekly_total, is_higher, is_unlikely
from bot.coaching.revision import Revision, revise
from bot.coaching.state import Reason, Topic
from bot.coaching.vocabulary import Intent
from bot.language.reading import Reading

MOST_OVER_USUAL = 1.5  # a weekly total beyond this many usual weeks is checked like any unlikely value

_ABOUT_TEXTS = {Intent.SET_REMINDER, Intent.SET_HOURS, Intent.STOP_REMINDERS, Intent.PAUSE, Intent.LATER}
_SMALL_NUMBER = re.compile(r"\W*\d\d?\W*")


@action
def take_goal(turn: Turn) -> Turn:
    doubt, agreed = None, turn.goal if turn.state.is_agreed else None
    for reading in turn.readings:
        turn, revision = plan_next_week(turn, reading)
        if reading.means_weekly and meant_as_total(turn):
            continue  # "the whole week" names no days here
        if revision and (revision.states_amount or not _is_about_texts(reading, turn)):
            turn, doubt = _take(turn, revision, reading, doubt)
    if doubt and agreed:  # the check covers all the texts, so none of them changes the goal before a yes
        turn = turn.with_week(goal=agreed)
    return ask(turn, Topic.DOUBT, doubt=doubt) if doubt else turn


@action
def accept_doubt(turn: Turn) -> Turn:
    doubt = turn.state.question.doubt if turn.state.question else None
    return _keep(turn, meant_as_total(turn) or doubt) if doubt else turn


def meant_as_total(turn: Turn) -> Goal | None:
    """The goal in doubt as the week's total, where it is too much for a day and the patient says so."""
    doubt = turn.answering.doubt if turn.answering else None
    says_so = any(reading.means_weekly for reading in turn.readings)
    return as_weekly_total(doubt, turn.means) if doubt and says_so else None


@action
def drop_doubt(turn: Turn) -> Turn:
    turn = turn.close_question()
    if turn.goal and turn.state.is_agreed:
        return turn.say("utter_goal_stays", goal=goal_phrase(turn.goal))
    return ask(turn.say("utter_my_mistake"), Topic.AMOUNT if turn.goal else Topic.GOAL)


def _take(turn: Turn, revision: Revision, reading: Reading, doubt: Goal | None) -> tuple[Turn, Goal | None]:
    """Returns the turn with what is sure kept, and the goal that is still to be checked, if any."""
    revision = _written_as_total(revision, reading, turn) or revision
    is_settled = _is_settled(turn)
    if is_settled and (day := single_day(revision, reading, turn)):
        return plan_day(turn, day), doubt
    if is_settled and not revision.states_amount and GOAL_INTENTS.isdisjoint(reading.intents):
        revision = Revision(confidence=revision.confidence)  # days and places in passing change nothing
    if revision.same and (turn.state.is_agreed or _is_defending(turn)):
        revision = replace(revision, same=False)  # "keep it" means this week's, not last week's

    goal = revise(_base(turn, revision), revision, turn.state.last_goal)
    if not goal or goal == turn.goal:
        return (turn.understood(), None) if goal and revision.states_amount else (turn, doubt)
    if revision.states_amount and is_unlikely(goal, turn.means) and not _was_agreed_before(goal, turn):
        return _keep_all_but_amounts(turn, revision), goal
    is_plan_new = not turn.goal or goal.parts != turn.goal.parts
    if reading.is_unsure or (is_plan_new and _may_mean_something_else(turn, revision, reading, is_settled)):
        return turn, goal
    return _keep(turn, goal), None


def _written_as_total(revision: Revision, reading: Reading, turn: Turn) -> Revision | None:
    """Too many steps for a day are the week's total, if written in a way that no extra zero could cause."""
    part = revision.only_part
    if not part.steps or part.per or part.has_days or not reading.marks_thousands:
        return None
    total = as_weekly_total(Goal((part,)), turn.means)
    is_about_a_week = part.steps <= len(WEEKDAYS) * MOST_OVER_USUAL * (turn.means.usual or part.steps)
    return replace(revision, parts=total.parts) if total and is_about_a_week else None


def _was_agreed_before(goal: Goal, turn: Turn) -> bool:
    """An unlikely amount is checked once, and not again each week."""
    last = turn.state.last_goal
    agreed = [(part.amounts, part.per) for part in last.parts] if last else []
    return all((part.amounts, part.per) in agreed for part in goal.parts)


def _is_settled(turn: Turn) -> bool:
    """Whether the patient has a whole goal and we are not asking about it."""
    week, offered = turn.state.week, turn.open_offer
    if not week or week.is_carried_over or not turn.goal or not turn.goal.is_complete:
        return False
    is_asking = turn.is_open(*GOAL_TOPICS) and not (offered and offered.make_up_day)
    return not is_asking and turn.answering is turn.state.question


def _may_mean_something_else(turn: Turn, revision: Revision, reading: Reading, is_settled: bool) -> bool:
    known = turn.goal or turn.state.last_goal
    has_other_days = known and known.has_days and known.first.days != revision.only_part.days
    if revision.more_is_for_days and has_other_days:
        return True  # "400 more on mon and thurs" may keep the other days, or give them up
    if is_settled:
        # Midweek, a bare number may as well be today's count, and bare days the ones just walked.
        is_bare = not turn.state.phase.is_goal_setting and _has_only_values(turn.words, reading)
        return is_bare or GOAL_INTENTS.isdisjoint(reading.intents)
    # "8" is 8,000 steps only where we asked for an amount.
    is_guess = revision.states_amount and bool(_SMALL_NUMBER.fullmatch(turn.words))
    return is_guess and turn.is_open(Topic.DAYS, Topic.CONFIDENCE, Topic.OFFER, Topic.DOUBT)


def _has_only_values(words: str, reading: Reading) -> bool:
    for tag in reversed(reading.tags):
        words = words[: tag.start] + words[tag.end :]
    return not any(letter.isalpha() for letter in words)


def _base(turn: Turn, revision: Revision) -> Goal | None:
    """The goal that the revision changes."""
    known = turn.goal or turn.state.last_goal
    if known and _gives_up_walking(turn, revision, known):
        days = Part(days=known.first.days, day_count=known.first.day_count, day_kind=known.first.day_kind)
        return Goal((days,), turn.goal.confidence if turn.goal else None)
    # Naming days for an offered amount accepts the amount, where the patient has none of their own.
    names_days = any(part.has_days for part in revision.parts) and not revision.states_amount
    return turn.open_offer.goal if turn.open_offer and names_days and not turn.has_amount else turn.goal


def _gives_up_walking(turn: Turn, revision: Revision, goal: Goal) -> bool:
    """If so the old amount goes too, as nobody swims 5,000 steps."""
    new = revision.only_part
    if revision.adds or new.activity in (None, "walk", goal.first.activity):
        return False
    is_only_activity = new == Part(new.activity) and not turn.is_open(Topic.DAYS, Topic.CONFIDENCE)
    has_no_steps = is_only_activity and goal.first.unit is Unit.STEPS and new.activity in WITHOUT_STEPS
    return has_no_steps or turn.is_choosing_another_way or turn.has_lost_heart


def _keep(turn: Turn, goal: Goal) -> Turn:
    week = turn.state.week
    held = Goal(week.recapped) if week and week.recapped else turn.state.last_goal
    # The text that opens a hold keeps its values; after that nothing goes up.
    opens_hold = turn.has_said("utter_health_advice") and not turn.texts.is_worse
    if turn.situation.hold and held and not opens_hold and is_higher(goal, held):
        turn, goal = turn.say("utter_not_higher"), replace(goal, parts=held.parts)
    is_plan_same = bool(turn.goal and turn.goal.parts == goal.parts)
    turn = turn.with_week(goal=goal).with_state(unclear_texts=0).understood()
    if is_plan_same and turn.state.is_agreed:
        is_worried = goal.confidence is not None and goal.confidence < turn.situation.programme.min_confidence
        return turn if turn.lines or is_worried else turn.say("utter_noted")
    unanswered = {Topic.AMOUNT: not goal.has_amount, Topic.DAYS: not goal.has_days, Topic.OFFER: is_plan_same}
    if turn.state.topic and unanswered.get(turn.state.topic):
        return turn
    if turn.answering and not is_plan_same:  # a question about a new plan is a new question
        turn = replace(turn, answering=replace(turn.answering, times=0))
    return turn.close_question()


def _keep_all_but_amounts(turn: Turn, revision: Revision) -> Turn:
    """So that "50000 mon wed fri" and then "5000" need not repeat the days."""
    part = revision.parts[0].with_amounts(dict.fromkeys(Unit)) if len(revision.parts) == 1 else Part()
    if turn.state.is_agreed or not part.has_days:
        return turn
    rest = Revision((part,), confidence=revision.confidence)
    return turn.with_week(goal=revise(turn.goal, rest, turn.state.last_goal))


def _is_defending(turn: Turn) -> bool:
    """Whether we have offered something in place of the patient's own goal."""
    offered = turn.open_offer
    return bool(offered and offered.reason is not Reason.DAYS and turn.has_amount)


def _is_about_texts(reading: Reading, turn: Turn) -> bool:
    """Days and times in "remind me at 7" or "away until friday" are not the goal's."""
    asked = turn.answering.topic if turn.answering else None
    gives_time = asked is Topic.HOURS or (asked in (Topic.REMINDER, Topic.REMINDER_TIME) and reading.clock)
    return bool(gives_time) or not _ABOUT_TEXTS.isdisjoint(reading.intents[:1])
