"""Where the coaching of one patient stands: all that is kept from one turn to the next.

This is stored, so a field that is added needs a default, and any other change needs a new
`FORMAT_VERSION` with a migration.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Any

from bot.coaching.goal import Goal, Part
from bot.coaching.vocabulary import Asked, Barrier, Phase, Word

FORMAT_VERSION = 1


class Topic(Word):
    """The questions that the coach can have open."""

    IDENTITY = "identity"
    SCREENING = "screening"
    HOURS = "hours"
    GOAL = "goal"
    AMOUNT = "amount"
    DAYS = "days"
    CONFIDENCE = "confidence"
    CHANGE = "change"
    OFFER = "offer"
    DOUBT = "doubt"
    BARRIER = "barrier"
    OWN_IDEA = "own_idea"
    OUR_IDEAS = "our_ideas"
    REMINDER = "reminder"
    REMINDER_TIME = "reminder_time"
    PROGRESS = "progress"
    DONE_TODAY = "done_today"
    EASE = "ease"
    HEALTH = "health"

    @property
    def asked(self) -> Asked:
        return _ASKED.get(self, Asked.CONFIRM)


_ASKED = {
    Topic.HOURS: Asked.TIME,
    Topic.GOAL: Asked.GOAL,
    Topic.CHANGE: Asked.GOAL,
    Topic.AMOUNT: Asked.AMOUNT,
    Topic.DAYS: Asked.DAYS,
    Topic.CONFIDENCE: Asked.CONFIDENCE,
    Topic.BARRIER: Asked.BARRIER,
    Topic.OWN_IDEA: Asked.SOLUTION,
    Topic.OUR_IDEAS: Asked.SOLUTION,
    Topic.REMINDER: Asked.REMINDER,
    Topic.REMINDER_TIME: Asked.TIME,
    Topic.PROGRESS: Asked.PROGRESS,
    Topic.HEALTH: Asked.OTHER,
}


class Cue(Word):
    """Why the coach wakes without a text from the patient."""

    BEGIN = "begin"
    OPEN_WEEK = "open_week"
    CARRY_ON = "carry_on"  # after a pause, a takeover or a suspended goal
    NUDGE = "nudge"
    SETTLE = "settle"  # stop waiting for an answer
    FOLLOW_UP = "follow_up"  # goal setting is over; sends nothing
    REMINDER = "reminder"
    CHECK_IN = "check_in"
    LOOK = "look"  # the daily look at progress, which mostly sends nothing
    ASK_AFTER = "ask_after"

    @property
    def quotes_progress(self) -> bool:
        return self in (Cue.OPEN_WEEK, Cue.REMINDER, Cue.CHECK_IN, Cue.LOOK)

    @property
    def always_sends(self) -> bool:
        """Whether a coach should see it among a patient's upcoming texts."""
        return self not in (Cue.SETTLE, Cue.FOLLOW_UP, Cue.LOOK)


class Reason(Word):
    """Why the coach offered a goal."""

    TOO_HARD = "too_hard"
    BETTER_DAYS = "better_days"
    OVER_CEILING = "over_ceiling"
    TOO_EASY = "too_easy"
    FROM_RECORD = "from_record"
    STARTER = "starter"
    AS_LAST_WEEK = "as_last_week"
    DAYS = "days"
    STEP_UP = "step_up"
    STEP_DOWN = "step_down"
    MAKE_UP_DAY = "make_up_day"


@dataclass(frozen=True)
class Offer:
    goal: Goal
    reason: Reason
    usual: int | None = None  # the patient's usual daily steps, on which it was based
    chance: float | None = None  # of meeting it with no change in behaviour
    make_up_day: date | None = None


@dataclass(frozen=True)
class Question:
    topic: Topic
    asked_at: datetime
    times: int = 1  # sent running
    offer: Offer | None = None
    doubt: Goal | None = None  # a reading that we are checking
    barrier: Barrier | None = None
    again_at: datetime | None = None  # the patient said that they would answer later
    is_passed_on: bool = False  # to a person, so we ask it no more


