import pytest

from bot.coaching.goal import Goal, Part, Per, Unit, Weekday
from bot.coaching.phrases import goal_phrase
from bot.coaching.revision import Revision, revise

MON, TUE, WED, THU, FRI, SAT, SUN = Weekday
LAST = Goal.from_json({"steps": 5000, "days": ["mon", "wed", "fri"], "time": "after work", "confidence": 9})


def stating(*parts, **more):
    return Revision(parts, **more)


@pytest.mark.parametrize(
    ("revision", "expected"),
    [
        (stating(Part(steps=6000)), "6,000 steps a day on Mon, Wed and Fri"),
        (stating(Part(day_count=4)), "5,000 steps a day on 4 days"),
        (stating(Part(day_count=3)), "5,000 steps a day on Mon, Wed and Fri"),
        (stating(Part(minutes=20)), "20 minutes of walking on Mon, Wed and Fri"),
        (stating(Part(steps=30_000, per=Per.WEEK)), "30,000 steps in all"),
        (stating(Part(flights=4), adds=True), "5,000 steps and 4 flights a day on Mon, Wed and Fri"),
        (Revision(same=True), "5,000 steps a day on Mon, Wed and Fri"),
        (Revision(more=500), "5,500 steps a day on Mon, Wed and Fri"),
        (Revision(more=-9000), "5,000 steps a day on Mon, Wed and Fri"),
        (Revision(more=10, more_unit=Unit.MINUTES), "5,000 steps a day on Mon, Wed and Fri"),
        (Revision(more_days=1), "5,000 steps a day on 4 days"),
        (Revision(add_days=(THU,), drop_days=(WED,)), "5,000 steps a day on Mon, Thu and Fri"),
        (
            stating(Part(steps=3000).on([FRI]), adds=True),
            "5,000 steps a day on Mon and Wed, plus 3,000 steps on Fri",
        ),
        (
            stating(Part(steps=3000), other_days=True),
            "5,000 steps a day on Mon, Wed and Fri, plus 3,000 steps a day on Tue, Thu, Sat and Sun",
        ),
    ],
)
def test_unsaid_values_carry_over_from_last_week(revision, expected):
    assert goal_phrase(revise(None, revision, LAST)) == expected


def test_confidence_never_carries_over():
    goal = revise(None, Revision(same=True), LAST)
    assert (goal.confidence, goal.first.time) == (None, "after work")


def test_days_off_leave_the_rest_as_goal_days():
    goal = revise(Goal((Part(steps=4000),)), Revision(drop_days=(SAT, SUN)))
    assert goal.first.days == (MON, TUE, WED, THU, FRI)


def test_an_amount_for_one_kind_of_day_changes_only_that_part():
    goal = revise(
        None, stating(Part(steps=6000, day_kind="work days"), Part(steps=3000, day_kind="days off"))
    )
    changed = revise(goal, stating(Part(steps=3500, day_kind="days off")))
    assert [part.steps for part in changed.parts] == [6000, 3500]


def test_seven_named_days_are_shown_as_a_count():
    shown = revise(None, stating(Part(steps=4000).on(Weekday))).as_json()
    assert (shown["days"], shown["day_count"]) == (None, 7)


def test_a_goal_in_parts_survives_its_json_form():
    goal = revise(None, stating(Part(steps=5000).on([MON]), Part(activity="swim", minutes=30).on([SAT])))
    assert Goal.from_json(goal.as_json()) == goal
