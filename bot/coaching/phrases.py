"""Goals, days, amounts and times as a person would write them, to fill the gaps in a response."""

from collections.abc import Sequence
from datetime import date, time

from bot.coaching.goal import WEEKDAYS, Goal, Part, Per, Unit, Weekday

_TIMES_A_DAY = {2: "twice"}


def goal_phrase(goal: Goal, *, in_full: bool = False) -> str:
    """Such as "5,000 steps a day on Mon and Wed". In full, it adds the time, the place and the time frame."""
    phrase = ", plus ".join(_part_phrase(part, in_full) for part in goal.parts)
    return f"{phrase}, for {goal.weeks} weeks" if in_full and goal.weeks else phrase


def amounts_phrase(part: Part) -> str:
    amounts = " and ".join(amount_phrase(amount, unit) for unit, amount in part.amounts.items())
    if not amounts:
        return part.activity or "activity"
    is_implied = part.activity in (None, "stairs") or (
        part.activity == "walk" and part.unit is not Unit.MINUTES
    )
    if is_implied and (part.activity != "stairs" or part.unit is Unit.FLIGHTS):
        return amounts
    return f"{amounts} {_DOING.get(part.activity or '', f'of {part.activity}')}"


_DOING = {
    "walk": "of walking",
    "run": "of running",
    "jog": "of jogging",
    "swim": "of swimming",
    "bike": "of biking",
    "dance": "of dancing",
    "hike": "of hiking",
    "gym": "at the gym",
    "workout": "of exercise",
    "treadmill": "on the treadmill",
}


def amount_phrase(amount: float, unit: Unit) -> str:
    number = f"{amount:,.2f}".rstrip("0").rstrip(".") if unit is Unit.MILES else f"{amount:,.0f}"
    return f"{number} {unit.removesuffix('s') if number == '1' else unit}"


def about_steps(steps: float) -> str:
    return amount_phrase(round(steps, -2) or steps, Unit.STEPS)


def days_phrase(days: Sequence[Weekday]) -> str:
    first = WEEKDAYS.index(days[0])
    if len(days) > 3 and tuple(days) == WEEKDAYS[first : first + len(days)]:
        return f"{days[0].title()} to {days[-1].title()}"
    return listed([day.title() for day in days])


def counted(count: float, noun: str) -> str:
    return f"{count:g} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else items[0]


def day_phrase(day: date, today: date) -> str:
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    away = (day - today).days
    return near.get(away) or (f"on {day:%A}" if abs(away) < 7 else f"on {day:%b} {day.day}")


def time_phrase(at: time) -> str:
    minutes = f":{at.minute:02}" if at.minute else ""
    return f"{at.hour % 12 or 12}{minutes}{'am' if at.hour < 12 else 'pm'}"


def _part_phrase(part: Part, in_full: bool) -> str:
    words = [amounts_phrase(part)]
    if part.per is Per.WEEK:
        words.append("in all")
    elif part.repetition and part.repetition > 1:
        words.append(f"{_TIMES_A_DAY.get(part.repetition, f'{part.repetition} times')} a day")
    elif words[0].endswith(tuple(Unit)) and part.day_count not in (1, len(WEEKDAYS)):
        words.append("a day")
    if part.days:
        words.append(f"on {days_phrase(part.days)}")
    elif part.day_count:
        words.append(
            "every day" if part.day_count == len(WEEKDAYS) else f"on {counted(part.day_count, 'day')}"
        )
    elif part.day_kind:
        words.append(f"on {part.day_kind}")
    details = [
        detail for detail in (part.time, part.location) if detail and in_full and detail not in words[0]
    ]
    return " ".join(words) + (f" ({', '.join(details)})" if details else "")
