"""Whether a goal suits the patient, and what to offer when it does not or when they have none.

A goal should be above what the patient does now, but not far above.
"""

from dataclasses import dataclass, replace
from math import ceil

from bot.coaching.goal import WEEKDAYS, Goal, Part, Per, Unit, Weekday, with_defaults
from bot.coaching.record import Record
from bot.coaching.state import Offer, Reason

STEP = 100  # every offer is a multiple of this
FAIR_CHANCE = 0.58  # that an offer is met with no change: likely, but not a given
HOPELESS_CHANCE = 0.15
EASY_SHARE = 0.7  # of the usual day
EASED_SHARE = 0.8  # of the goal, when the patient wants less
MOST_DAYS_OFFERED = 5
STARTER_DAYS = (Weekday.MON, Weekday.WED, Weekday.FRI)

# Daily amounts outside these are more often slips than goals, so we check them.
_LIKELY = {
    Unit.STEPS: (200, 25_000),
    Unit.MINUTES: (2, 240),
    Unit.MILES: (0.1, 15),
    Unit.BLOCKS: (1, 100),
    Unit.FLIGHTS: (1, 100),
}
# The unit in which each amount is raised or lowered.
_NOTCH = {Unit.STEPS: STEP, Unit.MINUTES: 5, Unit.MILES: 0.25, Unit.BLOCKS: 1, Unit.FLIGHTS: 1}


@dataclass(frozen=True)
class Means:
    """What we know of a patient's reach, and the limits on it."""

    record: Record
    max_rise: int
    starter_steps: int
    ceiling: int | None = None
    stated_usual: int | None = None
    may_push: bool = True

    @property
    def usual(self) -> int | None:
        return self.record.usual or self.stated_usual

    def capped(self, steps: float) -> int:
        return int(min(steps, self.ceiling or steps))


def is_unlikely(goal: Goal, means: Means) -> bool:
    for part in goal.parts:
        for unit, amount in part.amounts.items():
            least, most = _LIKELY[unit]
            if unit is Unit.STEPS and means.usual:
                least, most = min(least, means.usual), max(most, 2 * means.usual)
            if not least <= amount <= most * (len(WEEKDAYS) if part.per is Per.WEEK else 1):
                return True
    return False


def as_weekly_total(goal: Goal, means: Means) -> Goal | None:
    """The same amount over the whole week, where that is likely and the amount in one day is not."""
    total = replace(goal, parts=(replace(goal.first.on(()), per=Per.WEEK),))
    is_likelier = is_unlikely(goal, means) and not is_unlikely(total, means)
    return total if is_likelier and len(goal.parts) == 1 else None


def challenge(goal: Goal, means: Means) -> Offer | None:
    """A better goal, where this one is over the ceiling, too hard or too easy."""
    for index, part in enumerate(goal.parts):
        found = _challenge_part(part, means, is_alone=len(goal.parts) == 1) if part.steps else None
        if found:
            better, reason = found
            parts = (*goal.parts[:index], better, *goal.parts[index + 1 :])
            return _offer(replace(goal, parts=parts), reason, means, better)
    return None


def is_over_ceiling(goal: Goal, means: Means) -> bool:
    return any(daily_steps(part) > (means.ceiling or float("inf")) for part in goal.parts)


def is_higher(goal: Goal, than: Goal) -> bool:
    """Whether it asks more of any one day, or more over the week, in a unit that the two share."""
    return any(
        new > old
        for unit in Unit
        for new, old in zip(_load(goal, unit), _load(than, unit), strict=True)
        if old
    )


def _load(goal: Goal, unit: Unit) -> tuple[float, float]:
    days = [
        (part.amounts[unit] / (count if part.per is Per.WEEK else 1), count)
        for part in goal.parts
        if unit in part.amounts
        and (count := part.day_count or (len(WEEKDAYS) if part.per is Per.WEEK else 1))
    ]
    return max((amount for amount, _ in days), default=0), sum(amount * count for amount, count in days)


def daily_steps(part: Part) -> float:
    return (part.steps or 0) / ((part.day_count or len(WEEKDAYS)) if part.per is Per.WEEK else 1)


def suggestion(means: Means, last: Goal | None = None) -> Offer:
    """For a patient who does not know what to choose."""
    if last and not is_over_ceiling(last, means) and not (means.may_push and challenge(last, means)):
        return _offer(Goal(last.parts), Reason.AS_LAST_WEEK, means)
    if means.usual:
        return _offer(Goal((_fitted(Part(), means),)), Reason.FROM_RECORD, means)
    starter = with_defaults(Part(steps=means.capped(means.starter_steps), day_count=len(STARTER_DAYS)))
    return _offer(Goal((starter,)), Reason.STARTER, means)


def suggested_days(goal: Goal, means: Means) -> Offer:
    days = means.record.best_days(len(STARTER_DAYS)) if means.record.usual else STARTER_DAYS
    parts = tuple(part if part.has_days else part.on(days) for part in goal.parts)
    return _offer(replace(goal, parts=parts), Reason.DAYS, means)


