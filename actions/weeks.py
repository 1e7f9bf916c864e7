"""The turn of the week: the review, the opening, pauses and the end of the programme."""

from dataclasses import replace

from actions.base import action
from bot.agent.turn import Turn
from bot.coaching import weeks
from bot.coaching.effects import Concern, TellCoach, WeekClosed
from bot.coaching.phrases import counted
from bot.coaching.vocabulary import Intent

REVIEW_WITHIN_DAYS = 7
NOTICEABLE_RISE = 200  # steps a day


@action
def review_week(turn: Turn) -> Turn:
    week = turn.state.week
    if not week:
        return turn
    state, result = weeks.closed(turn.state, week, turn.situation)
    turn = turn.at(state).with_state(question=None)
    if not weeks.counts(week):
        return turn
    turn = turn.cause(result)
    return _review(turn, result) if (turn.today - week.last).days <= REVIEW_WITHIN_DAYS else turn


def _review(turn: Turn, result: WeekClosed) -> Turn:
    days = {"done": result.days_met, "needed": counted(result.days_needed, "day")}
    if result.was_met:
        return turn.say("utter_review_met", is_optional=True)
    if result.days_met:
        response = "utter_review_partly_seen" if result.was_met is None else "utter_review_partly_met"
        return turn.say(response, is_optional=True, **days)
    if result.was_met is None:
        is_unseen = result.days_needed and turn.situation.has_tracker
        return turn.say("utter_review_unseen", is_optional=True) if is_unseen else turn
    return turn.say("utter_review_missed", is_optional=True)


@action
def open_week(turn: Turn) -> Turn:
    is_first_contact = not turn.state.week and not turn.state.last_goal
    old = turn.state.week
    booked = frozenset(day for day in old.excused if day > turn.today) if old else frozenset()
    turn = turn.at(weeks.opened(turn.state, turn.situation)).with_week(excused=booked)
    if turn.answering:  # last week's questions do not count toward this week's repeats
        turn = replace(turn, answering=replace(turn.answering, times=0, offer=None))
    number = turn.state.week.number if turn.state.week else 1
    total = weeks.total_weeks(turn.state, turn.situation)
    if is_first_contact:
        turn = turn if turn.state.is_identified else turn.say("utter_introduction")
        return turn.say("utter_smart_in_one_line", is_optional=True)
    if danger := turn.situation.programme.danger_on(turn.today):
        turn = turn.say(f"utter_danger_{danger}")
    response = "utter_last_week_opens" if number == total else "utter_week_opens"
    return turn.say(response, is_optional=True, number=number, total=total)


@action
def finish_programme(turn: Turn) -> Turn:
    state, usual = turn.state, turn.situation.record.usual
    total = weeks.total_weeks(state, turn.situation)
    turn = turn.with_state(is_finished=True, question=None, ask_after_on=None)
    turn = turn.say("utter_finished", weeks=counted(total, "week"))
    if state.weeks_met:
        turn = turn.say("utter_finished_goals", count=state.weeks_met)
    if usual and state.first_usual and usual - state.first_usual >= NOTICEABLE_RISE:
        turn = turn.say(
            "utter_finished_rise", first=f"{round(state.first_usual, -2):,}", last=f"{round(usual, -2):,}"
        )
    return turn.say("utter_farewell").end()


@action
def answer_after_programme(turn: Turn) -> Turn:
    if turn.lines or turn.intents <= {Intent.THANK, Intent.AFFIRM, Intent.CHAT}:
        return turn.end()
    return turn.cause(TellCoach(Concern.AFTER_PROGRAMME)).say("utter_after_programme").end()
