from pathlib import Path

import pytest

from bot.errors import UserError
from bot.research.files import read_conversation, read_conversations, table_lines
from bot.research.labels import Kind
from bot.tables import DateOrder

SAMPLES = Path(__file__).parent / "samples"
GATE = (SAMPLES / "tags.xml").read_text(encoding="utf-8")
TABLE = (SAMPLES / "labelled.csv").read_text(encoding="utf-8")


def gate(content, order=None):
    return read_conversation(content.encode(), "made.xml", order)


def table(content):
    return read_conversation(content.encode(), "made.csv")


def tags(text):
    return [(text.message.text[t.start : t.end], t.label, t.status) for t in text.labels[Kind.TAGS]]


def test_gate_tags_land_on_their_words():
    texts = gate(GATE)
    assert texts[1].message.text == "Walk 4,500 steps on Tue & Fri\nI did 2 miles at the café"
    assert tags(texts[1]) == [
        ("Walk", "activity", "current"),
        ("4,500 steps", "amount", "current"),
        ("Tue & Fri", "days_name", "current"),
        ("2 miles", "distance", "accomplished"),
    ]
    assert tags(texts[2]) == [("4000", "amount", "previous")]


def test_a_question_about_a_slot_or_a_judgement_of_realism_is_no_value():
    texts = gate(GATE)
    assert tags(texts[0]) == []
    assert [mark.name for text in texts for mark in text.valueless] == ["measurability", "realism"]


def test_gate_files_of_one_conversation_are_joined_and_a_phase_runs_on():
    (texts,) = read_conversations([SAMPLES / "phases.xml", SAMPLES / "tags.xml"])
    phases = ["gs.identification"] * 2 + ["gs.anticipate_barrier"] * 2 + ["gi.follow_up"]
    assert [text.labels[Kind.PHASE] for text in texts] == phases
    assert tags(texts[3]) == [("8", "score", "current")]


def test_two_sets_of_the_same_labels_are_not_counted_twice():
    with pytest.raises(UserError, match="both label its tags"):
        read_conversations([SAMPLES / "tags.xml"] * 2)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + GATE.replace("\n", "\r\n"),
        f'<?xml version="1.0" encoding="UTF-8"?>\n<paragraph xmlns:gate="urn:gate">{GATE}</paragraph>',
        "Patient 12, first week\n\n" + GATE,
        GATE.replace("Coach:", "COACH:").replace("Measurability", "measurability"),
        GATE.replace("03/15/27", "2027-03-15").replace("03/17/27 14:00", "2027-03-17 2:00 PM"),
    ],
)
def test_gate_files_saved_in_other_ways_read_the_same(saved):
    assert gate(saved) == gate(GATE)


def test_gate_dates_that_could_be_either_way_round_need_an_order():
    unclear = GATE.replace("03/15", "03/01").replace("03/17", "03/02")
    with pytest.raises(UserError, match="--date-order"):
        gate(unclear)
    assert gate(unclear, DateOrder.DAY_FIRST)[0].message.time.month == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GATE.replace("</Attainability>", "</Realism>"), "line 8: is not inline XML"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>' + GATE, "line 1: is not inline XML"),
        (GATE.replace("09:31 Patient", "09:31 Nurse"), "8: the speaker is 'Nurse'"),
        (
            '03/15/27 09:00 Coach: <goal_setting phase="follow up">Hi</goal_setting>',
            "not a phase of that stage",
        ),
        ("<GateDocument><TextWithNodes>Hi</TextWithNodes></GateDocument>", "stand-off"),
        ("", "holds no message"),
    ],
)
def test_a_bad_gate_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(UserError, match=cause):
        gate(content)


def test_a_table_keeps_no_link_apart_from_not_labelled():
    texts = table(TABLE.replace("gs.refining,2,elaboration,0,-", ",,,,"))
    assert texts[0].labels[Kind.LINK] is None
    assert texts[1].labels[Kind.FLAG] is None
    assert list(texts[2].labels) == [Kind.TAGS]
    assert (texts[4].labels[Kind.ACTIVATION], texts[4].labels[Kind.FLAG]) == (-1, "health")


def test_labels_typed_another_way_read_the_same():
    typed = TABLE.replace("gi.follow_up", "GI Follow-up").replace(",-1,", ",Negative,").replace(",-,", ",,")
    assert table(typed.replace(",-,", ",,")) == table(TABLE)


def test_a_written_table_reads_back_the_same():
    assert table("".join(table_lines(table(TABLE)))) == table(TABLE)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (",2,elaboration", ",5,elaboration", "row 4: reply_to is '5'"),
        ("gs.refining", "refining", "row 4: the phase is 'refining'"),
        (",-1,", ",2,", "row 6: the activation is '2'"),
        ("(days_name)", "(weekday)", "row 4: 'weekday' is not a tag"),
    ],
)
def test_a_bad_label_is_named_with_its_row(old, new, cause):
    with pytest.raises(UserError, match=cause):
        table(TABLE.replace(old, new))
