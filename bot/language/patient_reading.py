"""Reads a patient's text. The intents and the slots are judged apart, so each is a check on the other."""

from dataclasses import replace
from datetime import date

from bot.coaching.revision import Revision
from bot.coaching.vocabulary import Asked, Barrier, Intent
from bot.language.encoder import Encoded
from bot.language.grammar.numbers import NUMBER
from bot.language.grammar.parse import Parse
from bot.language.heads.features import span_features
from bot.language.heads.linear import likeliest
from bot.language.heads.training import Heads
from bot.language.intents import read_intents
from bot.language.losing_heart import lost_heart
from bot.language.reading import Context, Reading
from bot.language.refusals import find_refusals
from bot.language.values.absence import read_absence
from bot.language.values.clock import read_clock, read_hours
from bot.language.values.confidence import read_confidence
from bot.language.values.day_verdicts import takes_the_rest
from bot.language.values.days import lone_near_day
from bot.language.values.goal_values import read_revision
from bot.language.values.next_week import brought_forward, for_next_week
from bot.language.values.progress import days_mentioned, read_done
from bot.language.values.slots import IN_GOAL, Slot, read_slots
from bot.language.values.tags import smart_tags
from bot.language.values.units import marks_thousands, with_units
from bot.language.values.until import read_until

_SETTING_A_GOAL = (Asked.GOAL, Asked.AMOUNT, Asked.DAYS)
_NOT_ABOUT_THE_GOAL = (Asked.BARRIER, Asked.SOLUTION, Asked.PROGRESS, Asked.OTHER)
_CHANGE_CUES = {"swaps", "adds", "excludes", "replaces", "up", "down"}
_GOAL_INTENTS = {Intent.CHANGE_GOAL, Intent.STATE_GOAL, Intent.SAME_GOAL, Intent.WANT_MORE, Intent.WANT_LESS}
_REPORTS = {Intent.REPORT_DONE, Intent.REPORT_MISSED, Intent.DISPUTE_COUNT, Intent.TRACKER_TROUBLE}
_BARRIERS = {Intent.STATE_BARRIER, Intent.REPORT_MISSED, Intent.FEEL_UNWELL}
_NAMED_BARRIER_CHANCE = 0.3
_IMPLIED_BARRIER_CHANCE = 0.65
_SURE_ENOUGH = 0.55
_LONGEST_TRUSTED = 700  # characters; a goal in a longer text is checked before it is kept


def read_patient(parse: Parse, encoded: Encoded, heads: Heads, context: Context) -> Reading:
    refusals = find_refusals(parse)
    found, chances = read_intents(parse, encoded, heads.intent, context.asked, refusals)
    goal_chance = max(sum(chances[i] for i in _GOAL_INTENTS), *(found.get(i, 0) for i in _GOAL_INTENTS))
    slots = with_units(
        read_slots(parse, encoded, heads, context, _goal_odds(goal_chance, context)), parse, context
    )
    later = for_next_week(slots, parse)
    revision, is_unsure = _revision(
        [slot for slot in slots if slot not in later], parse, context, goal_chance
    )
    revision = _with_same(revision, found, parse, context)
    next_week = read_revision(brought_forward(later), parse, context)[0] if later else Revision()
    if _restates_goal(revision, parse, context):
        found.setdefault(Intent.SAME_GOAL, 1.0)
    intents = _reconciled(found, chances, replace(revision, same=False, same_days=False) or next_week)
    if revision.add_days and "makes_up" in parse.cue_names:
        intents = {Intent.STATE_PLAN: 1.0} | {
            i: chance for i, chance in intents.items() if i is not Intent.STATE_GOAL
        }
    done = read_done(slots, parse, context.today)
    after, before = (
        read_hours(parse) if Intent.SET_HOURS in intents or context.asked is Asked.TIME else (None, None)
    )
    since, until = _time_off(parse, set(intents), context.today)
    return Reading(
        intents=tuple(intents),
        certainty=next(iter(intents.values())),
        refused=tuple(refusal.request for refusal in refusals),
        tags=tuple(smart_tags(slots, parse)),
        tag_certainty=min((slot.certainty for slot in slots), default=1),
        revision=revision,
        is_unsure=is_unsure or (revision.changes_plan and len(parse.text) > _LONGEST_TRUSTED),
        means_weekly=not revision.states_amount and _speaks_of_the_week(parse),
        marks_thousands=marks_thousands(parse),
        is_one_number=parse.spellings == [NUMBER],
        only_for=lone_near_day(parse, context.today),
        names_this_week="this_week" in parse.cue_names,
        next_week=next_week,
        done=done,
        days_mentioned=days_mentioned(parse, context.today) if done or intents.keys() & _REPORTS else (),
        barrier=lost_heart(parse) or _barrier(parse, encoded, heads, set(intents)),
        clock=read_clock(slots, parse),
        text_after=after,
        text_before=before,
        since=since,
        until=until,
    )


def _time_off(parse: Parse, intents: set[Intent], today: date) -> tuple[date | None, date | None]:
    if Intent.PAUSE in intents:
        return read_absence(parse, today)
    return None, read_until(parse, today) if Intent.LATER in intents else None


