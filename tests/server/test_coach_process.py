import os
import signal
import subprocess
import sys
from datetime import datetime

import pytest

from bot.agent.exchange import Texts
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Cue
from bot.coaching.vocabulary import Speaker
from bot.language.reading import Message
from bot.paths import PROJECT
from bot.server import coach_process
from bot.server.coach_process import CoachProcess

MONDAY = Situation(datetime(2027, 1, 4, 10))
GOAL = Texts((Message("1", Speaker.PATIENT, "5k steps mon wed n fri", MONDAY.now),))


@pytest.fixture(scope="module")
def apart(coach):
    apart = CoachProcess().loaded()
    yield apart
    apart.process.kill()


def test_it_decides_as_the_coach_in_this_process_does(apart, coach):
    opened = apart.respond(Coaching(), MONDAY, Cue.BEGIN)
    assert opened == coach.respond(Coaching(), MONDAY, Cue.BEGIN)
    answered = apart.respond(opened.state, MONDAY, GOAL)
    assert answered == coach.respond(opened.state, MONDAY, GOAL)
    assert answered.state.goal.first.steps == 5000


def test_several_turns_come_back_in_their_order(apart, coach):
    tasks = [(Coaching(), MONDAY, Cue.BEGIN), (Coaching(), MONDAY, GOAL)]
    assert apart.respond_to_each(tasks) == [coach.respond(*task) for task in tasks]


def test_a_failed_turn_raises_here_and_the_next_is_answered(apart):
    before = apart.process.pid
    with pytest.raises(RuntimeError):
        apart.respond(Coaching(week="damaged"), MONDAY, GOAL)
    assert apart.respond(Coaching(), MONDAY, GOAL).reply
    assert apart.process.pid == before


def test_a_signal_to_stop_leaves_it_to_finish_the_parents_turn(apart):
    before = apart.process.pid
    os.kill(before, signal.SIGTERM)
    assert apart.respond(Coaching(), MONDAY, GOAL).reply
    assert apart.process.pid == before


@pytest.mark.parametrize("harm", [signal.SIGKILL, signal.SIGSTOP])
def test_a_killed_or_hung_child_is_replaced_and_no_turn_fails(apart, harm, monkeypatch):
    monkeypatch.setattr(coach_process, "HUNG_AFTER_SECONDS", 3)
    os.kill(apart.process.pid, harm)
    assert apart.respond(Coaching(), MONDAY, GOAL).reply


def test_the_child_ends_with_a_killed_parent_even_while_loading(coach):
    program = """
import os
from bot.server.coach_process import CoachProcess
coach = CoachProcess()
os.kill(os.getpid(), 9)
"""
    # The child shares the parent's output, so `run` returns only when both have ended.
    ended = subprocess.run([sys.executable, "-c", program], cwd=PROJECT, capture_output=True, timeout=60)
    assert ended.returncode == -signal.SIGKILL
    assert not ended.stderr
