"""Whatever a patient sends, and however long they wait, the coach keeps its promises."""

import random
from collections import Counter
from datetime import datetime

import pytest

from bot.agent.coach import load_coach
from bot.language.markup import parse_markup
from bot.paths import NLU_DATA
from bot.simulator.clinic import open_clinic
from bot.simulator.session import Session
from bot.simulator.steps import parse_step
from bot.sms.segments import count_segments, to_gsm7
from policies.phases import can_follow

NOISE = ["", " ", "🙂", "/restart", "/timer", "0", "-5", "99999999999", "{goal}", "a" * 1600, "5 " * 700, "?"]
COMMON = ["yes", "no", "ok", "8", "3", "5000", "same", "mon wed fri", "idk", "12000 steps every day", "7am"]
WAITS = ["10m", "3h", "9h", "1d", "3d", "9d"]


@pytest.fixture(scope="module")
def texts():
    lines = [
        line for path in sorted((NLU_DATA / "texts").glob("*.yml")) for line in path.read_text().splitlines()
    ]
    return [parse_markup(line[6:])[0] for line in lines if line.startswith("    - ")]


class WatchedCoach:
    """The real coach, with each turn checked as it happens."""

    def __init__(self):
        self.faults = []
        self.running = (None, 0)

    def respond(self, state, situation, prompt):
        outcome = load_coach().respond(state, situation, prompt)
        self.faults += [(fault, prompt, outcome.reply) for fault in self._faults(state, outcome)]
        return outcome

    def _faults(self, before, outcome):
        after, reply = outcome.state, outcome.reply or ""
        opened_a_week = after.week and (not before.week or after.week.first != before.week.first)
        if not opened_a_week and not can_follow(before.phase, after.phase):
            yield f"moved from {before.phase} to {after.phase}"
        if after.is_agreed and not after.week.recapped:
            yield "agreed with no goal"
        if count_segments(reply) > 3 or to_gsm7(reply) != reply:
            yield "too long, or outside the alphabet"
        if outcome.reply_asks:
            question = after.question
            asked = (
                question.topic,
                question.offer,
                question.doubt,
                after.screening_answers,
                after.week and after.week.first,
            )
            self.running = (
                asked,
                self.running[1] + 1 if asked == self.running[0] and question.times > 1 else 1,
            )
            if self.running[1] > 2:
                yield "asked three times running"


def random_step(chance, texts, now):
    roll = chance.random()
    if roll < 0.22:
        return {"wait": chance.choice(WAITS)}
    if roll < 0.28:
        return {"walked": {now[:10]: chance.choice([0, 150, 3000, 5200, 14_000])}}
    if roll < 0.34:
        return {"staff": chance.choice(["resume", "end_hold"])}
    if roll < 0.4:
        return {"texts": chance.sample(texts, 2)}
    return {"text": chance.choice(chance.choices([texts, COMMON, NOISE], [6, 4, 1])[0])}


@pytest.mark.parametrize("seed", range(12))
def test_the_coach_never_fails_loops_or_leaves_the_phase_table(seed, texts):
    chance, coach = random.Random(seed), WatchedCoach()
    start = {
        "start": f"2027-01-{4 + seed % 7:02} 10:00",
        "timezone": "America/Chicago",
        "steps": [chance.randrange(2000, 7000) for _ in range(seed % 3 * 6)],
        "onboard": seed % 6 == 5,
    }
    unprompted = Counter()
    with open_clinic(coach) as clinic:
        session = Session(clinic)
        output = session.take(parse_step(start))
        for _ in range(70):
            step = random_step(chance, texts, output["now"])
            output = session.take(parse_step(step))
            assert "failure" not in output["alerts"], step
            if "wait" in step:
                unprompted.update(datetime.fromisoformat(sent["at"]).date() for sent in output["sent"])
            elif "text" in step:
                assert len(output["sent"]) <= 1, step
    assert coach.faults == []
    assert max(unprompted.values(), default=0) <= 2
