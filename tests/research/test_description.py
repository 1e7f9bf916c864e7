import pytest

from bot.coaching.vocabulary import Phase, Speaker
from bot.language.reading import Label, Tag
from bot.research.description import describe

OPEN, REFINE, FOLLOW = Phase.GS_IDENTIFICATION, Phase.GS_REFINING, Phase.GI_FOLLOW_UP


@pytest.fixture
def tables(text):
    """Speakers alternate from the coach. One patient has three weeks, and the other has one."""

    def conversation(*weeks):
        phases = [(7 * number, phase) for number, week in enumerate(weeks) for phase in week]
        return [
            text(
                at,
                speaker=Speaker.PATIENT if at % 2 else Speaker.COACH,
                day=day,
                phase=phase,
                tags=(Tag(0, 3, Label.AMOUNT), Tag(4, 7, Label.TIME)) if phase is REFINE else (),
                link=str(at - {5: 2, 7: 5}.get(at, 1)) if at else None,
            )
            for at, (day, phase) in enumerate(phases)
        ]

    long = conversation([OPEN] * 2 + [REFINE] * 2 + [FOLLOW] * 4, [OPEN] * 2, [OPEN] * 2 + [FOLLOW] * 2)
    short = conversation([OPEN] * 3 + [REFINE] * 3 + [FOLLOW] * 3)
    return {
        report.name: {row[0]: dict(zip(report.header[1:], row[1:], strict=True)) for row in report.rows}
        for report in describe([long, short])
    }


def test_transitions_are_shares_of_the_moves_out_of_each_phase(tables):
    taken = {source: {k: v for k, v in row.items() if v} for source, row in tables["transitions"].items()}
    assert taken["start"] == {"moves": 4, OPEN: 1}
    assert taken[OPEN] == {"moves": 4, REFINE: 0.5, FOLLOW: 0.25, "stop": 0.25}
    assert taken[FOLLOW] == {"moves": 3, "stop": 1}


def test_a_phase_that_never_occurs_has_no_shares(tables):
    assert set(tables["transitions"][Phase.GI_REFINING].values()) == {0, None}


def test_tags_are_counted_under_their_attribute(tables):
    assert list(tables["tags-per-phase"][REFINE].values()) == [5, 5, 5, 0, 0]
    assert list(tables["tags-per-phase"][OPEN].values()) == [9, 0, 0, 0, 0]


def test_a_week_is_averaged_over_the_patients_who_reached_it(tables):
    weeks = [list(row.values()) for row in tables["messages-per-week"].values()]
    assert weeks == [[2, 4.5, 4, 8.5], [1, 1, 1, 2], [1, 2, 2, 4]]


def test_distances_are_split_by_whose_message_is_answered(tables):
    found = {name: list(row.values()) for name, row in tables["antecedent-distances"].items()}
    assert found["to the other speaker"] == [19, 17 / 19, 0, 0, 2 / 19]
    assert found["to one's own message"] == [2, 0, 1, 0, 0]
    assert found["all"] == [21, 17 / 21, 2 / 21, 0, 2 / 21]


def test_each_table_says_which_label_it_lacks(text):
    reports = {report.name: report for report in describe([[text(n, phase=OPEN) for n in range(25)]])}
    assert reports["transitions"].rows
    assert not reports["antecedent-distances"].rows
    assert "a reply link" in reports["antecedent-distances"].missing[0]
    assert "tags" in reports["tags-per-phase"].missing[0]
