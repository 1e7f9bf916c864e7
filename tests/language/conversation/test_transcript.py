from datetime import datetime

import pytest
from openpyxl import Workbook

from bot.coaching.vocabulary import Speaker
from bot.errors import UserError
from bot.language.conversation.transcript import MAX_TEXT_LENGTH, read_transcript
from bot.language.reading import Message

MESSAGES = [
    Message("0", Speaker.COACH, "Your goal?", datetime(2027, 1, 14, 9)),
    Message("1", Speaker.PATIENT, "5,000", datetime(2027, 1, 14, 13, 5)),
    Message("2", Speaker.PATIENT, "steps", datetime(2027, 1, 14, 13, 5)),
]


@pytest.mark.parametrize(
    "saved",
    [
        'id,speaker,utterance,time\n0,coach,Your goal?,2027-01-14 09:00\n1,patient,"5,000",2027-01-14 13:05\n'
        "2,patient,steps,2027-01-14 13:05",
        "Texts with Ann\n\nTime;SPEAKER;Utterance\n14.01.2027 09:00;Coach;Your goal?\n;;\n"
        "14.01.2027 13:05;PATIENT;5,000\n14.01.2027 13:05;Patient;steps",
        "Sender\tMessage\tTimestamp\nP\tsteps\t1/14/2027 1:05 PM\nP\t5,000\t1/14/2027 1:05 PM\n"
        "C\tYour goal?\t1/14/2027 9:00 AM",
        "speaker|text|time\npatient|5,000|2027-01-14T13:05-06:00\ncoach|Your goal?|2027-01-14T09:00-06:00\n"
        "patient|steps|2027-01-14T13:05-06:00",
        "Date,Time,Speaker,Text\n14 Jan 2027,9:00 AM,coach,Your goal?\n"
        '14 Jan 2027,1:05 PM,patient,"5,000"\n14 Jan 2027,13:05,patient,steps',
    ],
    ids=["clean", "title and semicolons", "newest first", "out of order", "date beside time"],
)
def test_a_transcript_reads_the_same_however_it_was_saved(saved):
    assert read_transcript(saved.encode()) == MESSAGES


def test_a_workbook_reads_the_same(tmp_path):
    book = Workbook()
    book.active.append(["ID", "Speaker", "Utterance", "Time"])
    for message in MESSAGES:
        book.active.append([int(message.id), message.speaker.title(), message.text, message.time])
    book.save(tmp_path / "texts.xlsx")
    assert read_transcript(tmp_path / "texts.xlsx") == MESSAGES


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("", "has no messages"),
        ("1,coach,hi,soon", "row 2: 'soon' under 'time' is not a date"),
        ("1,coach,hi,", "row 2: has no time"),
        ("1,nurse,hi,2027-01-14", "row 2: the speaker is 'nurse'"),
        (",coach,hi,2027-01-14", "row 2: has no id"),
        ("1,coach,hi,2027-01-14\n1,coach,hi,2027-01-14", "row 3: has the same id as row 2"),
        ("1,coach,hi,4/5/2027", "--date-order"),
        (f"1,coach,{'x' * (MAX_TEXT_LENGTH + 1)},2027-01-14", "row 2: the utterance is over the limit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_row(rows, cause):
    with pytest.raises(UserError, match=cause):
        read_transcript(f"id,speaker,utterance,time\n{rows}".encode())


def test_a_missing_column_is_named():
    with pytest.raises(UserError, match="row 1: the header has no 'time' column"):
        read_transcript(b"speaker,utterance\ncoach,hi")
