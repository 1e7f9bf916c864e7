"""Follows the week's goal through a transcript, from both speakers' words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from bot.coaching.goal import WEEKDAYS, Goal, Part, Unit, Weekday
from bot.coaching.revision import Revision, carried_over, revise
from bot.coaching.vocabulary import Asked, Intent, Phase, Speaker
from bot.language.conversation.relation import Relation
from bot.language.reading import CoachAct, Label, Message, Reading

_ASIDE_FROM_THE_GOAL = frozenset({Asked.TIME, Asked.SOLUTION, Asked.PROGRESS, Asked.REMINDER})
_CHANGING = frozenset({Phase.GI_NEGOTIATION, Phase.GI_REFINING, Phase.GI_SOLVE_BARRIER})


@dataclass(frozen=True)
class Move:
    """A message as the goal tracker needs it."""

    message: Message
    reading: Reading  # only what it adds to earlier texts
    asked: Asked | None
    week: int
    phase: Phase
    reply_to: str | None
    relation: Relation


@dataclass(frozen=True)
class Week:
    number: int
    last: Goal | None = None
    stated: Goal | None = None  # None until anything is said of this week's goal
    make_up_days: tuple[Weekday, ...] = ()  # added midweek, for this week only
    has_named_days: bool = False  # this week, not only by carrying over
    offers: tuple[Move, ...] = ()  # the coach's, not yet taken or refused
    for_next_week: Revision = field(default_factory=Revision)

    @property
    def goal(self) -> Goal | None:
        return self.stated or (carried_over(self.last) if self.last else None)


def track(moves: Iterable[Move]) -> Iterator[Week]:
    """The week as it stands after each message."""
    week = Week(1)
    for move in moves:
        if move.week != week.number:
            last = revise(week.goal, Revision(drop_days=week.make_up_days))
            week = Week(move.week, last, revise(None, week.for_next_week, last))
        after = _after_coach if move.message.speaker is Speaker.COACH else _after_patient
        before, week = _days(week), after(week, move)
        if not move.phase.is_goal_setting and before and before < _days(week):
            week = replace(week, make_up_days=(*week.make_up_days, *(_days(week) - before)))
        yield week


def _days(week: Week) -> set[Weekday]:
    return set(week.goal.first.named_days if week.goal else ())


def _after_coach(week: Week, move: Move) -> Week:
    revision, asks = move.reading.revision, move.message.asks
    is_question = "?" in move.message.text or (asks is not None and move.reading.act is not CoachAct.RECAP)
    has_goal = week.goal is not None and week.goal.has_amount
    if not revision or (has_goal and not move.phase.is_goal_setting and move.phase not in _CHANGING):
        return week
    if not is_question and _is_statement_of_goal(week, move):
        week = _without_forgotten_extras(week, revision)
        recapped = _keeping_named_days(week, _as_recapped(week, move.reading), move)
        return _revised(week, recapped if move.phase.is_goal_setting else _midweek(week.goal, recapped))
    return week if asks in _ASIDE_FROM_THE_GOAL else replace(week, offers=(*week.offers[-2:], move))


def _is_statement_of_goal(week: Week, move: Move) -> bool:
    """A recap, or the first goal assigned. Any other amount from the coach waits for the patient's word."""
    amounts = _amounts(move.reading.revision.parts)
    if week.goal is None or not week.goal.has_amount:
        return bool(amounts)
    if not move.phase.is_goal_setting:
        return move.reading.act is CoachAct.RECAP
    is_echo = bool(amounts & _amounts(week.goal.parts)) and move.reading.act is not CoachAct.PROPOSE
    return is_echo or move.reading.act is CoachAct.RECAP


def _without_forgotten_extras(week: Week, recap: Revision) -> Week:
    """Last week's second amount, such as stairs on top of steps, lapses when a whole recap leaves it out."""
    goal, last = week.goal, week.last
    if not goal or not last or len(recap.parts) != 1:
        return week
    stated = recap.parts[0]
    if stated.unit is not goal.first.unit or not stated.has_days:
        return week
    carried = {unit for unit, _ in _amounts([goal.first]) & _amounts(last.parts)}
    lapsed = dict.fromkeys(carried - stated.amounts.keys())
    return replace(week, stated=goal.with_first(goal.first.with_amounts(lapsed))) if lapsed else week


