from pathlib import Path

import pytest

from bot.simulator.clinic import open_clinic
from bot.simulator.script import read_script, run_script
from bot.simulator.session import Session

SCRIPTS = sorted(Path(__file__).parent.glob("*.yml"))


@pytest.fixture(scope="module")
def clinic(coach):
    with open_clinic(coach) as clinic:
        yield clinic


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_the_conversation_goes_as_scripted(clinic, script):
    if fault := run_script(Session(clinic), read_script(script)):
        pytest.fail(fault, pytrace=False)


def test_a_late_yes_finds_its_offer_however_a_clinic_words_it(clinic, tmp_path, monkeypatch):
    monkeypatch.setenv("STRIDECOACH_HOME", str(tmp_path))
    (tmp_path / "wording.yml").write_text('utter_ask_make_up_day: "Is a make-up day good for you {day}?"')
    script = read_script(Path(__file__).with_name("goal_late_yes.yml"))
    assert not run_script(Session(clinic), script)
    assert "good for you" in clinic.sent[-1].text
