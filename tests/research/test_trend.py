from datetime import date, timedelta

import pytest

from bot.research.trend import losing_heart_until, weekly_trend

TODAY = date(2027, 3, 17)


def texts(*days_ago_and_levels):
    return [(TODAY - timedelta(days_ago), level) for days_ago, level in days_ago_and_levels]


@pytest.mark.parametrize(
    ("history", "days_left"),
    [
        ([(0, -1)], None),
        ([(9, -1), (0, -1)], None),
        ([(3, -1), (2, 1), (1, 1), (0, -1)], None),
        ([(3, -1), (1, 0), (0, -1)], 7),
        ([(6, -1), (5, -1), (1, 1), (0, 1), (0, 1)], 2),
        ([(9, -1), (8, -1)], None),
        ([(6, -1), (2, 1), (0, -1)], None),
        ([*[(12, 1)] * 5, (3, -1), (0, -1)], 7),
        ([(12, -1), (8, -1), (5, 1), (0, -1)], 7),
        ([(14, -1), (8, -1), (5, 1), (0, -1)], None),
        ([(12, -1), (9, 1), (8, -1), (5, 1), (4, 1), (0, -1)], None),
    ],
    ids=[
        *("one bad day", "far apart", "balanced", "fallen", "lasts the week", "over", "narrow lead"),
        *("sudden, after a good week", "slow", "too slow", "ups and downs"),
    ],
)
def test_losing_heart(history, days_left):
    assert losing_heart_until(texts(*history), TODAY) == (days_left and TODAY + timedelta(days_left))


def test_a_week_without_texts_is_unknown_not_neutral():
    trend = weekly_trend(texts((15, 1), (14, 0), (6, -1), (0, -1)), TODAY, weeks=8)
    assert [week.mean for week in trend] == [0.5, None, -1]
    assert trend[-1].first_day == TODAY - timedelta(6)
