from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.coaching.calendar import last_day_of_week, week_opening
from bot.coaching.goal import Goal, Weekday
from bot.coaching.programme import Programme
from bot.coaching.situation import Hold, Situation
from bot.coaching.staff import cancel
from bot.coaching.state import Coaching, Cue, Question, Topic, Week
from bot.coaching.timers import Timer, plan
from bot.coaching.vocabulary import Phase

MONDAY = datetime(2027, 1, 4, 10)
GOAL = Goal.from_json({"steps": 5000, "days": ["mon", "wed", "fri"]})
WEEK = Week(1, MONDAY.date(), date(2027, 1, 10), GOAL, GOAL.parts, MONDAY)
AGREED = Coaching(phase=Phase.GI_FOLLOW_UP, week=WEEK, reminder_at=time(7))


def due(cue, state, now):
    return next((timer.due for timer in plan(state, Situation(now)) if timer.cue is cue), None)


def test_a_reminder_comes_at_the_chosen_hour_even_before_texting_hours():
    assert due(Cue.REMINDER, AGREED, MONDAY) == datetime(2027, 1, 6, 7)


def test_a_reminder_missed_during_downtime_is_not_sent_late():
    assert due(Cue.REMINDER, AGREED, datetime(2027, 1, 6, 15)) == datetime(2027, 1, 8, 7)


def test_a_reminder_waits_for_a_fresh_question():
    asked = replace(AGREED, reminder_at=time(13), question=Question(Topic.PROGRESS, datetime(2027, 1, 6, 12)))
    assert due(Cue.REMINDER, asked, datetime(2027, 1, 6, 12)) == datetime(2027, 1, 6, 16)


def test_a_cancelled_reminder_gives_way_to_the_next():
    state = cancel(AGREED, Timer(Cue.REMINDER, datetime(2027, 1, 6, 7)))
    assert due(Cue.REMINDER, state, MONDAY) == datetime(2027, 1, 8, 7)


def test_what_falls_due_at_night_waits_for_the_morning():
    assert due(Cue.BEGIN, Coaching(), datetime(2027, 1, 4, 22)) == datetime(2027, 1, 5, 9)


def test_the_patients_own_hours_are_kept():
    evenings = replace(AGREED, text_after=time(17))
    assert due(Cue.CHECK_IN, evenings, MONDAY) == datetime(2027, 1, 7, 17)


def test_a_third_unprompted_text_waits_for_tomorrow():
    thursday = datetime(2027, 1, 7, 11)
    busy = replace(AGREED, unprompted=(thursday.date(),) * 2)
    assert due(Cue.CHECK_IN, busy, thursday) == datetime(2027, 1, 8, 12)


def test_a_suspended_goal_has_no_timers():
    assert plan(AGREED, Situation(MONDAY, hold=Hold(MONDAY.date(), suspends_goal=True))) == []


def test_weeks_open_spread_over_the_morning():
    openings = {
        week_opening(MONDAY.date(), Coaching(), Situation(MONDAY, patient_number=n)) for n in range(300)
    }
    assert len(openings) > 120
    assert min(openings).hour == 9 and max(openings).hour == 11


def test_a_week_too_short_for_a_goal_runs_on():
    thursday = date(2027, 1, 7)
    assert last_day_of_week(thursday, Programme()) == date(2027, 1, 10)
    assert last_day_of_week(thursday + timedelta(1), Programme()) == date(2027, 1, 17)
    assert last_day_of_week(thursday, Programme(week_start=Weekday.THU)) == date(2027, 1, 13)
