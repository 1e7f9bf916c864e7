"""Follows the week's goal through a transcript, from both speakers' words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.coaching.goal import Goal
from bot.coaching.revision import Revision, carried_over, revise
from bot.coaching.vocabulary import Asked, Intent, Phase, Speaker
from bot.language.conversation.relation import Relation
from bot.language.reading import CoachAct, Message, Reading

_SHORTEST_WEEK = timedelta(days=2.5)
_CHANGING = frozenset({Phase.GI_NEGOTIATION, Phase.GI_REFINING, Phase.GI_SOLVE_BARRIER})
_ABOUT_THE_GOAL = frozenset({CoachAct.OPEN_WEEK, CoachAct.ASK, CoachAct.PROPOSE, CoachAct.RECAP})


@dataclass(frozen=True)
class Move:
    """A message as the goal tracker needs it."""

    message: Message
    reading: Reading  # only what it adds to earlier texts
    phase: Phase
    reply_to: str | None
    relation: Relation


@dataclass(frozen=True)
class Week:
    number: int
    opened: datetime
    last: Goal | None = None
    stated: Goal | None = None  # None until anything is said of this week's goal
    offers: tuple[Move, ...] = ()  # the coach's, not yet taken or refused
    for_next_week: Revision | None = None

    @property
    def goal(self) -> Goal | None:
        return self.stated or (carried_over(self.last) if self.last else None)


def track(moves: Iterable[Move]) -> Iterator[Week]:
    """The week as it stands after each message."""
    week, before = None, Phase.GS_IDENTIFICATION
    for move in moves:
        week = week or Week(1, move.message.time)
        if _opens_week(week, move, before):
            goal = week.goal
            week = Week(
                week.number + 1, move.message.time, goal, revise(None, week.for_next_week or Revision(), goal)
            )
        week = (
            _after_coach(week, move) if move.message.speaker is Speaker.COACH else _after_patient(week, move)
        )
        before = move.phase
        yield week


def _opens_week(week: Week, move: Move, before: Phase) -> bool:
    if not move.phase.is_goal_setting or move.message.time - week.opened < _SHORTEST_WEEK:
        return False
    if before is Phase.GS_IDENTIFICATION:
        return move.reading.act is CoachAct.OPEN_WEEK and move.message.time - week.opened > 2 * _SHORTEST_WEEK
    return move.phase is Phase.GS_IDENTIFICATION


def _after_coach(week: Week, move: Move) -> Week:
    reading = move.reading
    if not reading.revision:
        return week
    if week.goal is None and move.message.asks is None:
        return _revised(week, reading.revision)
    if not move.phase.is_goal_setting and move.phase not in _CHANGING:
        return week
    if reading.act is CoachAct.RECAP and move.message.asks is not Asked.CONFIRM:
        return _revised(week, reading.revision)
    return replace(week, offers=(*week.offers[-2:], move)) if reading.act in _ABOUT_THE_GOAL else week


def _after_patient(week: Week, move: Move) -> Week:
    reading = move.reading
    offer = next((offer for offer in week.offers if offer.message.id == move.reply_to), None)
    if offer:
        week = replace(week, offers=tuple(other for other in week.offers if other is not offer))
        if _takes(offer, move):
            week = _revised(week, offer.reading.revision)
    if reading.next_week:
        week = replace(week, for_next_week=reading.next_week)
    if move.phase.is_goal_setting or move.phase in _CHANGING or week.goal is None:
        return _revised(week, reading.revision)
    return week


def _takes(offer: Move, reply: Move) -> bool:
    if Intent.DENY in reply.reading.intents[:1] and offer.message.asks is not Asked.BARRIER:
        return False
    if offer.message.asks in (Asked.CONFIDENCE, Asked.BARRIER):
        return True  # "how sure are you of 5,000 every day?" takes those values for granted
    return Intent.AFFIRM in reply.reading.intents or reply.relation is Relation.ACCEPT


def _revised(week: Week, revision: Revision) -> Week:
    goal = revise(week.stated, revision, week.last)
    old = week.stated.first.amounts if week.stated else {}
    if goal and revision.confidence is None and any(goal.first.amounts.get(u) != n for u, n in old.items()):
        goal = replace(goal, confidence=None)  # it was given for another amount
    return replace(week, stated=goal)
