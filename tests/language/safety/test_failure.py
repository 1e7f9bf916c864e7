import json
import os
import subprocess
import sys

import pytest

from bot.coaching.vocabulary import Flag
from bot.language import encoder
from bot.language.safety import load_triage, triage

REPORT = """
import json, sys
from bot.language.safety import load_triage, triage
flags = [triage(text).flag for text in ("my chest hurts", "i want to die", "5000 steps")]
print(json.dumps({"flags": flags, "is_whole": load_triage(), "modules": list(sys.modules)}))
"""


def report(**settings):
    run = subprocess.run(
        [sys.executable, "-c", REPORT], env=os.environ | settings, capture_output=True, text=True, check=True
    )
    return json.loads(run.stdout)


@pytest.mark.parametrize("setting", ["STRIDECOACH_ENCODER", "STRIDECOACH_URGENCY_ENCODER"])
def test_the_words_answer_when_an_encoder_is_missing(setting, tmp_path):
    found = report(**{setting: str(tmp_path)})
    assert (found["flags"], found["is_whole"]) == (["emergency", "crisis", None], False)


def test_the_words_answer_when_the_head_cannot_be_stored(tmp_path):
    (tmp_path / "file").touch()
    found = report(STRIDECOACH_CACHE=str(tmp_path / "file"))
    assert (found["flags"], found["is_whole"]) == (["emergency", "crisis", None], False)


def test_the_words_answer_when_the_encoder_fails_later_and_the_log_holds_no_text(monkeypatch, caplog):
    def fail():
        raise RuntimeError("could not read: my chest hurts, says Rosa")

    assert load_triage()
    monkeypatch.setattr(encoder, "_load", fail)
    assert triage("my chest hurts, says Rosa").flag is Flag.EMERGENCY
    assert "words alone" in caplog.text
    assert "Rosa" not in caplog.text


def test_triage_needs_neither_rasa_nor_the_reader():
    found = report()
    assert found["is_whole"]
    assert {"rasa", "spacy", "tensorflow", "bot.language.reader"}.isdisjoint(found["modules"])
