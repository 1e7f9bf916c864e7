"""A transcript's week as far as it has got: its goal, and who has said what of it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from bot.coaching.goal import Goal, Part, Unit, Weekday
from bot.coaching.revision import Revision, carried_over, revise
from bot.coaching.vocabulary import Asked, Phase
from bot.language.conversation.relation import Relation
from bot.language.reading import Message, Reading


@dataclass(frozen=True)
class Move:
    """A message as the goal tracker needs it."""

    message: Message
    reading: Reading  # only what it adds to earlier texts
    asked: Asked | None
    week: int
    phase: Phase
    reply_to: str | None
    relation: Relation


@dataclass(frozen=True)
class Week:
    number: int
    last: Goal | None = None
    stated: Goal | None = None  # None until anything is said of this week's goal
    has_own_amount: bool = False  # these two are of this week, not only by carrying over
    has_named_days: bool = False
    make_up_days: tuple[Weekday, ...] = ()  # for this week only
    coach_texts: tuple[Move, ...] = ()  # the latest few, but for offers already taken or refused
    patient_text: Message | None = None  # the latest
    for_next_week: Revision = field(default_factory=Revision)

    @property
    def goal(self) -> Goal | None:
        return self.stated or (carried_over(self.last) if self.last else None)

    @property
    def first(self) -> Part:
        return self.goal.first if self.goal else Part()

    @property
    def amounts(self) -> set[tuple[Unit, float]]:
        return amounts_in(self.goal.parts if self.goal else ())

    def following(self, number: int) -> Week:
        last = revise(self.goal, Revision(drop_days=self.make_up_days))
        return Week(number, last, revise(None, self.for_next_week, last))

    def revised(self, revision: Revision) -> Week:
        return replace(
            self,
            stated=revise(self.stated, revision, self.last),
            has_own_amount=self.has_own_amount or revision.states_amount or revision.same,
            has_named_days=self.has_named_days or any(part.days for part in revision.parts),
        )

    def changed(self, revision: Revision) -> Week:
        """As `revised`, but a confidence does not outlive the amount that it was given for."""
        week = self.revised(revision)
        if week.stated and revision.confidence is None and self.amounts - week.amounts:
            return replace(week, stated=replace(week.stated, confidence=None))
        return week

    def with_first(self, part: Part) -> Week:
        return replace(self, stated=self.goal.with_first(part)) if self.goal else self


def amounts_in(parts: Iterable[Part]) -> set[tuple[Unit, float]]:
    return {amount for part in parts for amount in part.amounts.items()}


def without_days(revision: Revision) -> Revision:
    parts = revision.parts if len(revision.parts) > 1 else [part.on(()) for part in revision.parts]
    kept = tuple(part for part in parts if part != Part())
    return replace(revision, parts=kept, add_days=(), drop_days=(), other_days=False)
