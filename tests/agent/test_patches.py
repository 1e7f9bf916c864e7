import hashlib
import inspect
import subprocess
import sys
from datetime import datetime

import pytest

from bot.agent.coach import load_coach
from bot.coaching import weeks
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Cue
from bot.paths import PROJECT

MONDAY = Situation(datetime(2027, 1, 4, 10))


def test_the_parts_of_rasa_that_we_replace_are_the_ones_we_read():
    from rasa.core.actions import action
    from rasa.core.policies.ensemble import DefaultPolicyPredictionEnsemble
    from rasa.core.policies.rule_policy import RulePolicy
    from rasa.core.processor import MessageProcessor
    from rasa.engine.runner.dask import DaskGraphRunner
    from rasa.engine.storage.storage import ModelMetadata
    from rasa.shared.core.events import Event

    replaced = (action.RemoteAction, action.default_actions, MessageProcessor, DaskGraphRunner)
    replaced += (DefaultPolicyPredictionEnsemble, RulePolicy, ModelMetadata, Event)
    source = "".join(inspect.getsource(inspect.unwrap(part)) for part in replaced)
    assert hashlib.sha256(source.encode()).hexdigest()[:12] == "a970e3487404"


def test_an_action_that_raises_fails_the_turn_and_not_the_next(monkeypatch):
    coach = load_coach()
    with monkeypatch.context() as broken:
        broken.setattr(weeks, "opened", lambda *given: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            coach.respond(Coaching(), MONDAY, Cue.BEGIN)
    assert coach.respond(Coaching(), MONDAY, Cue.BEGIN).state.asks == "goal"


def test_the_rules_are_consulted_only_when_the_table_leaves_the_step_to_them(monkeypatch):
    from rasa.core.policies.rule_policy import RulePolicy

    coach, after, predict = load_coach(), [], RulePolicy._predict

    def watched(policy, tracker, domain):
        after.append(tracker.latest_action_name)
        return predict(policy, tracker, domain)

    monkeypatch.setattr(RulePolicy, "_predict", watched)
    coach.respond(Coaching(), MONDAY, Cue.BEGIN)
    assert after == ["smart_form"]


def test_a_turn_needs_no_tensorflow_and_what_was_postponed_still_works():
    program = """
import sys, datetime
from bot.agent.coach import Coaching, Cue, Situation, load_coach
assert load_coach().respond(Coaching(), Situation(datetime.datetime(2027, 1, 4, 10)), Cue.BEGIN).reply
assert "tensorflow" not in sys.modules
from rasa.utils.tensorflow.model_data import train_test_split
assert train_test_split([1, 2], test_size=1, shuffle=False) == [[1], [2]]
"""
    load_coach()  # trains the models, if need be
    subprocess.run([sys.executable, "-c", program], cwd=PROJECT, check=True)
