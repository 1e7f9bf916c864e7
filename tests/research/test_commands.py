import json
import shutil

from bot.language.dialogues import dialogue_files

FIRST, SECOND, *_ = dialogue_files()


def tables(result):
    assert result.returncode == 0, result.stderr
    return {table["table"]: table for table in map(json.loads, result.stdout.splitlines())}


def test_agreement_pairs_conversations_by_their_messages_whatever_the_files_are_called(stridecoach, tmp_path):
    for person in ("ana", "ben"):
        (tmp_path / person).mkdir()
    shutil.copy(FIRST, tmp_path / "ana/a.csv")
    shutil.copy(SECOND, tmp_path / "ana/b.csv")
    theirs = FIRST.read_text(encoding="utf-8")
    (tmp_path / "ben/b.csv").write_text(
        theirs.replace("|gi.follow_up|", "|gi.refining|", 3), encoding="utf-8"
    )
    found = tables(stridecoach("research", "agreement", "--json", tmp_path / "ana", tmp_path / "ben"))
    phase, count = found["message-agreement"]["rows"][0], len(theirs.splitlines()) - 1
    assert (phase["messages"], phase["agreement"]) == (count, (count - 3) / count)
    assert found["link-agreement"]["rows"][0]["agreement"] == 1


def test_agreement_says_what_is_missing(stridecoach):
    for arguments, cause in [
        ([FIRST], "two people's labels"),
        ([FIRST, FIRST], "a second person's labels"),
        ([FIRST, SECOND], "no conversation in common"),
        ([], "So far: no one"),
    ]:
        result = stridecoach("research", "agreement", *arguments)
        assert (result.returncode, result.stdout) == (1, "")
        assert cause in result.stderr


def test_describe_writes_each_table_and_its_plot(stridecoach, tmp_path):
    found = tables(stridecoach("research", "describe", "--json", "--out", tmp_path / "out", FIRST, SECOND))
    assert len(found) == 4
    for name, table in found.items():
        assert len((tmp_path / f"out/{name}.csv").read_text().splitlines()) == len(table["rows"]) + 1
        assert (tmp_path / f"out/{name}.png").read_bytes().startswith(b"\x89PNG")


def test_describing_an_empty_clinic_prints_no_number(stridecoach):
    result = stridecoach("research", "describe")
    assert (result.returncode, result.stdout) == (1, "")
    assert "too few labels" in result.stderr
