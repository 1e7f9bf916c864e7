"""Reading the form on which a coach corrects a goal. Part 2's fields are named as "2.steps"."""

from dataclasses import replace

from bot.coaching.goal import WEEKDAYS, Goal, Part, Per, Unit, with_defaults
from bot.dashboard.visit import Visit, whole_number
from bot.errors import UserError

MAX_WORDS_LENGTH = 60  # these go into texts
MAX_CONFIDENCE = 10
# In one day. Anything more is a slip of the keyboard.
MAX_AMOUNTS = {Unit.STEPS: 50_000, Unit.MINUTES: 600, Unit.MILES: 100, Unit.BLOCKS: 500, Unit.FLIGHTS: 500}


def corrected_goal(visit: Visit, old: Goal) -> Goal:
    """What the form does not show is kept. A second part whose activity is cleared is dropped."""
    parts = [
        _part(visit, f"{number}." if number > 1 else "", part) for number, part in enumerate(old.parts, 1)
    ]
    confidence = visit.number("confidence", "Confidence")
    if confidence is not None and confidence > MAX_CONFIDENCE:
        raise UserError(f"Confidence runs from 0 to {MAX_CONFIDENCE}.")
    goal = replace(
        old, parts=tuple(part for part in parts if part.amounts or part.activity), confidence=confidence
    )
    if not goal.has_amount:
        raise UserError("A goal needs an amount, such as 5,000 steps.")
    if not goal.has_days:
        raise UserError("Tick the goal's days, or say how many there are.")
    return goal


def _part(visit: Visit, prefix: str, old: Part) -> Part:
    per = Per.WEEK if visit.text(f"{prefix}per") == Per.WEEK else Per.DAY
    activity, time, location = (_words(visit, prefix, name) for name in ("activity", "time", "location"))
    part = replace(old, per=per, activity=activity, time=time, location=location)
    part = part.with_amounts({unit: _amount(visit.text(prefix + unit), unit, per) for unit in Unit})
    ticked = [day for day in WEEKDAYS if day in visit.form.getlist(f"{prefix}days")]
    count = visit.number(f"{prefix}day_count", "The number of days")
    if count is not None and not 0 < count <= len(WEEKDAYS):
        raise UserError("A week has from 1 to 7 goal days.")
    if ticked and count and count != len(ticked):
        raise UserError("Either tick the days or say how many, not both.")
    part = part.on(ticked) if ticked else replace(part, days=None, day_count=count)
    return with_defaults(replace(part, day_kind=None) if ticked else part)


def _words(visit: Visit, prefix: str, name: str) -> str | None:
    words = " ".join(visit.text(prefix + name).split())
    if len(words) > MAX_WORDS_LENGTH:
        raise UserError(f"The {name} can have up to {MAX_WORDS_LENGTH} characters.")
    return words or None


def _amount(typed: str, unit: Unit, per: Per) -> float | None:
    if not typed:
        return None
    whole, _, fraction = typed.partition(".") if unit is Unit.MILES else (typed, "", "")
    if fraction and not fraction.isdecimal():
        raise UserError("Miles must be a number, such as 1.5.")
    amount = float(f"{whole_number(whole, unit.title()) or 0}.{fraction}")
    most = MAX_AMOUNTS[unit] * (len(WEEKDAYS) if per is Per.WEEK else 1)
    if not 0 < amount <= most:
        raise UserError(f"{unit.title()} must be above 0 and at most {most:,} a {per}.")
    return amount