def _as_recapped(week: Week, reading: Reading) -> Revision:
    """A whole goal of "4,000 a day", with no days ever named, is for every day."""
    revision = reading.revision
    is_daily = any(tag.label is Label.REPETITION for tag in reading.tags)
    if (
        is_daily
        and len(revision.parts) == 1
        and not revision.parts[0].has_days
        and not (week.goal and week.goal.has_days)
    ):
        return replace(revision, parts=(revision.parts[0].on(WEEKDAYS),))
    return revision


def _keeping_named_days(week: Week, revision: Revision, move: Move) -> Revision:
    """Once this week's days are named, "each day" means each of those, and a recap may skip today."""
    if not week.has_named_days or not week.stated or len(revision.parts) != 1:
        return revision
    named, part = week.stated.first.named_days, revision.parts[0]
    skips_today = set(named) - set(part.named_days) == {Weekday.of(move.message.time)} and set(
        part.named_days
    ) < set(named)
    return (
        replace(revision, parts=(part.on(()),))
        if part.day_count == len(WEEKDAYS) or skips_today
        else revision
    )


def _after_patient(week: Week, move: Move) -> Week:
    reading = move.reading
    if offer := next((offer for offer in week.offers if offer.message.id == move.reply_to), None):
        week = replace(week, offers=tuple(other for other in week.offers if other is not offer))
        if _takes(offer, move):
            week = _revised(week, _keeping_named_days(week, offer.reading.revision, offer))
    if reading.next_week:
        week = replace(week, for_next_week=reading.next_week)
    if move.phase.is_goal_setting or week.goal is None:
        return _while_setting(week, move)
    return _revised(week, _midweek(week.goal, reading.revision)) if move.phase in _CHANGING else week


def _takes(offer: Move, reply: Move) -> bool:
    if offer.message.asks in (Asked.CONFIDENCE, Asked.BARRIER):
        return offer.reading.revision.confidence is None or Intent.AFFIRM in reply.reading.intents
    if Intent.DENY in reply.reading.intents:
        return False
    return Intent.AFFIRM in reply.reading.intents or reply.relation is Relation.ACCEPT


def _while_setting(week: Week, move: Move) -> Week:
    revision = move.reading.revision
    if Intent.AFFIRM in move.reading.intents and move.asked is not Asked.DAYS:
        revision = _keeping_named_days(week, revision, move)
    new = revision.parts[0] if len(revision.parts) == 1 else Part()
    old = week.stated.first if week.stated else Part()
    if move.asked is Asked.AMOUNT and new.unit and old.unit and new.unit not in old.amounts:
        # Asked how long a walk of 5,000 steps will be, the patient adds minutes and keeps the steps.
        revision = replace(revision, adds=not new.has_days)
    revised = _revised(week, revision)
    is_recounted = new.day_count and not new.days and not (revision.same or revision.same_days)
    if revised.stated and is_recounted and not week.has_named_days:
        return replace(revised, stated=revised.stated.with_first(replace(revised.stated.first, days=None)))
    return revised


def _midweek(goal: Goal | None, revision: Revision) -> Revision:
    """One day named in the middle of a longer week is a make-up day, not the whole of a new goal."""
    days = revision.parts[0].days if len(revision.parts) == 1 else None
    if not goal or not days or len(days) > 1 or (goal.first.day_count or 0) < 2:
        return revision
    if _amounts(revision.parts) - _amounts(goal.parts):
        return replace(revision, adds=True)
    return replace(revision, parts=(), add_days=days)


def _revised(week: Week, revision: Revision) -> Week:
    goal = revise(week.stated, revision, week.last)
    if (
        goal
        and week.stated
        and revision.confidence is None
        and _amounts(week.stated.parts) - _amounts(goal.parts)
    ):
        goal = replace(goal, confidence=None)  # it was given for another amount
    return replace(
        week, stated=goal, has_named_days=week.has_named_days or any(part.days for part in revision.parts)
    )


def _amounts(parts: Iterable[Part]) -> set[tuple[Unit, float]]:
    return {amount for part in parts for amount in part.amounts.items()}
