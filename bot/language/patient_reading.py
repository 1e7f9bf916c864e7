"""Reads a patient's text. The intents and the slots are judged apart, so each is a check on the other."""

from dataclasses import replace

from bot.coaching.revision import Revision
from bot.coaching.vocabulary import Asked, Intent
from bot.language.encoder import Encoded
from bot.language.grammar.parse import Parse
from bot.language.heads.features import span_features
from bot.language.heads.training import Heads
from bot.language.intents import read_intents
from bot.language.reading import Context, Label, Reading, Status
from bot.language.values.clock import read_clock, read_hours
from bot.language.values.confidence import read_confidence
from bot.language.values.goal_values import read_revision
from bot.language.values.progress import days_mentioned, read_done
from bot.language.values.slots import Slot, read_slots
from bot.language.values.tags import smart_tags
from bot.language.values.until import read_until

_SETTING_A_GOAL = (Asked.GOAL, Asked.AMOUNT, Asked.DAYS)
_GOAL_INTENTS = {Intent.STATE_GOAL, Intent.SAME_GOAL, Intent.WANT_MORE, Intent.WANT_LESS}
_REPORTS = {Intent.REPORT_DONE, Intent.REPORT_MISSED, Intent.DISPUTE_COUNT, Intent.TRACKER_TROUBLE}
_BARRIERS = {Intent.STATE_BARRIER, Intent.REPORT_MISSED, Intent.FEEL_UNWELL}
_SURE_ENOUGH = 0.55
_LONGEST_TRUSTED = 700  # characters; a goal in a longer text is checked before it is kept


def read_patient(parse: Parse, encoded: Encoded, heads: Heads, context: Context) -> Reading:
    found, chances = read_intents(parse, encoded, heads.intent, context.asked)
    slots = read_slots(parse, encoded, heads, context)
    later = [slot for slot in slots if _is_for_next_week(slot, slots, parse, context)]
    goal_chance = max(
        sum(chances[intent] for intent in _GOAL_INTENTS), *(found.get(intent, 0) for intent in _GOAL_INTENTS)
    )
    now = [slot for slot in slots if slot not in later]
    revision, is_unsure = _revision(now, parse, context, goal_chance)
    revision = _with_same(revision, found, parse, context)
    next_week, _ = read_revision([_brought_forward(slot) for slot in later], parse, context)
    next_week = next_week if later and goal_chance > 0.2 else Revision()
    intents = _reconciled(found, chances, replace(revision, same=False) or next_week)
    done = read_done(slots, parse, context.today)
    after, before = read_hours(parse) if Intent.SET_HOURS in intents else (None, None)
    return Reading(
        intents=tuple(intents),
        certainty=next(iter(intents.values())),
        tags=tuple(smart_tags(slots, parse)),
        revision=revision,
        is_unsure=is_unsure or (revision.changes_plan and len(parse.text) > _LONGEST_TRUSTED),
        next_week=next_week,
        done=done,
        days_mentioned=days_mentioned(parse, context.today) if done or intents.keys() & _REPORTS else (),
        barrier=(
            heads.barrier.best(span_features(parse, encoded, range(len(parse.words)), None))
            if intents.keys() & _BARRIERS
            else None
        ),
        clock=read_clock(slots, parse),
        text_after=after,
        text_before=before,
        until=read_until(parse, context.today) if intents.keys() & {Intent.PAUSE, Intent.LATER} else None,
    )