def step_up(goal: Goal, means: Means) -> Offer | None:
    """A little more than `goal`, or None where more would be unsafe or out of reach."""
    part = goal.first
    if not part.unit or not means.may_push:
        return None
    amount, notch = part.amounts[part.unit], _NOTCH[part.unit]
    rise = max(notch, amount // 10 // notch * notch)
    if part.unit is Unit.STEPS and part.per is not Per.WEEK:
        reach = (means.usual or amount) + means.max_rise
        rise = means.capped(min(amount + min(rise, means.max_rise), reach // STEP * STEP)) - amount
    raised = goal.with_first(part.with_amounts({part.unit: amount + rise}))
    return _offer(raised, Reason.STEP_UP, means) if rise > 0 and not is_over_ceiling(raised, means) else None


def step_down(goal: Goal, means: Means) -> Offer | None:
    """Less than `goal`, or None where it is already as small as a goal can be."""
    parts = tuple(_eased(part, means) for part in goal.parts)
    return _offer(replace(goal, parts=parts), Reason.STEP_DOWN, means) if parts != goal.parts else None


def chance_of(part: Part, means: Means) -> float | None:
    """Any day counts toward a goal, as a missed day can be made up."""
    if not part.steps or not part.day_count or part.per is Per.WEEK or not means.record.usual:
        return None
    return means.record.chance(part.steps, part.day_count)


def _offer(goal: Goal, reason: Reason, means: Means, part: Part | None = None) -> Offer:
    return Offer(goal, reason, means.usual, chance_of(part or goal.first, means))


def _challenge_part(part: Part, means: Means, is_alone: bool) -> tuple[Part, Reason] | None:
    steps, usual = daily_steps(part), means.usual
    if means.ceiling and steps > means.ceiling:
        return replace(part, steps=int((part.steps or 0) * means.ceiling // steps)), Reason.OVER_CEILING
    if not usual:
        return None
    if is_too_hard(part, means):
        if is_alone and (moved := _on_better_days(part, means)):
            return moved, Reason.BETTER_DAYS
        fitted = _fitted(part, means, keeps_days=not is_alone)
        return (fitted, Reason.TOO_HARD) if (fitted.steps or 0) < steps else None
    is_low = steps < EASY_SHARE * min(usual, _usual_for(part, means))
    is_low = is_low and (chance_of(part, means) or 1) >= FAIR_CHANCE
    # Steps that come with minutes are those of one walk, not of the whole day.
    if is_low and is_alone and means.may_push and not part.minutes:
        fitted = _fitted(part, means)
        return (fitted, Reason.TOO_EASY) if (fitted.steps or 0) > steps else None
    return None


def _usual_for(part: Part, means: Means) -> float:
    """The usual steps on the goal's own days, where those clearly differ from the patient's other days."""
    usual = means.usual or 0
    on_its_days = means.record.usual_on(part.days) if part.days and means.record.usual else usual
    return on_its_days if abs(on_its_days - usual) > means.max_rise else usual


def is_too_hard(part: Part, means: Means) -> bool:
    steps, record = daily_steps(part), means.record
    if steps <= _usual_for(part, means) + means.max_rise:
        return False
    if not record.usual:
        return True
    if part.per is Per.WEEK:
        return record.chance(steps, ceil(len(WEEKDAYS) / 2)) < HOPELESS_CHANCE
    # Until the days are known, only an amount that is hopeless on any day is worth questioning.
    return record.chance(steps, part.day_count or 1, part.days or WEEKDAYS) < HOPELESS_CHANCE


def _on_better_days(part: Part, means: Means) -> Part | None:
    """The same amount on those days, two or more, on which the patient already reaches it."""
    if not part.steps or not part.day_count or part.per is Per.WEEK or not means.record.usual:
        return None
    best = means.record.best_days(part.day_count)
    days = [day for day in best if means.record.usual_on([day]) >= part.steps]
    moved = part.on(days)
    return moved if len(days) >= min(2, part.day_count) and moved != part else None


def _fitted(part: Part, means: Means, keeps_days: bool = False) -> Part:
    """Just above the usual day, on as many of the wanted days as leaves a fair chance."""
    usual, record = means.usual or means.starter_steps, means.record
    lowest = (round(usual / STEP) + 1) * STEP if means.may_push else max(usual // STEP * STEP, STEP)
    steps, count = means.capped(lowest), min(part.day_count or MOST_DAYS_OFFERED, MOST_DAYS_OFFERED)
    if keeps_days:
        count = part.day_count or count
    elif record.usual:
        while count > 1 and record.chance(steps, count) < FAIR_CHANCE:
            count -= 1
    else:
        count = part.day_count or len(STARTER_DAYS)
    highest = means.capped(usual + means.max_rise) if means.may_push and record.usual else steps
    while steps + STEP <= highest and record.chance(steps + STEP, count) >= FAIR_CHANCE:
        steps += STEP
    fitted = with_defaults(replace(part, steps=steps, per=Per.DAY))
    return fitted if count == part.day_count or keeps_days else replace(fitted, days=None, day_count=count)


def _eased(part: Part, means: Means) -> Part:
    if not part.unit:
        return part
    notch = _NOTCH[part.unit]
    lower = part.amounts[part.unit] * EASED_SHARE
    if part.unit is Unit.STEPS and part.per is not Per.WEEK:
        lower = means.capped(min(lower, means.usual or lower))
    if (lower := lower // notch * notch) >= max(notch, _LIKELY[part.unit][0]):
        return part.with_amounts({part.unit: lower})
    if part.day_count and part.day_count > 1:
        return part.on(part.days[:-1]) if part.days else replace(part, day_count=part.day_count - 1)
    return part
