from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.coaching.goal import Goal, Part, Weekday
from bot.coaching.realism import Means, challenge, is_unlikely, step_down, step_up, suggestion
from bot.coaching.record import Record
from bot.coaching.state import Reason

MONDAY = date(2027, 1, 4)
STEADY = [4200, 4800, 4500, 5100, 4400, 3900, 4600] * 2
ACTIVE_AT_WEEKENDS = [3000, 3200, 2800, 3100, 2900, 9500, 9800] * 2


def means(steps, **limits):
    days = {MONDAY - timedelta(len(steps) - index): count for index, count in enumerate(steps)}
    return Means(Record.of(days), max_rise=1000, starter_steps=2000, **limits)


def goal(**values):
    return Goal.from_json(values)


def test_unworn_days_do_not_drag_the_usual_day_down():
    assert means([6000, 0, 6200, 90, 5800, 150, 6000]).usual == 6000


def test_someone_who_really_walks_little_is_believed():
    assert means([600, 700, 500, 650]).usual == 625


def test_three_days_are_too_few_to_judge_by():
    few = means([3000, 3100, 2900])
    assert challenge(goal(steps=12_000, day_count=7), few) is None
    assert suggestion(few).goal.first.steps == 2000


@pytest.mark.parametrize(
    ("steps", "reason"), [(2000, Reason.TOO_EASY), (4000, None), (5500, None), (9000, Reason.TOO_HARD)]
)
def test_a_goal_should_be_above_the_usual_day_but_not_far_above(steps, reason):
    offer = challenge(goal(steps=steps, days=["mon", "wed", "fri"]), means(STEADY))
    assert (offer and offer.reason) == reason


def test_a_goal_that_is_hopeless_on_weekdays_is_moved_to_the_weekend():
    offer = challenge(goal(steps=8000, days=["tue", "wed", "thu"]), means(ACTIVE_AT_WEEKENDS))
    assert (offer.goal.first.steps, offer.goal.first.days) == (8000, (Weekday.SAT, Weekday.SUN))
    assert challenge(offer.goal, means(ACTIVE_AT_WEEKENDS)) is None


def test_nothing_higher_is_offered_when_we_may_not_push():
    held = means(STEADY, may_push=False)
    assert challenge(goal(steps=2000, day_count=3), held) is None
    assert step_up(goal(steps=4000, day_count=3), held) is None


def test_an_extra_zero_is_unlikely_but_a_big_weekly_total_is_not():
    assert is_unlikely(goal(steps=50_000), means(STEADY))
    assert not is_unlikely(goal(steps=50_000, per="week"), means(STEADY))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.integers(0, 20_000), max_size=28),
    st.integers(500, 12_000),
    st.integers(300, 24_000),
    st.integers(1, 7),
)
def test_no_offer_goes_over_the_ceiling(steps, ceiling, wanted, day_count):
    limited = replace(means(steps), ceiling=ceiling)
    own = Goal((Part(steps=wanted, day_count=day_count),))
    offers = [challenge(own, limited), suggestion(limited), suggestion(limited, own), step_up(own, limited)]
    assert all(offer.goal.first.steps <= ceiling for offer in [*offers, step_down(own, limited)] if offer)
