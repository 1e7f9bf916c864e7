import csv
import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import UserError
from bot.tables import MAX_TABLE_BYTES, Column, csv_lines, read_datetimes, read_numbers, read_table

COLUMNS = [Column("speaker", ("who",)), Column("utterance", ("text",)), Column("id", required=False)]


def said(content, **options):
    table = read_table(content, COLUMNS, name="chat.csv", **options)
    return [(row.number, row["speaker"], row.verbatim("utterance")) for row in table]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text(' ,;|\t\n\r"aé😀'), max_size=4), st.sampled_from(",;\t|"))
def test_cells_come_through_unchanged(texts, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [("speaker", "utterance"), *(("coach", t) for t in texts)]
    )
    assert [text for _, _, text in said(file.getvalue().encode())] == texts


def test_titles_blank_rows_and_respelt_headings_are_passed_over():
    content = "\ufeffWeek one, clinic B\n\n WHO ;Text\n;\ncoach;Hi, Pat\n\npatient;ok\n".encode()
    assert said(content) == [(5, "coach", "Hi, Pat"), (7, "patient", "ok")]


def test_a_space_after_each_separator_is_no_part_of_the_cell():
    assert said(b'speaker, utterance\ncoach, "Hi, Pat"\n') == [(2, "coach", "Hi, Pat")]


def test_quotes_can_be_ordinary_characters():
    assert said(b'speaker|utterance\ncoach|"5k" it is\n', quoted=False) == [(2, "coach", '"5k" it is')]


def test_an_optional_column_may_be_absent():
    table = read_table(b"speaker,utterance\ncoach,Hi\n", COLUMNS)
    assert "id" not in table.headings
    assert table.rows[0]["id"] == ""


def test_a_workbook_is_read_from_the_sheet_that_has_the_columns(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes"])
    sheet = workbook.create_sheet()
    for cells in (["Title"], [], [None, "When", "Miles"], [None, datetime(2027, 1, 4, 9, 30), 1.234]):
        sheet.append(cells)
    workbook.save(tmp_path / "log.xlsx")

    table = read_table(tmp_path / "log.xlsx", [Column("when"), Column("miles")])
    assert table.rows[0].number == 4
    assert read_datetimes(table, "when") == [datetime(2027, 1, 4, 9, 30)]
    assert read_numbers(table, "miles") == [1.234]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "chat.csv: has no header row with the columns speaker, utterance"),
        (b"Title\nspeaker,time\n", "chat.csv, row 2: the header has no 'utterance' column"),
        (b"speaker,text,Text\n", "row 1: two columns are headed"),
        (b"speaker,text\ncoach,Hi, Pat\n", "row 2: has more cells than the header"),
        (b'speaker,text\ncoach,Hi\ncoach,"oops\npatient,ok\n', "row 3: is not valid CSV"),
        (b"speaker,text\ncoach,caf\xe9\n", "line 2: is not UTF-8"),
        (b"PK\x03\x04 cut short", "not a readable xlsx"),
    ],
)
def test_errors_name_the_file_row_and_cause(content, message):
    with pytest.raises(UserError, match=message):
        said(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"gone\.csv: cannot be read"):
        read_table(tmp_path / "gone.csv", COLUMNS)


def test_a_table_past_the_limit_is_refused():
    with pytest.raises(UserError, match="limit of 50 MB"):
        said(bytes(MAX_TABLE_BYTES + 1))


def test_a_table_with_too_many_rows_is_refused():
    with pytest.raises(UserError, match="limit of 1,048,576 rows"):
        said(b"speaker,text" + b"\n" * 1_100_000)


def test_a_workbook_that_declares_xml_entities_is_refused():
    plain, altered = io.BytesIO(), io.BytesIO()
    workbook = openpyxl.Workbook()
    workbook.active.append(["speaker", "text"])
    workbook.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(altered, "w") as target:
        for name in source.namelist():
            declared = b'<!DOCTYPE worksheet [<!ENTITY a "b">]><worksheet'
            target.writestr(name, source.read(name).replace(b"<worksheet", declared))
    assert said(plain.getvalue()) == []
    with pytest.raises(UserError, match="not a readable xlsx"):
        said(altered.getvalue())


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("xl/sharedStrings.xml", "")
        archive.filelist[0].file_size = 10**9
    with pytest.raises(UserError, match="limit of 200 MB"):
        said(file.getvalue())


def test_written_text_cannot_become_a_formula():
    lines = csv_lines(["text", "change"], [["=1+1", -5], [" @SUM(A1)", None], ["fine;=2", 1.5]])
    assert list(csv.reader(lines))[1:] == [["'=1+1", "-5"], ["' @SUM(A1)", ""], ["fine;=2", "1.5"]]
