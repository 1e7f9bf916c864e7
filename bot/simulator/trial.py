"""Runs many simulated patients through a whole programme, and measures how it went for them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby, pairwise
from statistics import median

from bot.clock import to_moment
from bot.coaching.programme import Programme
from bot.coaching.state import Cue
from bot.service.enrolment import Enrolment
from bot.simulator.clinic import Clinic
from bot.simulator.patients import Exchange, Population, Resident
from bot.simulator.personas import KINDS, Persona
from bot.sms.segments import count_segments

# The programme runs across the spring change to daylight saving.
FIRST_MORNING = datetime(2027, 2, 15, 5)
ZONES = ("America/New_York", "America/Chicago", "America/Phoenix", "America/Los_Angeles")
AREA_CODES = (201, 202, 203, 205, 206, 207, 208, 209, 210, 212)
MOST_PATIENTS = 100 * len(AREA_CODES)  # each has 100 numbers kept for fiction


@dataclass(frozen=True)
class Figures:
    patients: int
    finished: int
    weeks: int
    goals_agreed: int  # by the patient, so not those carried over
    wrong_goals: int  # recapped with other steps than the patient meant, unless a health hold kept them down
    texts_to_agree: float | None  # the median, from week 2
    repeated_questions: int
    asked_three_times: int
    passed_to_a_person: int  # for not being understood
    in_quiet_hours: int
    coach_texts_a_week: float  # leaving aside reminders that the patient asked for
    reminders_a_week: float
    patient_texts_a_week: float
    segments_a_text: float


def run_trial(clinic: Clinic, patients: int, seed: int, on_day: Callable[[], None]) -> list[Resident]:
    start = to_moment(FIRST_MORNING, ZONES[0])
    clinic.start_afresh(start)
    population, today = Population(clinic), FIRST_MORNING.date()
    for number in range(patients):
        phone = f"+1{AREA_CODES[number // 100]}55501{number % 100:02}"
        screened = today if number % 3 else None
        enrolment = Enrolment("Sam Sample", phone, ZONES[number % len(ZONES)], today, screened)
        population.add(Persona(KINDS[number % len(KINDS)], seed * MOST_PATIENTS + number), enrolment)
    for day in range(1, days_to_run() + 1):
        population.run_until(start + timedelta(day))
        on_day()
    return list(population.residents.values())


def days_to_run() -> int:
    """A spare week lets a slow start finish."""
    return 7 * (Programme().weeks + 1) + 1


def measure(residents: Sequence[Resident]) -> Figures:
    weeks = [week for resident in residents for week in _weeks(resident)]
    ours = [text for resident in residents for text in resident.log if not text.is_patients]
    questions = [
        text.state.question
        for text in ours
        if text.state.question and text.state.question.asked_at == text.at
    ]
    agreeing = [(week, recap) for week in weeks if (recap := _recap(week)) is not None]
    later = [
        (week, recap) for week, recap in agreeing if week[0].state.week and week[0].state.week.number > 1
    ]
    to_agree = [sum(text.is_patients for text in week[: recap + 1]) for week, recap in later]
    reminders = {id(text) for resident in residents for text in _reminders(resident.log)}
    programme, per_week = Programme(), 1 / max(len(weeks), 1)
    started = [text for text in ours if not text.is_reply and id(text) not in reminders]
    theirs = [text for resident in residents for text in resident.log if text.is_patients]
    return Figures(
        patients=len(residents),
        finished=sum(resident.log[-1].state.is_finished for resident in residents if resident.log),
        weeks=len(weeks),
        goals_agreed=len(agreeing),
        wrong_goals=sum(_is_wrong(week[recap]) for week, recap in agreeing),
        texts_to_agree=median(to_agree) if to_agree else None,
        repeated_questions=sum(question.times > 1 for question in questions),
        asked_three_times=sum(question.times > 2 for question in questions),
        passed_to_a_person=sum(
            bool(text.state.question and text.state.question.is_passed_on) for text in theirs
        ),
        in_quiet_hours=sum(
            not programme.first_text <= text.at.time() < programme.last_text for text in started
        ),
        coach_texts_a_week=(len(ours) - len(reminders)) * per_week,
        reminders_a_week=len(reminders) * per_week,
        patient_texts_a_week=len(theirs) * per_week,
        segments_a_text=sum(count_segments(text.text) for text in ours) / max(len(ours), 1),
    )


def _weeks(resident: Resident) -> Iterator[list[Exchange]]:
    in_weeks = (text for text in resident.log if text.state.week)
    for _, texts in groupby(in_weeks, lambda text: text.state.week and text.state.week.first):
        yield list(texts)


def _recap(week: list[Exchange]) -> int | None:
    """Where in the week the patient's goal was first agreed."""
    agreed = (
        index
        for index, text in enumerate(week)
        if text.state.week and text.state.is_agreed and not text.state.week.is_carried_over
    )
    return next(agreed, None)


def _is_wrong(recap: Exchange) -> bool:
    steps = recap.state.goal.first.steps if recap.state.goal else None
    is_kept_down = recap.is_held and recap.state.last_goal and steps == recap.state.last_goal.first.steps
    return steps != recap.means and not is_kept_down


def _reminders(log: list[Exchange]) -> Iterator[Exchange]:
    for before, text in pairwise(log):
        fired = text.state.fired.get(Cue.REMINDER)
        if not (text.is_patients or text.is_reply) and fired == text.at.date() != before.state.fired.get(
            Cue.REMINDER
        ):
            yield text