@dataclass(frozen=True)
class Week:
    number: int
    first: date
    last: date
    goal: Goal | None = None  # what the patient has said or accepted so far
    recapped: tuple[Part, ...] | None = None  # the plan as it stood at the last recap
    agreed_at: datetime | None = None
    is_carried_over: bool = False
    is_closed: bool = False
    judged: tuple[Part, ...] | None = None  # the plan last held against the patient's steps
    unanswered_offer: Offer | None = None  # kept once its question is dropped, until the patient texts
    marks: frozenset[Mark] = frozenset()
    claimed: frozenset[date] = frozenset()  # days that the patient says they met, with no figure
    excused: frozenset[date] = frozenset()
    make_up_days: frozenset[date] = frozenset()

    @property
    def is_agreed(self) -> bool:
        return self.agreed_at is not None

    def parts_on(self, day: date) -> tuple[Part, ...]:
        """The parts of the goal that the patient may be doing that day."""
        parts = self.goal.parts if self.goal else ()
        return tuple(part for part in parts if part.may_fall_on(day)) or parts[: day in self.make_up_days]

    @property
    def dates(self) -> list[date]:
        return [self.first + timedelta(days) for days in range((self.last - self.first).days + 1)]


class Mark(Word):
    """What happens at most once in a week."""

    CHALLENGED = "challenged"
    CONFIDENCE_SKIPPED = "confidence_skipped"
    WORRY_RAISED = "worry_raised"
    CHECKED_IN = "checked_in"
    PRAISED = "praised"
    RESCUE_OFFERED = "rescue_offered"
    SYNC_NUDGED = "sync_nudged"


@dataclass(frozen=True)
class Coaching:
    version: int = FORMAT_VERSION
    phase: Phase = Phase.GS_IDENTIFICATION
    question: Question | None = None
    week: Week | None = None
    last_goal: Goal | None = None
    next_goal: Goal | None = None  # given early, for the week after this one
    next_goal_at: datetime | None = None

    # Onboarding. A patient whom the clinic consented and screened in person starts as onboarded.
    is_onboarded: bool = True
    is_identified: bool = False
    screening_answers: int = 0

    # What the patient has told us.
    text_after: time | None = None
    text_before: time | None = None
    reminder_at: time | None = None
    was_offered_reminders: bool = False
    stated_usual: int | None = None  # daily steps, from someone with no record
    plans: dict[Barrier, str] = field(default_factory=dict)
    easy_until_week: int = 0
    paused_until: date | None = None  # date.max for someone who wants to leave

    # Care.
    advised_for: date | None = None  # the start of the hold in which we last said to call a doctor
    ask_after_on: date | None = None

    # The programme so far.
    extra_weeks: int = 0
    weeks_met: int = 0
    first_usual: int | None = None
    is_finished: bool = False
    is_interrupted: bool = False  # staff had the conversation, so the coach must pick it up again

    # Pacing.
    fired: dict[Cue, date] = field(default_factory=dict)  # each cue fires at most once a day
    unprompted: tuple[date, ...] = ()  # one entry for each of today's unprompted texts
    talked_at: datetime | None = None  # the last text, theirs or ours
    nudges: int = 0  # since the patient last texted
    is_silent: bool = False  # a coach has been told so
    unclear_texts: int = 0
    times_said: dict[str, int] = field(default_factory=dict)  # by response, to vary the wording

    @property
    def goal(self) -> Goal | None:
        return self.week.goal if self.week else None

    @property
    def is_agreed(self) -> bool:
        return bool(self.week and self.week.is_agreed)

    @property
    def topic(self) -> Topic | None:
        return self.question.topic if self.question else None

    @property
    def asks(self) -> Asked | None:
        return self.topic.asked if self.topic else None

    def has(self, mark: Mark) -> bool:
        return bool(self.week and mark in self.week.marks)

    def with_week(self, **changes: Any) -> Coaching:
        return replace(self, week=replace(self.week, **changes)) if self.week else self

    def marked(self, mark: Mark) -> Coaching:
        return self.with_week(marks=self.week.marks | {mark}) if self.week else self
