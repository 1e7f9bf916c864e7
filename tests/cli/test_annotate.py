import json
import os
import subprocess
import sys

import pytest

TRANSCRIPT = """id,speaker,utterance,time
a,Coach,Which goal shall we start with?,2027-01-04 09:00
b,Patient,5k steps mon wed n fri \x1b[H[bold],2027-01-04 09:10
"""


@pytest.fixture
def transcript(tmp_path):
    path = tmp_path / "ann.csv"
    path.write_text(TRANSCRIPT)
    return path


def run(*arguments, **settings):
    command = [sys.executable, "-X", "importtime", "-m", "bot", "annotate", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | settings)


def test_json_is_one_object_a_message_and_needs_neither_rasa_nor_tensorflow(transcript):
    done = run("--json", transcript)
    question, answer = map(json.loads, done.stdout.splitlines())
    assert (question["file"], question["id"], question["goal"]) == (str(transcript), "a", None)
    assert answer["tags"][0] == {"start": 0, "end": 8, "label": "amount", "status": "current"}
    assert (answer["phase"], answer["reply_to"], answer["relation"]) == ("gs.identification", "a", "answer")
    assert answer["says"] == {"steps": 5000, "days": ["mon", "wed", "fri"]}
    assert (answer["goal"]["steps"], answer["goal"]["day_count"], answer["flag"]) == (5000, 3, None)
    # A blocked import is listed too, so a package counts as loaded only if one of its modules is.
    modules = (line.rpartition("|")[2].strip() for line in done.stderr.splitlines())
    imported = {module.partition(".")[0] for module in modules if "." in module}
    assert "onnxruntime" in imported
    assert not imported & {"rasa", "rasa_sdk", "tensorflow"}


def test_the_coloured_transcript_shows_the_goal_and_keeps_texts_as_text(transcript):
    shown = run(transcript, FORCE_COLOR="1", TERM="xterm", NO_COLOR="").stdout
    assert "\x1b[1;33m5k steps" in shown
    assert "Week 1 goal: 5,000 steps a day on Mon, Wed and Fri" in shown
    assert "[H[bold]" in shown
    assert "\x1b[H" not in shown


def test_a_bad_file_is_named_before_anything_is_printed(transcript, tmp_path):
    done = run("--json", transcript, tmp_path / "absent.csv")
    assert (done.returncode, done.stdout) == (1, "")
    assert "absent.csv: cannot be read" in done.stderr
