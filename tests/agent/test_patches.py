import hashlib
import inspect
from datetime import datetime

import pytest

from bot.agent.coach import load_coach
from bot.coaching import weeks
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Cue

MONDAY = Situation(datetime(2027, 1, 4, 10))


def test_the_parts_of_rasa_that_we_replace_are_the_ones_we_read():
    from rasa.core.actions import action
    from rasa.core.processor import MessageProcessor
    from rasa.engine.runner.dask import DaskGraphRunner

    replaced = (action.RemoteAction, action.default_actions, MessageProcessor, DaskGraphRunner)
    source = "".join(inspect.getsource(inspect.unwrap(part)) for part in replaced)
    assert hashlib.sha256(source.encode()).hexdigest()[:12] == "8fdec2208280"


def test_an_action_that_raises_fails_the_turn_and_not_the_next(monkeypatch):
    coach = load_coach()
    with monkeypatch.context() as broken:
        broken.setattr(weeks, "opened", lambda *given: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            coach.respond(Coaching(), MONDAY, Cue.BEGIN)
    assert coach.respond(Coaching(), MONDAY, Cue.BEGIN).state.asks == "goal"
