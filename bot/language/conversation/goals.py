"""Follows the week's goal through a transcript, from both speakers' words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.coaching.goal import Weekday
from bot.coaching.revision import Revision
from bot.coaching.vocabulary import Asked, Intent, Phase, Speaker
from bot.language.conversation import meant
from bot.language.conversation.goal_week import Move, Week, amounts_in, without_days
from bot.language.conversation.relation import Relation
from bot.language.conversation.stance import Stance, stance
from bot.language.grammar.parse import parse

_CHANGING = frozenset({Phase.GI_NEGOTIATION, Phase.GI_REFINING, Phase.GI_SOLVE_BARRIER})
_FOR_THE_GOAL = frozenset({Asked.GOAL, Asked.AMOUNT, Asked.DAYS})
_ASIDE_FROM_THE_GOAL = frozenset({Asked.TIME, Asked.SOLUTION, Asked.PROGRESS, Asked.REMINDER})
_STILL_OPEN = 4  # texts from the coach


def track(moves: Iterable[Move]) -> Iterator[Week]:
    """The week as it stands after each message."""
    week = Week(1)
    for move in moves:
        if move.week != week.number:
            week = week.following(move.week)
        after = _after_coach if move.message.speaker is Speaker.COACH else _after_patient
        before, week = week, after(week, move)
        is_a_plan = Intent.STATE_PLAN in move.reading.intents[:1]
        if week.stated is not before.stated and (is_a_plan or not _is_setting(before, move)):
            week = replace(week, make_up_days=(*week.make_up_days, *_days_added(before, week)))
        yield week


def _is_setting(week: Week, move: Move) -> bool:
    """However late in the week, the first answer to the question of the goal sets it."""
    is_late_answer = not week.has_own_amount and move.asked in _FOR_THE_GOAL
    return move.phase.is_goal_setting or is_late_answer or not week.amounts


def _days_added(before: Week, after: Week) -> set[Weekday]:
    old, new = set(before.first.named_days), set(after.first.named_days)
    return new - old if old and old < new else set()


def _after_coach(week: Week, move: Move) -> Week:
    is_setting = _is_setting(week, move)
    if not is_setting and move.phase not in _CHANGING:
        return week
    week = replace(week, coach_texts=(*week.coach_texts, move)[-_STILL_OPEN:])
    if not move.reading.revision:
        return week
    revision, held = meant.by_coach(week, move), stance(move.message, move.reading)
    if not is_setting:
        return week.changed(meant.midweek(week, revision)) if held is Stance.STATES else week
    if held is Stance.STATES and (week.amounts or revision.states_amount):
        return _without_forgotten_extras(week, move.reading.revision).revised(revision)
    if held is Stance.ASSUMES and _is_echo(week, revision):
        return week.revised(_as_assumed(week, move, revision))
    return week


def _is_echo(week: Week, revision: Revision) -> bool:
    """Whether the coach repeats the patient's amount, which the reader may have missed or mistaken."""
    amounts = amounts_in(revision.parts)
    if not week.amounts or amounts & week.amounts:
        return bool(amounts)
    if not week.patient_text:
        return False
    written = {mention.number for mention in parse(week.patient_text.text).mentions}
    return any(
        unit is week.first.unit and (amount in written or not week.has_own_amount) for unit, amount in amounts
    )


def _as_assumed(week: Week, move: Move, revision: Revision) -> Revision:
    """A question may name one part of several, and a score or a day in it may be what it asks about."""
    several = [part for part in week.goal.parts if part.amounts] if week.goal else []
    if len(several) > len(revision.parts) and amounts_in(revision.parts) <= week.amounts:
        return Revision()
    revision = replace(revision, confidence=None, other_days=revision.other_days and len(revision.parts) > 1)
    return without_days(revision) if move.message.asks is Asked.DAYS else revision


def _without_forgotten_extras(week: Week, recap: Revision) -> Week:
    """Last week's second amount, such as stairs on top of steps, lapses when a whole recap leaves it out."""
    stated = recap.only_part
    if not week.last or stated.unit is not week.first.unit or not stated.has_days:
        return week
    carried = {unit for unit, _ in amounts_in([week.first]) & amounts_in(week.last.parts)}
    return week.with_first(week.first.with_amounts(dict.fromkeys(carried - stated.amounts.keys())))


def _after_patient(week: Week, move: Move) -> Week:
    is_setting, reading = _is_setting(week, move), move.reading
    question = next((text for text in week.coach_texts if text.message.id == move.reply_to), None)
    if offer := _offer_answered(week, question):
        week = replace(week, coach_texts=tuple(text for text in week.coach_texts if text is not offer))
        if _takes(offer, move):
            taken = meant.by_coach(week, offer)
            week = week.changed(taken if is_setting else meant.midweek(week, taken))
    week = replace(week, patient_text=move.message, for_next_week=reading.next_week or week.for_next_week)
    if is_setting:
        return _while_setting(week, meant.by_patient(week, move, question))
    if move.phase in _CHANGING:
        return week.changed(meant.midweek(week, reading.revision))
    if move.asked is Asked.CONFIDENCE:
        return week.revised(Revision(confidence=reading.revision.confidence))
    return week


def _offer_answered(week: Week, answered: Move | None) -> Move | None:
    """A reply to a remark that followed an offer is a reply to the offer."""
    if not answered:
        return None
    for text in reversed(week.coach_texts[: week.coach_texts.index(answered) + 1]):
        is_in_run = not week.patient_text or text.message.time >= week.patient_text.time
        if text is not answered and not is_in_run:
            break
        if text.reading.revision and text.message.asks not in _ASIDE_FROM_THE_GOAL:
            held = stance(text.message, text.reading)
            is_offer = held is Stance.OFFERS or (
                held is Stance.ASSUMES and text.message.asks is not Asked.DAYS
            )
            return text if is_offer else None
        if text.message.asks:
            break
    return None


def _takes(offer: Move, reply: Move) -> bool:
    intents = reply.reading.intents
    if offer.message.asks in (Asked.CONFIDENCE, Asked.BARRIER):
        return offer.reading.revision.confidence is None or Intent.AFFIRM in intents
    is_thanked_for = Intent.THANK in intents and not offer.message.asks
    is_accepted = Intent.AFFIRM in intents or reply.relation is Relation.ACCEPT or is_thanked_for
    return is_accepted and Intent.DENY not in intents


def _while_setting(week: Week, revision: Revision) -> Week:
    """A count of days, given afresh, frees them from last week's names."""
    new, after = revision.only_part, week.changed(revision)
    is_recounted = new.day_count and not new.days and not (revision.same or revision.same_days)
    if is_recounted and not week.has_named_days:
        return after.with_first(replace(after.first, days=None))
    return after
