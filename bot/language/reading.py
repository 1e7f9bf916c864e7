"""What the reader is told about a text, and what it finds in it."""

from dataclasses import dataclass, field
from datetime import date, datetime, time

from bot.coaching.goal import Unit, Weekday
from bot.coaching.revision import Revision
from bot.coaching.vocabulary import Asked, Barrier, Intent, Speaker, Word


class Label(Word):
    """The slot labels of Gupta et al. (2020), Table 4."""

    ACTIVITY = "activity"
    TIME = "time"
    LOCATION = "location"
    AMOUNT = "amount"
    DISTANCE = "distance"
    DURATION = "duration"
    DAYS_NAME = "days_name"
    DAYS_NUMBER = "days_number"
    REPETITION = "repetition"
    SCORE = "score"


class Status(Word):
    CURRENT = "current"
    PREVIOUS = "previous"
    ACCOMPLISHED = "accomplished"
    REMAINING = "remaining"
    UPDATE = "update"
    OTHER = "other"


class CoachAct(Word):
    """What a coach's text mainly does."""

    OPEN_WEEK = "open_week"
    ASK = "ask"
    PROPOSE = "propose"
    RECAP = "recap"
    REMIND = "remind"
    FEEDBACK = "feedback"
    ADVISE = "advise"
    INFORM = "inform"
    ACKNOWLEDGE = "acknowledge"
    SOCIAL = "social"


@dataclass(frozen=True)
class Tag:
    start: int
    end: int
    label: Label
    status: Status = Status.CURRENT


@dataclass(frozen=True)
class Context:
    today: date
    speaker: Speaker = Speaker.PATIENT
    asked: Asked | None = None  # the question that the text answers
    unit: Unit | None = None  # of the goal under discussion, for numbers that come without one
    amount: float | None = None  # of that goal, so that "try 5" after 4,000 steps is 5,000


@dataclass(frozen=True)
class Done:
    """An amount already done. It is never a goal."""

    unit: Unit
    amount: float
    day: date | None = None  # None where the text does not say
    is_usual: bool = False  # a habit, not one day: "i get about 3000 most days"
    is_earlier: bool = False  # from before this week, so no part of its progress


@dataclass(frozen=True)
class Reading:
    intents: tuple[Intent, ...] = ()  # the main one first; none for a coach's text
    certainty: float = 1.0  # of the main intent
    refused: tuple[Intent, ...] = ()  # requests that it asks us not to act on: "dont pause"
    tags: tuple[Tag, ...] = ()
    tag_certainty: float = 1.0  # of the least certain tag, or of a mention left untagged
    revision: Revision = field(default_factory=Revision)  # goal values stated for this week
    is_unsure: bool = False  # `revision` is a guess, to be checked with the patient before it is kept
    means_weekly: bool = False  # it says that an amount already given is for the whole week
    marks_thousands: bool = False  # "35,000" or "35k", which no extra zero could cause
    is_one_number: bool = False  # and nothing else
    only_for: Weekday | None = None  # the day of "6000 today", which names no goal day
    names_this_week: bool = False
    next_week: Revision = field(default_factory=Revision)  # goal values stated for the week after
    done: tuple[Done, ...] = ()
    days_mentioned: tuple[date, ...] = ()  # past days that a report claims: "did mon and tues"
    barrier: Barrier | None = None
    clock: time | None = None  # the time of day asked for; "mornings" is given as a typical hour
    text_after: time | None = None  # the hours in which the patient can be texted
    text_before: time | None = None
    since: date | None = None  # the day on which a pause starts, if not today
    until: date | None = None  # the day on which a pause or a "later" ends
    act: CoachAct | None = None
    asks: Asked | None = None  # what a coach's text asks
    slots_asked: tuple[Label, ...] = ()  # the paper's slot intents
    judges_realism: bool = False


@dataclass(frozen=True)
class Message:
    """One text of a conversation, live or in a transcript."""

    id: str
    speaker: Speaker
    text: str
    time: datetime  # on the patient's own clock
    asks: Asked | None = None  # known for the live coach's own texts; read from the words otherwise
