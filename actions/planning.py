"""Goal values that are not for this week's goal: a plan for one day, or next week's goal given early."""

from datetime import timedelta

from bot.agent.turn import GOAL_INTENTS, GOAL_TOPICS, Turn
from bot.coaching.goal import Weekday
from bot.coaching.phrases import goal_phrase
from bot.coaching.realism import is_higher, is_unlikely
from bot.coaching.revision import Revision, carried_over, revise
from bot.coaching.vocabulary import Intent
from bot.language.reading import Reading

SECOND_THOUGHTS_WITHIN = timedelta(minutes=15)


def plan_next_week(turn: Turn, reading: Reading) -> tuple[Turn, Revision]:
    """Puts aside what is meant for next week, and returns what is left for this one."""
    state, revision, later = turn.state, reading.revision, reading.next_week
    if not state.is_agreed and not revision:
        return turn, later  # until this week has a goal, "next week" means the one that is starting
    if not later and revision.changes_plan and _is_next_week_in_mind(turn, reading):
        revision, later = Revision(), revision
    this_week = revise(turn.goal, revision, state.last_goal)
    planned = revise(state.next_goal, later, this_week and carried_over(this_week)) if later else None
    if not planned or is_unlikely(planned, turn.means):
        return turn, revision
    if turn.situation.hold and this_week and is_higher(planned, this_week):
        return turn.say("utter_not_higher"), revision
    turn = turn.with_state(next_goal=planned, next_goal_at=turn.situation.now)
    return turn.say("utter_noted_next_week", goal=goal_phrase(planned)), revision


def _is_next_week_in_mind(turn: Turn, reading: Reading) -> bool:
    """On the week's last day, or just after we noted a goal for the next."""
    state = turn.state
    if not state.week or not state.is_agreed or turn.is_open(*GOAL_TOPICS):
        return False
    if GOAL_INTENTS.isdisjoint(reading.intents) or single_day(reading.revision, reading, turn):
        return False
    if state.next_goal_at and turn.situation.now - state.next_goal_at < SECOND_THOUGHTS_WITHIN:
        return not reading.names_this_week
    return turn.today >= state.week.last and not reading.is_one_number


def single_day(revision: Revision, reading: Reading, turn: Turn) -> Weekday | None:
    """Midweek, one day alone is a plan for that day, and not a goal of one day a week."""
    if not turn.state.is_agreed or turn.state.phase.is_goal_setting:
        return None
    days = revision.parts[0].days if len(revision.parts) == 1 and not revision.adds else None
    if turn.open_offer and turn.open_offer.make_up_day:
        days = days or revision.add_days
    elif revision.drop_days:
        return None
    elif turn.says(Intent.STATE_PLAN, Intent.REPORT_MISSED):
        days = days or revision.add_days
    if days:
        return days[0] if len(days) == 1 else None
    return reading.only_for if revision.states_amount else None


def plan_day(turn: Turn, weekday: Weekday) -> Turn:
    week = turn.state.week
    day = next(day for ahead in range(7) if Weekday.of(day := turn.today + timedelta(ahead)) is weekday)
    turn = turn.close_question() if turn.open_offer else turn
    if not week or day > week.last or week.parts_on(day):
        return turn.say("utter_good_plan")
    if turn.situation.hold:
        return turn.say("utter_no_make_up")
    return turn.with_week(make_up_days=week.make_up_days | {day}).say("utter_make_up_set", day=f"{day:%A}")
