from datetime import date, datetime

import pytest

from bot.errors import UserError
from bot.tables import (
    Column,
    DateOrder,
    read_dates,
    read_datetimes,
    read_integers,
    read_numbers,
    read_table,
    settle_date_order,
)


def column(*cells):
    lines = ["n|value", *(f"1|{cell}" for cell in cells)]
    return read_table("\n".join(lines).encode(), [Column("n"), Column("value")], name="t.csv")


@pytest.mark.parametrize(
    "text",
    [
        "2027-01-24",
        "2027/1/24",
        "20270124",
        "1/24/2027",
        "24.01.27",
        "24-Jan-27",
        "Sun, January 24th, 2027",
        "24 JAN 2027",
        "46411",
    ],
)
def test_a_date_is_read_however_it_is_spelt(text):
    assert read_dates(column(text, ""), "value") == [date(2027, 1, 24), None]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1/24/27 12:05 AM", "2027-01-24 00:05"),
        ("Jan 24, 2027 at 3pm", "2027-01-24 15:00"),
        ("2027-01-24T16:01:00.5Z", "2027-01-24 16:01:00.500+00:00"),
        ("2027-01-24 08:00:10 -0530", "2027-01-24 08:00:10-05:30"),
        ("46411.75", "2027-01-24 18:00"),
        ("1800000000000", "2027-01-15 08:00+00:00"),
    ],
)
def test_times_and_zones_are_kept(text, meant):
    assert read_datetimes(column(text), "value") == [datetime.fromisoformat(meant)]


def test_one_telling_date_settles_the_column():
    assert read_dates(column("04/05/2027", "13-05-27"), "value")[0] == date(2027, 5, 4)
    assert read_dates(column("04/05/2027", "4/13/27"), "value")[0] == date(2027, 4, 5)


def test_one_column_can_settle_another():
    table = read_table(b"a,b\n4/5/2027,13/5/2027\n", [Column("a"), Column("b")])
    assert settle_date_order(table, "a", "b") is DateOrder.DAY_FIRST


def test_an_unsettled_column_names_the_option_that_settles_it():
    table = column("1/1/2027", "4/5/2027")
    with pytest.raises(UserError, match=r"t\.csv, row 3: '4/5/2027'.*--date-order"):
        read_dates(table, "value")
    assert read_dates(table, "value", DateOrder.DAY_FIRST)[1] == date(2027, 5, 4)


def test_dates_that_contradict_each_other_or_the_option_are_refused():
    with pytest.raises(UserError, match=r"row 2: .* day first, but '4/13/2027' in row 3"):
        read_dates(column("13/4/2027", "4/13/2027"), "value")
    with pytest.raises(UserError, match="is not a day-first date"):
        read_dates(column("4/13/2027"), "value", DateOrder.DAY_FIRST)


@pytest.mark.parametrize("text", ["April 2024", "Feb 12", "2027-02-30", "2027-01-04 25:00", "soon", "8000"])
def test_what_is_no_whole_date_is_refused(text):
    with pytest.raises(UserError, match=r"row 2: .* is not a date"):
        read_dates(column(text), "value")


@pytest.mark.parametrize(
    "text", ["10250", "10,250", "10.250", "10\u202f250", "10'250", "10250.00", "10.250,0"]
)
def test_a_count_is_read_however_it_is_spelt(text):
    assert read_integers(column(text, "980", "n/a"), "value") == [10250, 980, None]


def test_the_column_settles_the_decimal_mark():
    assert read_numbers(column("1,234", "0,5"), "value") == [1.234, 0.5]
    assert read_numbers(column("1,234", "0.5"), "value") == [1234, 0.5]
    with pytest.raises(UserError, match=r"could be 1234 or 1\.234"):
        read_numbers(column("1,234", "7"), "value")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["1", "lots"], "not a number"),
        (["1", "1.5"], "not a whole"),
        (["1.0", "1,0"], "another decimal mark"),
    ],
)
def test_a_bad_count_is_named(cells, cause):
    with pytest.raises(UserError, match=f"row 3: .*{cause}"):
        read_integers(column(*cells), "value")
