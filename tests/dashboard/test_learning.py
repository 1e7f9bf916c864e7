import json
import subprocess
import sys

from bot.research.labels import Kind
from bot.research.learning import learn
from bot.research.lessons import SET_ASIDE_EVERY
from bot.store.tables import activations

# This clinic's patients have their own way to say that they stayed in.
OPENINGS = (
    ("its", "just", "had", "was", "only"),
    ("another", "yep", "having", "sure is", "well its"),
    ("today is", "guess its", "looks like", "call it", "it was"),
    ("monday was", "friday was", "hi its", "kind of", "more of"),
)


def test_one_click_corrections_change_how_the_next_process_reads_new_texts(
    office, settings, monkeypatch, tmp_path
):
    if settings.database_url:
        monkeypatch.setenv("STRIDECOACH_DATABASE_URL", settings.database_url)
    assert len(OPENINGS) == SET_ASIDE_EVERY
    for openings in OPENINGS:
        ids = office.rated(*(f"{opening} a porch day" for opening in openings))
        coach = office.logged_in(office.owner.id)
        for message_id in ids:
            coach.post(f"/messages/{message_id}/correct", activation=-1)
        office.clock.move(days=7)
    assert sum(row.model_level == -1 for row in office.rows(activations)) < 5

    reports = []
    assert learn(None, reports.append)
    ((kind, set_aside, before, after),) = reports[0].rows
    assert (kind, set_aside, after) == (Kind.ACTIVATION, 5, 5)
    assert before < after

    transcript = tmp_path / "new.csv"
    texts = ("turned into a porch day", "ok thank you", "walked 3 miles today")
    transcript.write_text(
        "speaker,time,utterance\n" + "".join(f"patient,2027-03-15 09:00,{t}\n" for t in texts)
    )
    command = [sys.executable, "-m", "bot", "annotate", "--json", transcript]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert [json.loads(line)["activation"] for line in printed.splitlines()] == [-1, 0, 1]
