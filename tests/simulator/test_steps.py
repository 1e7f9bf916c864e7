import io
import json
from datetime import date

import pytest
from rich.console import Console

from bot.errors import UserError
from bot.simulator.chat import Terminal, answer_lines
from bot.simulator.clinic import open_clinic
from bot.simulator.script import read_script, run_script
from bot.simulator.session import Session

START = '{"start": "2027-01-04 23:30", "timezone": "America/Chicago", "steps": [4200, null, 5100]}'


@pytest.fixture(scope="module")
def simulated(coach):
    with open_clinic(coach) as clinic:
        yield clinic


@pytest.fixture
def chat(simulated):
    return lambda *lines: list(map(json.loads, answer_lines(Session(simulated), map(str.encode, lines))))


@pytest.fixture
def run(simulated, tmp_path):
    def run(steps):
        (tmp_path / "script.yml").write_text(f"- {START}\n{steps}")
        return run_script(Session(simulated), read_script(tmp_path / "script.yml"))

    return run


def test_a_start_opens_the_week_at_any_hour_and_forgets_the_last_patient(chat):
    first, _, _, again = chat(START, '{"text": "5k steps"}', "", '{"text": "STOP"}', START)
    assert (first["now"], first["asks"], len(first["sent"])) == ("2027-01-04 23:30", "goal", 1)
    assert again == first


def test_after_a_start_at_night_the_usual_hours_hold(chat):
    _, waited = chat(START, '{"wait": "6d"}')
    assert waited["sent"] and all("09:00" <= sent["at"][-5:] < "20:00" for sent in waited["sent"])


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("5k steps", "not JSON"),
        ("[]", "must have one of"),
        ('{"txt": "hi"}', "must have one of"),
        ('{"text": "hi", "wait": "1h"}', "unknown field `wait`"),
        ('{"wait": "-3h"}', "like 30m"),
        ('{"wait": "999999d"}', "up to 1000d"),
        ('{"walked": {"Monday": 5}}', "date"),
        ('{"start": "Monday"}', "local time"),
        ('{"start": "2027-01-04 10:00", "timezone": "Mars"}', "time zone"),
        ('{"start": "2027-01-04 10:00", "last_goal": {"days": ["someday"]}}', "someday"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(chat, line, complaint):
    with pytest.raises(UserError, match=f"Line 2.*{complaint}"):
        chat(START, line)


def test_a_step_before_any_start_is_refused(chat):
    with pytest.raises(UserError, match="must be a start"):
        chat('{"text": "hi"}')


def test_a_script_takes_texts_as_they_are_typed(run):
    steps = "- text: 5000\n- text: mon wed\n- text: 8\n- text: no\n"
    assert run(steps + "- expect: {agreed: true, goal: {steps: 5000, miles: null, parts: null}}") is None


@pytest.mark.parametrize(
    ("check", "fault"),
    [
        ("expect: {goal: {steps: 4000}}", "goal.steps is 5000, not 4000"),
        ("expect: {goal: {days: [mon]}}", "goal.days is"),
        ("expect: {goal: null}", "goal is"),
        ("expect: {says: banana}", 'does not say "banana"'),
        ("says: [Mon, banana]", 'does not say "banana"'),
        ("never_says: 5,000", 'says "5,000"'),
    ],
)
def test_a_failed_expectation_names_its_line(run, check, fault):
    report = run(f"- text: 5000 steps mon wed\n- {check}")
    assert "line 3" in report and fault in report


@pytest.mark.parametrize("step", ["- expect: {agred: true}", "- expect:", "- hello", "- text: [", "- {}"])
def test_a_script_that_could_check_nothing_is_refused(run, step):
    with pytest.raises(UserError, match=r"script\.yml"):
        run(step)


def test_the_terminal_moves_the_clock_and_fills_the_tracker(simulated, monkeypatch):
    typed = "5000 steps mon wed fri\n8\nno\n/walked 6,100\n/goal\n/wait soon\n/wait 7d\n/next\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    console = Console(file=io.StringIO(), width=400)
    Terminal(Session(simulated), console).run(date(2027, 1, 6))
    shown = console.file.getvalue()
    assert "steps 5000" in shown and "wait must be like" in shown and "week 2" in shown.lower()
    assert "sync" not in shown
