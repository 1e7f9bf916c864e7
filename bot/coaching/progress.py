"""How a week is going. A day with no data is unknown, and is never counted against the patient."""

from dataclasses import dataclass, replace
from datetime import date

from bot.coaching.goal import WEEKDAYS, Part, Per, Unit, Weekday
from bot.coaching.situation import Situation
from bot.coaching.state import Week

_DAYS_OF_KIND = {"work days": 5, "days off": 2}


@dataclass(frozen=True)
class Progress:
    """One part of a goal, counted in days or, for a weekly total, in its unit."""

    part: Part
    done: float
    needed: float
    met_days: tuple[date, ...]
    unknown_days: tuple[date, ...]  # past days that may have been met
    goal_days_left: tuple[date, ...]  # from today on
    spare_days_left: tuple[date, ...]

    @property
    def is_total(self) -> bool:
        return self.part.per is Per.WEEK

    @property
    def is_met(self) -> bool:
        return self.done >= self.needed > 0

    @property
    def shortfall(self) -> int:
        """Goal days that are known to be lost, unless they are made up."""
        if self.is_total:
            return 0
        return max(int(self.needed - self.done) - len(self.unknown_days) - len(self.goal_days_left), 0)

    @property
    def is_missed(self) -> bool:
        if self.is_total:
            return self.done < self.needed and not self.unknown_days and not self.goal_days_left
        return self.shortfall > len(self.spare_days_left)


def progress(week: Week, situation: Situation) -> list[Progress]:
    """For each part of the goal that has an amount."""
    parts = [part for part in week.goal.parts if part.unit] if week.goal else []
    by_kind = [part for part in parts if part.day_kind and not part.day_count]
    if by_kind:
        # We cannot tell work days from days off, so the lower target is asked of both.
        lowest = min(by_kind, key=lambda part: part.amounts[part.unit or Unit.STEPS])
        count = min(sum(_DAYS_OF_KIND.get(part.day_kind or "", 2) for part in by_kind), len(WEEKDAYS))
        parts = [replace(lowest, day_count=count), *(part for part in parts if part not in by_kind)]
    return [_progress(part, parts, week, situation) for part in parts]


def was_met(parts: list[Progress]) -> bool | None:
    """None until it is certain either way."""
    counted = [part for part in parts if part.needed]
    if counted and all(part.is_met for part in counted):
        return True
    return False if any(part.is_missed for part in counted) else None


def amount_on(day: date, unit: Unit, situation: Situation) -> float | None:
    activity = situation.days.get(day)
    return (activity.amounts.get(unit) or None) if activity else None


def _progress(part: Part, parts: list[Part], week: Week, situation: Situation) -> Progress:
    unit, today = part.unit or Unit.STEPS, situation.today
    others = {day for other in parts if other is not part and other.unit is unit for day in other.named_days}
    dates = [day for day in week.dates if Weekday.of(day) not in others - set(part.named_days)]
    amounts = {day: amount_on(day, unit, situation) or 0 for day in dates if day <= today}
    target = part.amounts[unit]
    met = [day for day in dates if amounts.get(day, 0) >= target or day in week.claimed]

    # Days before the goal was agreed, and excused days, count if met and are otherwise let go.
    agreed_on = week.agreed_at.date() if week.agreed_at and not week.is_carried_over else week.first
    asked = [day for day in dates if day >= agreed_on and not _is_excused(day, week, situation)]
    open_days = [day for day in asked if day not in met]
    unknown = [day for day in open_days if day < today and not _is_known(day, unit, situation)]
    left = [day for day in open_days if day >= today]
    if part.per is Per.WEEK:
        needed = target * (1 - sum(_is_excused(day, week, situation) for day in dates) / len(dates))
        return Progress(part, sum(amounts.values()), needed, (), tuple(unknown), tuple(left), ())

    goal_days = {day for day in (*asked, *met) if part.may_fall_on(day)}
    planned = goal_days | week.make_up_days
    return Progress(
        part,
        done=len(met),
        needed=min(part.day_count or len(WEEKDAYS), len(goal_days)),
        met_days=tuple(met),
        unknown_days=tuple(day for day in unknown if day in planned),
        goal_days_left=tuple(day for day in left if day in planned),
        spare_days_left=tuple(day for day in left if day not in planned),
    )


def _is_excused(day: date, week: Week, situation: Situation) -> bool:
    return day in week.excused or situation.programme.danger_on(day) is not None


def _is_known(day: date, unit: Unit, situation: Situation) -> bool:
    activity = situation.days.get(day)
    if not activity or activity.is_partial or unit not in activity.amounts:
        return False
    # A tracker left on the table still reports a few steps, or none.
    return activity.is_self_reported or Unit.STEPS not in activity.amounts or day in situation.record.steps
