"""What a turn asks the service to store or do. The dialogue itself writes nothing."""

from dataclasses import dataclass
from datetime import date

from bot.coaching.goal import Unit
from bot.coaching.state import Offer, Week
from bot.coaching.vocabulary import Barrier, Flag, Word


class Concern(Word):
    """Reasons to call a human coach that come from the dialogue, not from one text's words."""

    PERSON = "person"  # the patient asked for one
    SILENT = "silent"
    STUCK = "stuck"  # we keep failing to understand them
    SCREENING = "screening"
    OVER_CEILING = "over_ceiling"
    AFTER_PROGRAMME = "after_programme"  # a text from someone who has finished


@dataclass(frozen=True)
class TellCoach:
    about: Flag | Concern


@dataclass(frozen=True)
class SuspendGoal:
    """Open a hold that suspends the goal."""


@dataclass(frozen=True)
class WrongPerson:
    """The number is not the patient's: stop all texts and tell a coach."""


@dataclass(frozen=True)
class Reported:
    day: date
    unit: Unit
    amount: float


@dataclass(frozen=True)
class BarrierMet:
    barrier: Barrier


@dataclass(frozen=True)
class WeekClosed:
    week: Week
    days_met: int
    days_needed: int
    was_met: bool | None  # None where there was no goal, or too many days are unknown to say


Effect = TellCoach | SuspendGoal | WrongPerson | Reported | BarrierMet | WeekClosed | Offer
