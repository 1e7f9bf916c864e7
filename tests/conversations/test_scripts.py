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
