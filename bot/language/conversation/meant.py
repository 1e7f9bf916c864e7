"""What a text's values mean for the goal, given how far the week has got."""

from dataclasses import replace

from bot.coaching.goal import WEEKDAYS, Part, Unit, Weekday
from bot.coaching.revision import Revision
from bot.coaching.vocabulary import Asked, Intent
from bot.language.conversation.answers import is_bare_value
from bot.language.conversation.goal_week import Move, Week, amounts_in, without_days
from bot.language.conversation.words import finder
from bot.language.grammar.parse import parse
from bot.language.reading import Label
from bot.language.values.days import named_days

_CHANGES, _GOES_BACK = finder("changing"), finder("going_back")
_FOR_THE_AMOUNT = frozenset({Asked.GOAL, Asked.AMOUNT})
_ASIDES = frozenset({Asked.TIME, Asked.BARRIER, Asked.SOLUTION, Asked.PROGRESS, Asked.REMINDER, Asked.OTHER})


def by_coach(week: Week, move: Move) -> Revision:
    """A coach repeats the goal loosely, so the days that the patient chose give way only to another list."""
    revision = move.reading.revision
    part = revision.only_part
    is_daily = any(tag.label is Label.REPETITION for tag in move.reading.tags)
    if is_daily and part.amounts and not part.has_days and not week.first.has_days:
        return replace(revision, parts=(part.on(WEEKDAYS),))
    chosen = set(week.first.named_days) if week.has_named_days else set()
    skips_today = set(part.named_days) == chosen - {Weekday.of(move.message.time)}
    if len(chosen) > 1 and (part.day_count == 1 or skips_today):
        return without_days(revision)
    return _as_second_activity(week, _each_named_day(week, revision), part.activity)


def by_patient(week: Week, move: Move, question: Move | None) -> Revision:
    """While the goal is being set. Only an answer to the question for a value replaces that value freely."""
    revision = move.reading.revision
    goes_back = move.asked not in _ASIDES and _GOES_BACK.search(move.message.text)
    if week.has_own_amount and move.asked not in _FOR_THE_AMOUNT and not goes_back:
        revision = replace(revision, same=False)  # it is about the plan or the time, and undoes nothing
    revision = _days_meant(week, move, _amount_meant(week, move, revision))
    about = question.reading.revision if question and move.asked is Asked.DAYS else revision
    return _as_second_activity(week, revision, about.only_part.activity)


def midweek(week: Week, revision: Revision) -> Revision:
    """One day named in the middle of a longer week is a make-up day, not the whole of a new goal."""
    days = revision.only_part.days
    if not days or len(days) > 1 or (week.first.day_count or 0) < 2:
        return revision
    if amounts_in(revision.parts) - week.amounts:
        return replace(revision, adds=True)
    return replace(revision, parts=(), add_days=days)


def _amount_meant(week: Week, move: Move, revision: Revision) -> Revision:
    """A second amount may be only a plan, a worry or a hope. In another unit, it adds to the first."""
    new, text = revision.only_part, move.message.text
    if not week.has_own_amount or not new.unit or revision.adds:
        return revision
    is_same_unit = bool(new.amounts.keys() & week.first.amounts.keys())
    is_new_target = new.unit is Unit.STEPS and (is_bare_value(text) or not is_same_unit)
    if move.asked in _ASIDES and not is_new_target and not _CHANGES.search(text):
        return replace(revision, parts=(Part(time=new.time, location=new.location),))
    return revision if is_same_unit or "instead" in text.lower() else replace(revision, adds=not new.has_days)


def _days_meant(week: Week, move: Move, revision: Revision) -> Revision:
    new, text = revision.only_part, move.message.text
    if week.first.day_count == 1 and not new.has_days and (day := _lone_day(move, new)):
        return replace(revision, parts=(new.on(day),))
    if move.asked is Asked.DAYS or not week.first.has_days or not new.has_days:
        return revision
    if Intent.AFFIRM in move.reading.intents:
        revision = _each_named_day(week, revision)
    if new.amounts or (is_bare_value(text) and not new.time):
        return revision
    is_in_passing = move.asked in _ASIDES or (new.day_count == 1 and week.first.day_count != 1)
    return without_days(revision) if is_in_passing else revision


def _lone_day(move: Move, stated: Part) -> tuple[Weekday, ...]:
    """The reader takes "tomorrow" for no goal day, but a goal of one day moves with it."""
    parsed = parse(move.message.text)
    if move.reading.done or len(parsed.sentences) > 1 or not (stated.amounts or is_bare_value(parsed.text)):
        return ()
    days = {
        day for mention in parsed.mentions for day in named_days(parsed, mention, move.message.time.date())
    }
    return tuple(days) if len(days) == 1 else ()


def _each_named_day(week: Week, revision: Revision) -> Revision:
    """Once this week's days are named, "each day" means each of those."""
    is_each_day = revision.only_part.day_count == len(WEEKDAYS)
    return without_days(revision) if week.has_named_days and is_each_day else revision


def _as_second_activity(week: Week, revision: Revision, activity: str | None) -> Revision:
    """The days of a workout are not the days of the steps."""
    new = revision.only_part
    if not week.goal or not week.first.steps or new.amounts or not new.has_days:
        return revision
    if activity in (None, "walk", week.first.activity):
        return revision
    is_known = any(part.activity == activity for part in week.goal.parts)
    return replace(revision, parts=(replace(new, activity=activity),), adds=not is_known)
