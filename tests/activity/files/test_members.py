import pytest

from bot.activity.files import members, read_export
from bot.errors import UserError

TABLE = "date,steps\n2026-03-12,8340\n"


def test_a_zip_of_padding_is_refused(steps_in):
    with pytest.raises(UserError, match="limit of 500 times its size"):
        steps_in({"export.xml": "<HealthData>" + " " * 51_000_000})


def test_an_export_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "export.xml").open("wb") as sparse:
        sparse.truncate(members.MAX_EXPORT_BYTES + 1)
    with pytest.raises(UserError, match="limit of 20 GB"):
        read_export([tmp_path / "export.xml"])


def test_a_zip_cut_short_is_named(saved):
    path = saved({"steps.csv": TABLE})
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(UserError, match="damaged or cut short"):
        read_export([path])


def test_a_zipped_table_is_found_among_other_files(steps_in):
    assert steps_in({"sleep.csv": "date,hours\n2026-03-12,7\n", "walks.csv": TABLE}) == {"2026-03-12": 8340}


def test_tables_that_may_be_different_peoples_are_not_merged(steps_in):
    with pytest.raises(UserError, match="different people's"):
        steps_in({"ana.csv": TABLE, "ben.csv": TABLE})
