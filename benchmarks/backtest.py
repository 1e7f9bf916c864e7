"""Replays real step records to see how often the coach's offers would be met with no change in behaviour.

    python -m benchmarks.backtest FILE

FILE is a CSV with `id`, `date` and `steps`, such as the daily table of LifeSnaps (Yfantidou et al. 2022).
Each Monday with 14 days of history is one case, if both the history and the week have five days of 1,000
steps or more. The model's spreads were chosen on people with odd ids, so even ids are shown apart.
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from statistics import mean

from bot.coaching.goal import Goal, Part, Weekday
from bot.coaching.programme import Programme
from bot.coaching.realism import Means, challenge, chance_of, suggestion
from bot.coaching.record import Record
from bot.coaching.state import Reason

TRIED_STEPS = range(3000, 16_001, 1000)
TRIED_DAYS = (Part(day_count=3), Part(day_count=5), Part(day_count=7), Part().on(list(Weekday)[0:5:2]))


@dataclass(frozen=True)
class Case:
    person: int
    means: Means
    week: list[float]

    def meets(self, part: Part) -> bool:
        return sum(steps >= (part.steps or 0) for steps in self.week) >= (part.day_count or 7)


def cases(path: str) -> Iterator[Case]:
    people: dict[int, dict[date, float]] = defaultdict(dict)
    with Path(path).open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            people[int(row["id"])][date.fromisoformat(row["date"])] = float(row["steps"] or 0)
    programme = Programme()
    for person, days in people.items():
        for monday in (day for day in days if day.weekday() == 0):
            history = {day: days.get(day, 0) for day in (monday - timedelta(n) for n in range(1, 15))}
            week = [days.get(monday + timedelta(n), 0) for n in range(7)]
            if all(sum(steps >= 1000 for steps in span) >= 5 for span in (history.values(), week)):
                yield Case(
                    person, Means(Record.of(history), programme.max_rise, programme.starter_steps), week
                )


def report(title: str, chosen: list[Case]) -> None:
    print(f"\n{title}: {len(chosen)} person-weeks")
    offers = [(case, suggestion(case.means)) for case in chosen]
    above = mean((offer.goal.first.steps or 0) > (case.means.usual or 0) for case, offer in offers)
    print(f"  proposals above the patient's median  {above:.0%}")
    print(f"  proposals met                         {mean(c.meets(o.goal.first) for c, o in offers):.0%}")
    print(f"  their mean stated chance              {mean(o.chance or 0 for _, o in offers):.0%}")
    fixed = mean(case.meets(Part(steps=10_000, day_count=7)) for case in chosen)
    print(f"  10,000 every day met                  {fixed:.0%}")

    tried = [
        (case, Part(steps=steps, days=days.days, day_count=days.day_count))
        for case in chosen
        for steps in TRIED_STEPS
        for days in TRIED_DAYS
    ]
    answers = [(case, part, offer) for case, part in tried if (offer := challenge(Goal((part,)), case.means))]
    hard = [case.meets(part) for case, part, offer in answers if offer.reason is not Reason.TOO_EASY]
    print(f"  goals called too hard, met            {mean(hard):.0%} of {len(hard)}")
    print(f"  counter-offers met                    {mean(c.meets(o.goal.first) for c, _, o in answers):.0%}")

    bands = defaultdict(list)
    for case, part in tried:
        chance = chance_of(part, case.means) or 0
        bands[min(int(chance * 10), 9)].append((chance, case.meets(part)))
    gaps = [mean(met - chance for chance, met in band) for _, band in sorted(bands.items())]
    print(f"  outcome less stated chance, by tenth  {' '.join(f'{100 * gap:+.0f}' for gap in gaps)}")


if __name__ == "__main__":
    every = list(cases(sys.argv[1]))
    report("Everyone", every)
    report("Even ids", [case for case in every if case.person % 2 == 0])
