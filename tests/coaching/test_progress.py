from datetime import date, datetime, timedelta

from bot.coaching.goal import Goal, Unit
from bot.coaching.programme import Danger, Programme, WeatherWarning
from bot.coaching.progress import progress, was_met
from bot.coaching.situation import Day, Situation
from bot.coaching.state import Week

MONDAY = date(2027, 1, 4)
MON_WED_FRI = {"steps": 5000, "days": ["mon", "wed", "fri"]}


def week_of(goal, steps, agreed_on=0, programme=None):
    """`steps` run from Monday, and today is the day after the last of them."""
    agreed_at = datetime(2027, 1, 4, 10) + timedelta(agreed_on)
    week = Week(1, MONDAY, MONDAY + timedelta(6), Goal.from_json(goal), agreed_at=agreed_at)
    days = {
        MONDAY + timedelta(n): Day({Unit.STEPS: count}) for n, count in enumerate(steps) if count is not None
    }
    now = datetime(2027, 1, 4, 12) + timedelta(len(steps))
    return progress(week, Situation(now, programme or Programme(), days=days))


def test_a_missed_day_can_be_made_up_on_another():
    assert was_met(week_of(MON_WED_FRI, [3000, 5200, 5100, 3000, 5000, 3000, 3000])) is True


def test_a_week_is_not_called_missed_while_a_goal_day_is_unknown():
    assert was_met(week_of(MON_WED_FRI, [5100, 3000, 5100, 3000, None, 3000, 3000])) is None
    assert was_met(week_of(MON_WED_FRI, [5100, 3000, 5100, 3000, 3000, 3000, 3000])) is False


def test_a_day_when_the_tracker_lay_on_the_table_is_unknown():
    assert week_of(MON_WED_FRI, [40, 4000, 5100, 4000])[0].shortfall == 0


def test_days_before_the_goal_was_agreed_are_not_asked_for():
    assert was_met(week_of(MON_WED_FRI, [3000, 3000, 5100, 3000, 5100], agreed_on=1)) is True


def test_days_of_dangerous_weather_are_excused():
    cold = Programme(warnings=(WeatherWarning(Danger.COLD, MONDAY, MONDAY),))
    assert was_met(week_of(MON_WED_FRI, [3000, 3000, 5100, 3000, 5100], programme=cold)) is True


def test_a_weekly_total_adds_up_the_days():
    (total,) = week_of({"steps": 20_000, "per": "week"}, [6000, None, 7000])
    assert (total.done, total.needed, total.is_met) == (13_000, 20_000, False)


def test_each_part_is_held_to_its_own_days():
    parts = [{"steps": 7000, "days": ["mon"]}, {"steps": 3000, "days": ["tue"]}]
    assert [part.done for part in week_of({"parts": parts}, [4000, 2000])] == [0, 0]
