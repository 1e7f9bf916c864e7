"""Simulated patients: how each kind walks, and how they answer the coach."""

import random
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

import yaml

from bot.coaching.goal import WEEKDAYS, Weekday
from bot.coaching.state import Coaching, Reason, Topic


@dataclass(frozen=True)
class Kind:
    name: str
    answers: float = 1.0  # the share of questions that get an answer
    minutes_to_answer: tuple[int, int] = (2, 90)
    ambition: float = 1.08  # their goal, over their usual day
    keeps_same: float = 0.45
    takes_offers: float = 0.8
    confidence: tuple[int, int] = (6, 10)
    effort: float = 0.6  # the chance that they walk more on a goal day
    chattiness: float = 0.15
    typos: float = 0.0  # a word
    falls_ill: float = 0.0  # a day
    wants_reminders: float = 0.5
    has_tracker: bool = True
    is_terse: bool = False


KINDS = (
    Kind("eager", minutes_to_answer=(1, 15), keeps_same=0.2, confidence=(8, 10), effort=0.9, chattiness=0.3),
    Kind("terse", is_terse=True, keeps_same=0.6, chattiness=0, wants_reminders=0.2),
    Kind("over-ambitious", ambition=2.1, keeps_same=0.2, takes_offers=0.5, confidence=(4, 10), effort=0.15),
    Kind("silent", answers=0.15, minutes_to_answer=(60, 900), effort=0.2, chattiness=0),
    Kind("sloppy typist", typos=0.3),
    Kind("unwell", falls_ill=0.05, ambition=1.0, confidence=(4, 9), effort=0.4),
    Kind("no tracker", has_tracker=False),
)

UNWORN_DAYS = 0.08
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Persona:
    """Knows what they are being asked from the coach's state, as a person would from its words."""

    def __init__(self, kind: Kind, seed: int) -> None:
        self.kind = kind
        self.random = random.Random(seed)
        self.usual = self.random.randrange(2500, 9000, 100)
        self.days = sorted(self.random.sample(range(7), self.random.randint(3, 5)))
        self.yesterday = self.usual
        self.means: int | None = None  # the steps that they last said or accepted

    def happens(self, chance: float) -> bool:
        return self.random.random() < chance

    def walk(self, day: date, state: Coaching | None) -> int | None:
        """The day's steps, or None where their tracker did not see them."""
        steps = self.usual * self.random.lognormvariate(0, 0.22)
        goal = state.goal.first if state and state.goal and state.is_agreed else None
        is_goal_day = goal and Weekday.of(day) in (goal.days or [WEEKDAYS[index] for index in self.days])
        if goal and goal.steps and is_goal_day and self.happens(self.kind.effort):
            steps = max(steps, min(goal.steps * self.random.uniform(1, 1.12), self.usual * 1.7))
            self.usual += 25
        self.yesterday = round(steps)
        return self.yesterday if self.kind.has_tracker and not self.happens(UNWORN_DAYS) else None

    def answer(self, state: Coaching) -> str | None:
        if not self.happens(self.kind.answers):
            return None
        match state.topic:
            case Topic.GOAL | Topic.AMOUNT:
                return self._goal(state)
            case Topic.OFFER:
                return self._to_offer(state)
            case Topic.DOUBT:
                doubt = state.question.doubt if state.question else None
                return self.say("yes" if doubt and doubt.first.steps == self.means else "no")
            case Topic.REMINDER:
                return self.say("reminder" if self.happens(self.kind.wants_reminders) else "no")
            case Topic.OWN_IDEA:
                return self.say("plan" if self.happens(0.6) else "unsure")
            case Topic.PROGRESS:
                return self.say("report", self.yesterday)
            case None:
                return self.say("thanks") if self.happens(self.kind.chattiness) else None
        return self.say(_PLAIN_ANSWERS[state.topic])

    def remark(self, state: Coaching) -> str | None:
        """What they text today without being asked, if anything."""
        if not state.is_agreed or state.is_finished:
            return None
        if self.happens(self.kind.falls_ill):
            return self.say("unwell")
        if not self.kind.has_tracker and self.happens(0.3):
            return self.say("report", self.yesterday)
        if self.happens(self.kind.chattiness / 3):
            return self.say(self.random.choice(("aside", "aside", "barrier")))
        return None

    def say(self, what: str, steps: int | None = None) -> str:
        days = [_DAY_NAMES[index][: 3 if self.kind.is_terse else None] for index in self.days]
        wordings = _phrasings()[what]
        wording = wordings[0] if self.kind.is_terse and what != "brief_goal" else self.random.choice(wordings)
        words = wording.format(
            steps=steps, days=" ".join(days), score=self.random.randint(*self.kind.confidence)
        )
        return " ".join(self._mistyped(word) for word in words.split())

    def _goal(self, state: Coaching) -> str:
        if state.last_goal and self.happens(self.kind.keeps_same):
            self.means = state.last_goal.first.steps
            return self.say("same")
        if self.happens(0.1):
            return self.say("unsure")
        self.means = int(round(self.usual * self.kind.ambition, -2))
        return self.say("brief_goal" if self.kind.is_terse else "goal", self.means)

    def _to_offer(self, state: Coaching) -> str:
        offer = state.question.offer if state.question else None
        has_own = state.goal and state.goal.has_amount
        if offer and (not has_own or offer.reason is Reason.DAYS or self.happens(self.kind.takes_offers)):
            self.means = offer.goal.first.steps
            return self.say("yes")
        return self.say("keep")

    def _mistyped(self, word: str) -> str:
        """Swaps or drops a letter."""
        if len(word) < 5 or not word.isalpha() or not self.happens(self.kind.typos):
            return word
        at = self.random.randrange(1, len(word) - 2)
        return word[:at] + self.random.choice((word[at + 1] + word[at], word[at + 1])) + word[at + 2 :]


_PLAIN_ANSWERS = {
    Topic.IDENTITY: "yes",
    Topic.SCREENING: "no",
    Topic.HOURS: "hours",
    Topic.DAYS: "days",
    Topic.CONFIDENCE: "confidence",
    Topic.BARRIER: "barrier",
    Topic.OUR_IDEAS: "yes",
    Topic.REMINDER_TIME: "reminder",
    Topic.CHANGE: "no",
    Topic.DONE_TODAY: "yes",
    Topic.EASE: "no",
    Topic.HEALTH: "better",
}


@cache
def _phrasings() -> dict[str, list[str]]:
    phrasings: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name("phrasings.yml").read_bytes())
    return phrasings
