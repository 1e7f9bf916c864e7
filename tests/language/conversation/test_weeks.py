from datetime import datetime, timedelta

from bot.language.conversation.weeks import openings


def openings_among(chances_by_day):
    times = [datetime(2027, 1, 4) + timedelta(days=day) for day, _ in chances_by_day]
    return openings(times, [chance for _, chance in chances_by_day])


def test_a_doubtful_opening_counts_after_seven_days_but_not_after_three():
    assert openings_among([(0, 1), (3, 0.6), (7, 0.4)]) == [0, 2]


def test_a_goal_asked_for_again_next_day_opens_one_week():
    assert openings_among([(0, 1), (7, 0.9), (8, 0.9), (14, 0.9)]) == [0, 1, 3]


def test_the_likeliest_text_of_the_day_opens_the_week():
    assert openings_among([(0, 1), (7, 0.2), (7, 0.3), (7, 0.1)]) == [0, 2]


def test_a_week_opens_after_a_long_silence():
    assert openings_among([(0, 1), (40, 0.1), (60, 0.9)]) == [0, 2]
