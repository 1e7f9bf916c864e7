"""Counts turned into the figures that the page and its download both show, each with its denominator."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import Any

from bot.dashboard import wording
from bot.dashboard.report.counting import Measure
from bot.store.words import Priority

HEADER = ("section", "measure", "value", "out of", "denominator")


@dataclass(frozen=True)
class Figure:
    name: str
    value: float | None  # None where there is nothing to work it out from
    out_of: int | None = None
    denominator: str = ""
    is_count: bool = True  # of the denominator, and not an average over it

    @property
    def share(self) -> float | None:
        return (self.value or 0) / self.out_of if self.is_count and self.out_of else None


@dataclass(frozen=True)
class StepsWeek:
    number: int
    patients: int
    compared: int  # have both a baseline and enough tracked days that week
    baseline: int | None
    steps: int | None
    tracked_days: int
    reported_days: int
    reported_steps: int | None
    missing_days: int

    @property
    def change(self) -> int | None:
        return self.steps - self.baseline if self.steps and self.baseline else None

    @property
    def figures(self) -> list[Figure]:
        days = self.tracked_days + self.reported_days + self.missing_days
        means = {"Baseline": self.baseline, "Steps a day": self.steps, "Change": self.change}
        counts = {
            "Tracked": self.tracked_days,
            "Self-reported": self.reported_days,
            "Missing": self.missing_days,
        }
        return [
            Figure("Patients compared", self.compared, self.patients, "patients"),
            *(Figure(name, mean, self.compared, "patients compared", False) for name, mean in means.items()),
            *(Figure(f"{name} days", count, days, "days") for name, count in counts.items()),
            Figure("Self-reported steps a day", self.reported_steps, self.reported_days, "days", False),
        ]


def sections(counts: Counter[Measure], min_confidence: int) -> dict[str, list[Figure]]:
    def of(name: str, part: str, whole: str, denominator: str) -> Figure:
        return Figure(name, counts[(part,)], counts[(whole,)], denominator)

    scores, met = _split(counts, "confidence"), _split(counts, "barrier")
    rated, closed = scores.total(), counts[("goals closed",)]
    mean_score = round(sum(scores.elements()) / rated, 1) if rated else None
    confident = sum(count for score, count in scores.items() if score >= min_confidence)
    sent, failed = counts[("texts sent",)], counts[("texts failed",)]
    return {
        "Enrolment": [
            of("Invited", "invited", "enrolled", "enrolled"),
            of("Consented", "consented", "invited", "invited"),
            of("Completed", "completed", "consented", "consented"),
            of("Withdrawn", "withdrawn", "consented", "consented"),
        ],
        "Goals": [
            of("Set", "goals set", "weeks", "weeks"),
            of("Carried over", "goals carried over", "weeks", "weeks"),
            of("Met", "goals met", "goals judged", "with a known outcome"),
            Figure("Outcome unknown", closed - counts[("goals judged",)], closed, "finished goals"),
            Figure("Mean confidence, 0 to 10", mean_score, rated, "ratings", False),
            Figure(f"Confidence of {min_confidence} or more", confident, rated, "ratings"),
        ],
        "Texts": [
            of("Response rate", "answers", "questions", "questions"),
            Figure("Segments sent", counts[("segments",)], sent, "texts", False),
            Figure("Not delivered", failed, sent + failed, "texts"),
            Figure("Texts received", counts[("texts received",)]),
        ],
        "Alerts": [figure for priority in Priority for figure in _alerts(counts, priority)],
        "Barriers": [
            Figure(wording.plain(barrier), count, met.total(), "mentions")
            for barrier, count in met.most_common()
        ],
    }


def steps_by_week(counts: Counter[Measure]) -> list[StepsWeek]:
    def mean(name: str, over: str, number: int) -> int | None:
        return round(counts[name, number] / counts[over, number]) if counts[over, number] else None

    return [
        StepsWeek(
            number,
            patients,
            counts["compared", number],
            mean("baseline", "compared", number),
            mean("steps", "compared", number),
            counts["tracked days", number],
            counts["reported days", number],
            mean("reported steps", "reported days", number),
            counts["missing days", number],
        )
        for number, patients in sorted(_split(counts, "patients").items())
    ]


def table(figures: dict[str, list[Figure]], steps: list[StepsWeek]) -> Iterator[tuple[object, ...]]:
    for section, listed in (
        figures | {f"Steps in week {week.number}": week.figures for week in steps}
    ).items():
        yield from ((section, each.name, each.value, each.out_of, each.denominator) for each in listed)


def _alerts(counts: Counter[Measure], priority: Priority) -> Iterator[Figure]:
    name, waits = wording.PRIORITIES[priority].capitalize(), _split(counts, "minutes to answer", priority)
    yield Figure(f"{name}: answered", waits.total(), counts["alerts", priority], "alerts")
    middle = median(waits.elements()) if waits else None
    yield Figure(f"{name}: median minutes to answer", middle, waits.total(), "answered", False)


def _split(counts: Counter[Measure], *start: object) -> Counter[Any]:
    """The counts of one measure, by its last part."""
    return Counter({measure[-1]: count for measure, count in counts.items() if measure[:-1] == start})
