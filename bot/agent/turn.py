"""One turn as Rasa carries it, in a single slot, from action to action."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any

from bot.agent.exchange import Texts
from bot.coaching.effects import Effect
from bot.coaching.goal import Goal
from bot.coaching.realism import Means
from bot.coaching.situation import Situation
from bot.coaching.state import Coaching, Cue, Mark, Offer, Question, Topic
from bot.coaching.vocabulary import Barrier, Flag, Intent
from bot.language.conversation.live import Heard
from bot.language.reading import Reading

TURN_SLOT = "turn"
PHASE_SLOT = "phase"
FORM = "smart_form"
FORM_TOPICS = {
    Topic.GOAL: "amount",
    Topic.AMOUNT: "amount",
    Topic.DAYS: "days",
    Topic.CONFIDENCE: "confidence",
}

GOAL_TOPICS = (*FORM_TOPICS, Topic.CHANGE, Topic.OFFER, Topic.DOUBT, Topic.EASE)
GOAL_INTENTS = frozenset(
    {Intent.STATE_GOAL, Intent.SAME_GOAL, Intent.CHANGE_GOAL, Intent.WANT_MORE, Intent.WANT_LESS}
)

SURE_ENOUGH = 0.5
NO_TEXTS = Texts(())


@dataclass(frozen=True, repr=False)
class Private:
    """Rasa copies and logs whatever it holds. These values never change, and must never be logged."""

    def __deepcopy__(self, memo: object) -> Private:
        return self


@dataclass(frozen=True, repr=False)
class Line(Private):
    response: str
    values: dict[str, object]
    variant: int
    is_optional: bool  # left out when the reply would be too long


@dataclass(frozen=True, repr=False)
class Hearing(Private):
    texts: tuple[Heard, ...]


@dataclass(frozen=True, repr=False)
class Turn(Private):
    state: Coaching
    situation: Situation
    cue: Cue | None = None
    texts: Texts = NO_TEXTS
    heard: tuple[Heard, ...] = ()
    answering: Question | None = None  # the question that was open when the turn began
    lapsed: Offer | None = None  # one that we had stopped waiting on when the texts came
    lines: tuple[Line, ...] = ()
    effects: tuple[Effect, ...] = ()
    is_understood: bool = False  # some action has made sense of the texts
    has_asked: bool = False
    is_over: bool = False

    @property
    def today(self) -> date:
        return self.situation.today

    @property
    def goal(self) -> Goal | None:
        return self.state.goal

    @property
    def has_amount(self) -> bool:
        """Whether the patient has said or accepted an amount for this week."""
        return bool(self.goal and self.goal.has_amount)

    @property
    def open_offer(self) -> Offer | None:
        question = self.state.question
        return question.offer if question and question.topic is Topic.OFFER else None

    @property
    def has_lost_heart(self) -> bool:
        return self.latest("barrier") in (Barrier.DISLIKE, Barrier.DISCOURAGED)

    @property
    def is_choosing_another_way(self) -> bool:
        """Whether the texts answer our offer of another activity or a smaller goal."""
        return self.answers(Topic.GOAL, Topic.CHANGE) and bool(self.answering and self.answering.barrier)

    @property
    def readings(self) -> list[Reading]:
        return [text.reading for text in self.heard]

    @property
    def words(self) -> str:
        return " ".join(message.text for message in self.texts.new)

    @property
    def word_set(self) -> set[str]:
        return set(re.findall(r"[a-z]+", self.words.casefold()))

    @cached_property
    def intents(self) -> frozenset[Intent]:
        return frozenset(intent for reading in self.readings for intent in reading.intents)

    @property
    def is_clear(self) -> bool:
        """Whether the reader is sure enough of what the last text does for us to act on that alone."""
        return bool(self.heard) and self.readings[-1].certainty >= SURE_ENOUGH

    @property
    def may_push(self) -> bool:
        return self.situation.may_push and not self.texts.flags & {Flag.DISTRESS, Flag.QUIT}

    @property
    def means(self) -> Means:
        situation, programme = self.situation, self.situation.programme
        return Means(
            situation.record,
            programme.max_rise,
            programme.starter_steps,
            situation.ceiling,
            self.state.stated_usual,
            self.may_push,
        )

    def says(self, *intents: Intent) -> bool:
        return not self.intents.isdisjoint(intents)

    def mainly_says(self, *intents: Intent) -> bool:
        return any(reading.intents[0] in intents for reading in self.readings if reading.intents)

    def has_said(self, response: str) -> bool:
        return any(line.response == response for line in self.lines)

    def is_open(self, *topics: Topic) -> bool:
        return self.state.topic in topics

    def answers(self, *topics: Topic) -> bool:
        """Whether the patient has texted while one of these questions stands."""
        return bool(self.heard) and self.is_open(*topics) and self.state.question is self.answering

    def latest(self, name: str) -> Any:
        """The last value that any of the texts gave for this field of a reading."""
        return next((value for r in reversed(self.readings) if (value := getattr(r, name)) is not None), None)

    def say(self, response: str, /, *, is_optional: bool = False, **values: object) -> Turn:
        if self.has_said(response):
            return self
        variant = self.state.times_said.get(response, 0)
        line = Line(response, values, variant, is_optional)
        said = self.with_state(times_said={**self.state.times_said, response: variant + 1})
        return replace(said, lines=(*self.lines, line), is_understood=True)

    def cause(self, *effects: Effect) -> Turn:
        return replace(self, effects=(*self.effects, *effects))

    def at(self, state: Coaching) -> Turn:
        return replace(self, state=state)

    def with_state(self, **changes: Any) -> Turn:
        return self.at(replace(self.state, **changes))

    def with_week(self, **changes: Any) -> Turn:
        return self.at(self.state.with_week(**changes))

    def mark(self, *marks: Mark) -> Turn:
        return self.with_week(marks=self.state.week.marks | set(marks)) if self.state.week else self

    def understood(self) -> Turn:
        return replace(self, is_understood=True)

    def close_question(self) -> Turn:
        return self.with_state(question=None).understood()

    def end(self) -> Turn:
        return replace(self, is_over=True)
