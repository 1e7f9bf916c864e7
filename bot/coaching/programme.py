"""What a clinic can change about its programme."""

from dataclasses import dataclass
from datetime import date, time

from bot.coaching.goal import Weekday
from bot.coaching.vocabulary import Word


class Danger(Word):
    HEAT = "heat"
    COLD = "cold"


@dataclass(frozen=True)
class WeatherWarning:
    danger: Danger
    first: date
    last: date


@dataclass(frozen=True)
class Programme:
    clinic: str = "your clinic"
    staff_hours: str = "Mon-Fri 9am-5pm"  # the only hours in which we promise a person's reply
    emergency_number: str = "911"
    crisis_number: str = "988"
    weeks: int = 8
    week_start: Weekday = Weekday.MON
    first_text: time = time(9)
    last_text: time = time(20)
    unprompted_a_day: int = 2
    max_rise: int = 1000  # steps a day above the patient's usual; no trial fixes a safe rise
    starter_steps: int = 2000  # for a patient with no record, as in Gupta et al. (2020)
    min_confidence: int = 7  # Brief Action Planning (Gutnick et al. 2014)
    warnings: tuple[WeatherWarning, ...] = ()

    def __post_init__(self) -> None:
        if self.first_text >= self.last_text:
            raise ValueError("first_text must be earlier than last_text")
        for name in ("weeks", "unprompted_a_day", "max_rise", "starter_steps"):
            if getattr(self, name) < 1:
                raise ValueError(f"{name} must be at least 1")
        if not 0 <= self.min_confidence <= 10:
            raise ValueError("min_confidence must be from 0 to 10")

    def danger_on(self, day: date) -> Danger | None:
        return next((w.danger for w in self.warnings if w.first <= day <= w.last), None)