def _is_for_next_week(slot: Slot, slots: list[Slot], parse: Parse, context: Context) -> bool:
    if slot.status not in (Status.CURRENT, Status.UPDATE, Status.OTHER) or slot.label is Label.SCORE:
        return False
    sentence = parse.sentence_of(slot.mention)
    weeks = [cue for cue in parse.cues if cue.name in ("this_week", "next_week") and cue.first in sentence]
    weeks = [
        cue for cue in weeks if not any(other.stop == cue.stop and other.first < cue.first for other in weeks)
    ]
    if not any(cue.name == "next_week" for cue in weeks) or "refuses" in parse.cues_before(slot.mention):
        return False
    clause, at = parse.clause_of(slot.mention), slot.mention.first
    # People keep to one order: "this week 5000 next week 6000", or "5000 this week 6000 next week".
    amounts = [other.mention.first for other in slots if other.unit and other.mention.first in sentence]
    weeks_lead = weeks[0].first < min(amounts, default=at)
    near = [cue for cue in weeks if cue.first in clause] or [cue for cue in weeks if cue.first < at]
    nearest = min(near, key=lambda cue: ((cue.first < at) != weeks_lead, abs(cue.first - at)), default=None)
    if nearest is None or nearest.name != "next_week":
        return False
    return not (
        slot.status is Status.CURRENT and len(set(amounts)) > 1 and at <= amounts[0] and not weeks_lead
    )


def _brought_forward(slot: Slot) -> Slot:
    return replace(slot, status=Status.CURRENT) if slot.status is Status.OTHER else slot


def _revision(slots: list[Slot], parse: Parse, context: Context, goal_chance: float) -> tuple[Revision, bool]:
    confidence = read_confidence(slots, parse, context)
    stated = [slot for slot in slots if slot.status in (Status.CURRENT, Status.UPDATE)]
    amounts = [slot for slot in stated if slot.unit]
    is_invited = context.asked in _SETTING_A_GOAL
    chance = max((slot.chance for slot in amounts or stated), default=goal_chance)
    # The two judgements are multiplied as odds. An amount is weightier evidence than a day or a place.
    weight = 0.5 if amounts else 1.0
    odds = _odds(chance) * (_odds(goal_chance) * (3 if is_invited else 1)) ** weight
    if odds < 1 or (not amounts and not is_invited and goal_chance < 0.4):
        return Revision(confidence=confidence), False
    revision, is_toss_up = read_revision(slots, parse, context)
    is_unsure = is_toss_up or odds < _odds(_SURE_ENOUGH) or any(slot.is_guessed for slot in amounts)
    return replace(revision, confidence=confidence), is_unsure and revision.changes_plan


def _odds(chance: float) -> float:
    return (chance + 0.01) / (1.01 - chance)


def _with_same(revision: Revision, found: dict[Intent, float], parse: Parse, context: Context) -> Revision:
    """ "Keep it at 5000" states its own amount, so it must not also undo days that were just agreed."""
    cues = parse.cues_in(range(len(parse.words)))
    has_amount = revision.more or any(part.amounts for part in revision.parts)
    if has_amount or context.asked in (
        Asked.CONFIDENCE,
        Asked.TIME,
        Asked.BARRIER,
        Asked.SOLUTION,
        Asked.REMINDER,
    ):
        return revision
    if Intent.SAME_GOAL not in found and not ("same_amount" in cues and revision):
        return revision
    if context.asked is Asked.DAYS:
        return replace(revision, same_days=not any(part.days for part in revision.parts))
    return revision if revision.same_days and "same_amount" not in cues else replace(revision, same=True)


def _reconciled(
    found: dict[Intent, float], chances: dict[Intent, float], stated: Revision
) -> dict[Intent, float]:
    """A text states a goal exactly when values were read from it."""
    others = dict(found)
    others.pop(Intent.STATE_GOAL, None)
    if stated:
        others.pop(Intent.NONSENSE, None)
        return {Intent.STATE_GOAL: max(chances[Intent.STATE_GOAL], found.get(Intent.STATE_GOAL, 0))} | others
    if others:
        return others
    runner_up = max(chances.keys() - {Intent.STATE_GOAL}, key=lambda intent: (chances[intent], intent))
    return (
        {runner_up: chances[runner_up]} if chances[runner_up] > 0.2 else {Intent.CHAT: chances[Intent.CHAT]}
    )
