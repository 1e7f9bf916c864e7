"""What the benchmarks' patients text. No text comes twice, so no cache can answer for one."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass

USUAL_STEPS = 5000
_AMOUNTS = range(USUAL_STEPS - 200, USUAL_STEPS + 500, 10)  # near enough that the coach accepts each
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_OPENINGS = ("", "ok ", "okay, ", "well ", "hmm ", "so ", "um, ", "alright ", "I think ", "let's see, ")
_ENDINGS = ("", ".", "!", " :)", "..", " I think", " I guess", " for me", " then")
PHRASINGS = {
    "state_goal": (
        "I want to walk {} steps a day",
        "my goal is {} steps",
        "I will do {} steps a day",
        "{} steps a day",
        "I'd like to aim for {} steps",
        "let's go with {} steps",
    ),
    "give_days": ("{}", "on {}", "I can do {}", "let's do {}", "I'll walk {}"),
    "give_confidence": ("{}", "{} out of 10", "about {}", "I'd say {}", "a solid {}", "probably {}"),
}
_CHANGES = ("make it {}", "change my goal to {}", "let's change it to {}", "I want to do {} instead")
_MARKED = re.compile(r"\[(.+?)\]\(\w+\)")


@dataclass(frozen=True)
class Script:
    texts: tuple[str, ...]
    steps: int  # the goal that the last reply must state


class Writer:
    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed)
        self._written: set[str] = set()

    def goal_setting(self, changes: int = 0) -> Script:
        """An amount, the days and a confidence score, then any changes to the goal."""
        steps, *later = self._amounts(1 + changes)
        texts = [self.marked(intent, steps) for intent in PHRASINGS]
        texts += [self.whole_goal(amount) for amount in later]
        return Script(tuple(map(_plain, texts)), [steps, *later][-1])

    def whole_goal(self, steps: int = USUAL_STEPS + 5) -> str:
        return _plain(self._new(_CHANGES, f"{steps} steps on {self._days()}"))

    def marked(self, intent: str, steps: int | None = None) -> str:
        """With its values marked as Rasa's training data has them."""
        values = {
            "state_goal": f"[{steps or self._random.choice(_AMOUNTS)}](amount)",
            "give_days": self._days(),
            "give_confidence": f"[{self._random.randint(8, 10)}](score)",
        }
        return self._new(PHRASINGS[intent], values[intent])

    def _amounts(self, count: int) -> list[int]:
        """Each differs from the one before, so that each is a change."""
        amounts = self._random.sample(_AMOUNTS, len(_AMOUNTS))
        return [amounts[number % len(amounts)] for number in range(count)]

    def _days(self) -> str:
        chosen = sorted(self._random.sample(_DAYS, self._random.randint(3, 4)), key=_DAYS.index)
        *first, last = (f"[{day}](day)" for day in chosen)
        return f"{', '.join(first)} and {last}"

    def _new(self, phrasings: Sequence[str], value: str) -> str:
        pick = self._random.choice
        for _ in range(1000):
            text = pick(_OPENINGS) + pick(phrasings).format(value) + pick(_ENDINGS)
            if text not in self._written:
                self._written.add(text)
                return text
        raise RuntimeError("The phrasings are used up.")


def _plain(text: str) -> str:
    return _MARKED.sub(r"\1", text)
