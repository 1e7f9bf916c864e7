import csv
from dataclasses import replace
from datetime import date

import pytest
from sqlalchemy import select

from bot.errors import UserError
from bot.research.export.writing import export
from bot.research.labels import Kind
from bot.research.transcripts import upload
from bot.store import tables

PERSONAL = "Its Ana Diaz, chart C-4471. Call Bernadette on 312-555-0177 or b@example.org, did 3000 steps"


def exported(clinic, folder, **options):
    export(clinic.service, folder, **options)
    return {
        file.stem: list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines(keepends=True)))
        for file in folder.iterdir()
    }


def test_no_file_names_anyone_by_default(clinic, ana, people, text, tmp_path):
    ana.text(PERSONAL)
    said = text(0, "Cora here, is that Bernadette?")
    said = replace(said, message=replace(said.message, id="3125550177-1"))
    upload(clinic.service, people["cora"], "Bernadette.csv", [said])
    files = exported(clinic, tmp_path / "out")
    assert set(files) == {"messages", "labels", "goals", "steps"}
    assert {row["conversation"] for row in files["messages"]} == {f"patient {ana.id}", "transcript 1"}
    for secret in ("Ana", "Diaz", "Cora", "Bernadette", "4471", "555", "example.org"):
        assert secret not in str(files)
    tags = [row for row in files["labels"] if row["words"] == "3000 steps"]
    words = next(row["utterance"] for row in files["messages"] if "[phone]" in row["utterance"])
    assert [words[int(tag["start"]) : int(tag["end"])] for tag in tags] == ["3000 steps"]


def test_goals_steps_and_each_persons_labels_are_exported(clinic, ana, people, tmp_path):
    clinic.sync(ana.id, {date(2027, 1, 1): 4200, date(2027, 1, 3): 0})
    message_id = ana.text("=ok thanks")
    ana.correct(people["cora"], message_id, activation=1)
    ana.correct(people["dev"], message_id, activation=-1)
    files = exported(clinic, tmp_path / "out")
    (goal,) = files["goals"]
    assert (goal["steps"], goal["days"], goal["confidence"]) == ("5000", "mon wed fri", "9")
    assert [(row["date"], row["steps"]) for row in files["steps"]] == [
        ("2027-01-01", "4200"),
        ("2027-01-03", "0"),
    ]
    number = next(row["id"] for row in files["messages"] if row["utterance"] == "'=ok thanks")
    levels = {
        r["labelled_by"]: r["value"]
        for r in files["labels"]
        if (r["id"], r["label"]) == (number, Kind.ACTIVATION)
    }
    assert levels == {"model": "0", f"staff {people['cora']}": "1", f"staff {people['dev']}": "-1"}


def test_an_identified_export_keeps_all_but_link_secrets_and_is_audited(clinic, ana, tmp_path):
    ana.text(PERSONAL)
    ana.text("is https://coach.example/link/s3cret-Key from you")
    files = exported(clinic, tmp_path / "out", is_identified=True)
    assert "s3cret" not in str(files)
    assert PERSONAL in [row["utterance"] for row in files["messages"]]
    assert files["patients"][0]["name"] == "Ana Diaz"
    assert (tmp_path / "out").stat().st_mode & 0o077 == 0
    with clinic.service.reading() as tx:
        assert tx.conn.scalar(select(tables.audit_log.c.detail).filter_by(action="exported")) == "identified"


def test_an_export_overwrites_nothing(clinic, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/messages.csv").write_text("mine")
    with pytest.raises(UserError, match="not empty"):
        export(clinic.service, tmp_path / "out")
    assert (tmp_path / "out/messages.csv").read_text() == "mine"