def _speaks_of_the_week(parse: Parse) -> bool:
    cues = [cue for cue in parse.cues if cue.name in ("weekly", "for_the_week", "whole_week")]
    cues = [cue for cue in cues if parse.spellings[cue.first] != "this"]  # "yes this week" only says when
    is_denied = any("not" in parse.spellings[: cue.first][-2:] for cue in cues)
    is_daily = any(m.kind == "a_day" and "refuses" not in parse.cues_before(m) for m in parse.mentions)
    names_days = any(mention.kind in ("day", "day_count") for mention in parse.mentions)
    return bool(cues) and not (is_denied or is_daily or names_days)


def _barrier(parse: Parse, encoded: Encoded, heads: Heads, intents: set[Intent]) -> Barrier | None:
    """A shortfall often comes with no reason, and we must not invent one."""
    if not intents & _BARRIERS:
        return None
    chances = heads.barrier.chances(span_features(parse, encoded, range(len(parse.words)), None))
    barrier = likeliest(chances)
    if Intent.STATE_BARRIER in intents:
        return barrier if chances[barrier] >= _NAMED_BARRIER_CHANCE else Barrier.OTHER
    return barrier if chances[barrier] >= _IMPLIED_BARRIER_CHANCE else None


def _goal_odds(chance: float, context: Context) -> float:
    """The root tempers the intent head, which sees much the same words as the heads that it sways."""
    return ((chance + 0.02) / (1.02 - chance) * (3 if context.asked in _SETTING_A_GOAL else 1)) ** 0.5


def _revision(slots: list[Slot], parse: Parse, context: Context, goal_chance: float) -> tuple[Revision, bool]:
    confidence = read_confidence(slots, parse, context)
    amounts = [slot for slot in slots if slot.unit and slot.status in IN_GOAL]
    is_plain = context.asked is Asked.DAYS and any(slot.chance == 1 for slot in slots)
    if not amounts and not is_plain and not _details_are_meant(parse, context, goal_chance):
        return Revision(confidence=confidence), False
    revision, is_toss_up = read_revision(slots, parse, context)
    is_new = any(slot.number != context.amount for slot in amounts)
    is_weak = is_new and max(slot.chance for slot in amounts) < _SURE_ENOUGH
    is_stray = context.asked is Asked.CONFIRM and all(
        word.text == NUMBER and word.value.value <= 12 for word in parse.words
    )
    is_advice = len(amounts) == 1 and _is_only_advice(amounts[0], parse)
    is_unsure = is_toss_up or is_weak or is_stray or is_advice or any(slot.is_guessed for slot in amounts)
    return replace(revision, confidence=confidence), is_unsure and revision.changes_plan


def _is_only_advice(amount: Slot, parse: Parse) -> bool:
    """ "My son said try 7000, but I dont know"."""
    rest = parse.texts(range(amount.mention.stop, len(parse.words)))
    return "advised" in parse.cues_before(amount.mention, gap=4) and "but" in rest


def _details_are_meant(parse: Parse, context: Context, goal_chance: float) -> bool:
    """With no amount beside them, days, places and activities are as often small talk or a plan for today."""
    cues = parse.cue_names
    rules_out_days = any(
        m.kind == "day" and parse.cues_before(m) & {"excludes", "refuses"} for m in parse.mentions
    )
    if rules_out_days and context.asked in (Asked.TIME, Asked.REMINDER) and "any" in parse.spellings:
        return False  # days on which not to text
    refuses_a_day = any(m.kind == "day" and "will_not_do" in parse.cues_after(m) for m in parse.mentions)
    if refuses_a_day and context.asked in (*_SETTING_A_GOAL, Asked.CONFIDENCE, Asked.CONFIRM):
        return True
    if context.asked is Asked.DAYS and takes_the_rest(parse):
        return True
    if "makes_up" in cues or (rules_out_days and context.asked in _SETTING_A_GOAL):
        return True
    if context.asked in _NOT_ABOUT_THE_GOAL and not cues & _CHANGE_CUES and "goal" not in parse.spellings:
        return False
    return goal_chance >= (
        0.1 if context.asked is Asked.DAYS or cues & {"adds", "swaps", "excludes"} else 0.4
    )


def _restates_goal(revision: Revision, parse: Parse, context: Context) -> bool:
    is_unchanged = any(context.amount in part.amounts.values() for part in revision.parts[:1])
    return is_unchanged and len(revision.parts) == 1 and "same" in parse.cue_names


def _with_same(revision: Revision, found: dict[Intent, float], parse: Parse, context: Context) -> Revision:
    """ "Keep it at 5000" states its own amount, so it must not also undo days that were just agreed."""
    cues = parse.cue_names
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
        others.pop(Intent.CHANGE_GOAL, None)
        return {Intent.STATE_GOAL: max(chances[Intent.STATE_GOAL], found.get(Intent.STATE_GOAL, 0))} | others
    if others:
        return others
    runner_up = max(chances.keys() - {Intent.STATE_GOAL}, key=lambda intent: (chances[intent], intent))
    return (
        {runner_up: chances[runner_up]} if chances[runner_up] > 0.2 else {Intent.CHAT: chances[Intent.CHAT]}
    )
