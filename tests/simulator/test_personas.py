from dataclasses import replace
from datetime import datetime

import pytest

from bot.coaching.state import Coaching, Question, Topic
from bot.simulator.personas import KINDS, Persona


@pytest.mark.parametrize("topic", Topic)
def test_a_simulated_patient_can_answer_every_question(topic):
    persona = Persona(replace(KINDS[0], answers=1), seed=0)
    assert persona.answer(Coaching(question=Question(topic, datetime(2027, 1, 4))))
