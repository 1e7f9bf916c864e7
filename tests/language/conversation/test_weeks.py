from datetime import datetime, timedelta

import pytest

from bot.coaching.vocabulary import Phase
from bot.language.conversation.weeks import labelled_openings, openings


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


@pytest.mark.parametrize(
    ("before", "day", "starts"),
    [
        (Phase.GS_REFINING, 3, [0]),
        (Phase.GS_IDENTIFICATION, 7, [0, 2]),
        (Phase.GI_FOLLOW_UP, 1, [0]),
        (Phase.GI_FOLLOW_UP, 3, [0, 2]),
    ],
)
def test_seeking_a_goal_again_opens_a_week_unless_it_is_too_soon(before, day, starts):
    times = [datetime(2027, 1, 4) + timedelta(days=days) for days in (0, 0, day)]
    assert labelled_openings(times, [Phase.GS_IDENTIFICATION, before, Phase.GS_IDENTIFICATION]) == starts
