"""The revision that a text makes to the goal."""

from dataclasses import replace
from itertools import pairwise

from bot.coaching.goal import WEEKDAYS, Part, Unit
from bot.coaching.revision import Revision, revise
from bot.coaching.vocabulary import Asked
from bot.language.grammar.numbers import CHANGE_WORDS
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import is_exactly
from bot.language.reading import Context, Label, Status
from bot.language.values.day_changes import day_changes
from bot.language.values.day_counts import days_in_all, is_a_choice
from bot.language.values.days import is_deadline, is_one_near_day, named_days
from bot.language.values.parts import stated_parts
from bot.language.values.slots import IN_GOAL, Slot

# Past these an amount is no goal at all. Nearer misses, such as an extra zero, are the coach's to question.
_MOST = {Unit.STEPS: 500_000, Unit.MINUTES: 3000, Unit.MILES: 300, Unit.BLOCKS: 1000, Unit.FLIGHTS: 1000}
_LONGEST_TIME_FRAME = 26  # weeks


def read_revision(slots: list[Slot], parse: Parse, context: Context) -> tuple[Revision, bool]:
    """The revision, and whether it is a toss-up."""
    slots = [_as_change(slot, parse, context) for slot in slots if _is_possible(slot)]
    if for_days := _change_for_days(slots, parse):
        return _with_change_for_days(*for_days, slots, parse, context)
    changes = day_changes(slots, parse, context)
    dropped = changes.dropped
    current = [
        slot for slot in slots if slot not in changes.slots and _is_goal_value(slot, slots, parse, context)
    ]
    stated = stated_parts(current, parse, context)
    parts = stated.parts
    if dropped and len(parts) == 1:
        is_the_rest = parts[0].day_count == len(WEEKDAYS) - len(dropped)  # "5 days, not the weekend"
        if named := parts[0].named_days or (WEEKDAYS if is_the_rest else ()):
            parts, dropped = (parts[0].on(set(named) - set(dropped)),), ()
    cues = parse.cue_names
    revision = Revision(
        parts,
        adds=len(parts) == 1 and _comes_on_top(current, parse),
        other_days=stated.other_days,
        same_days="same_days" in cues and not any(part.days for part in parts),
        frees_days=any(_is_left_to_pick(slot, parse, context) for slot in current),
        add_days=changes.added,
        drop_days=dropped,
        weeks=_time_frame(parse) if parts else None,
    )
    for slot in slots:
        if slot.status is Status.UPDATE and slot.number:
            revision = _with_change(revision, slot, parse)
    if context.amount and not parts and not revision.more and cues & {"doubles", "halves"}:
        revision = replace(revision, more=context.amount if "doubles" in cues else -context.amount / 2)
    return revision, stated.is_toss_up or changes.is_guessed


def _change_for_days(slots: list[Slot], parse: Parse) -> tuple[Slot, Slot] | None:
    """The amount and the days of "400 more on mon and thurs"."""
    for change, days in pairwise(slot for slot in slots if slot.unit or slot.mention.kind == "day"):
        between = parse.between(change.mention, days.mention)
        says_so = change.status is Status.CURRENT and not CHANGE_WORDS.isdisjoint(between)
        is_a_change = change.unit and (change.status is Status.UPDATE or says_so)
        is_for_days = not days.unit and not is_one_near_day(parse, days.mention)
        if is_a_change and is_for_days and is_exactly(between, "changed_on"):
            return change, days
    return None


def _with_change_for_days(
    change: Slot, days: Slot, slots: list[Slot], parse: Parse, context: Context
) -> tuple[Revision, bool]:
    """Where the text also states the amount that is changed, the two are added up, and that is checked."""
    rest, is_toss_up = read_revision([slot for slot in slots if slot not in (change, days)], parse, context)
    on_days = rest.only_part.on(named_days(parse, days.mention, context.today))
    if not rest.states_amount:
        return _with_change(replace(rest, parts=(on_days,), more_is_for_days=True), change, parse), is_toss_up
    stated = revise(None, rest)
    for_days = _with_change(Revision((Part().on(on_days.named_days),), more_is_for_days=True), change, parse)
    changed = revise(stated, for_days)
    return replace(rest, parts=changed.parts if changed else rest.parts, adds=False, add_days=()), True


def _is_left_to_pick(slot: Slot, parse: Parse, context: Context) -> bool:
    mention, today = slot.mention, context.today
    return is_a_choice(mention, parse, today) or bool(days_in_all(mention, parse, today))


def _is_possible(slot: Slot) -> bool:
    if slot.unit is None or slot.number is None:
        return True
    return (0.1 if slot.unit is Unit.MILES else 1) <= slot.number <= _MOST[slot.unit]


def _as_change(slot: Slot, parse: Parse, context: Context) -> Slot:
    """Settles between a new total and a change by the wording and the size."""
    if not slot.unit or not slot.number or slot.status not in IN_GOAL:
        return slot
    before, near = parse.cues_before(slot.mention), parse.cues_before(slot.mention, gap=4)
    if (
        context.unit not in (None, slot.unit)
        and not CHANGE_WORDS & set(parse.texts(range(slot.mention.first, slot.mention.stop + 1)))
        and "by" not in before
    ):
        return replace(slot, status=Status.CURRENT)  # "add 5 flights" to a goal in steps
    is_small = context.unit is slot.unit and slot.number * 3 < (context.amount or 0)
    is_added = parse.spellings[: slot.mention.first][-1:] in (["plus"], ["+"], ["add"])
    is_less_than_goal = context.unit is slot.unit and slot.number < (context.amount or 0)
    is_only_amount = sum(mention.is_quantity for mention in parse.mentions) == 1
    if "by" in before or ("up" in near and is_small) or (is_added and is_less_than_goal and is_only_amount):
        return replace(slot, status=Status.UPDATE)
    if slot.mention.first and parse.words[slot.mention.first - 1].text == "to" and near & {"up", "down"}:
        return replace(slot, status=Status.CURRENT)
    return slot


def _is_goal_value(slot: Slot, slots: list[Slot], parse: Parse, context: Context) -> bool:
    if slot.mention.kind in ("day_kind", "other_days"):
        clause = parse.clause_of(slot.mention)
        if any(
            other.unit and other.status is Status.CURRENT and other.mention.first in clause for other in slots
        ):
            return True
    if slot.status is not Status.CURRENT:
        return False
    if slot.label is not Label.DAYS_NAME:
        return slot.label is not Label.SCORE
    if is_deadline(parse, slot.mention):
        return False
    if "starts" in parse.cues_before(slot.mention, gap=1) and slot.mention.stop - slot.mention.first == 1:
        return False
    clause = parse.clause_of(slot.mention)
    is_the_answer = context.asked is Asked.DAYS and (len(clause) <= 4 or "intends" in parse.cues_in(clause))
    return is_the_answer or not is_one_near_day(parse, slot.mention)


def _comes_on_top(current: list[Slot], parse: Parse) -> bool:
    anchor = next((slot for slot in current if slot.unit or slot.mention.name not in (None, "steps")), None)
    if anchor is None:
        return False
    clause = parse.clause_of(anchor.mention)
    has_days = any(slot.label is Label.DAYS_NAME for slot in current)
    opener = parse.words[0].text
    changes_a_day = current[0].label is Label.DAYS_NAME and "swaps" in parse.cues_before(current[0].mention)
    sets_apart = changes_a_day or parse.words[clause.start].text in ("but", "except")
    is_exception = has_days and anchor.unit is not None and sets_apart
    is_second = anchor.unit is not Unit.STEPS or has_days
    return is_exception or (is_second and (opener == "and" or "adds" in parse.cues_in(clause)))


def _with_change(revision: Revision, slot: Slot, parse: Parse) -> Revision:
    change = (slot.number or 0) * _direction(slot, parse)
    if slot.label is Label.DAYS_NUMBER and not any(part.has_days for part in revision.parts):
        return (
            revision if revision.add_days or revision.drop_days else replace(revision, more_days=int(change))
        )
    if slot.unit and not any(slot.unit in part.amounts for part in revision.parts):
        return replace(revision, more=change, more_unit=slot.unit)
    return revision


def _direction(slot: Slot, parse: Parse) -> int:
    mention, clause = slot.mention, parse.clause_of(slot.mention)
    cues = [cue for cue in parse.cues if cue.name in ("up", "down") and cue.first in clause]
    nearest = min(cues, key=lambda cue: max(mention.first - cue.stop, cue.first - mention.stop), default=None)
    is_minus = parse.texts(range(clause.start, mention.first)) == ["-"]
    return -1 if is_minus or (nearest and nearest.name == "down") else 1


def _time_frame(parse: Parse) -> int | None:
    for mention in parse.mentions:
        before = parse.texts(range(max(mention.first - 3, 0), mention.first))
        if (
            mention.kind == "weeks"
            and {"for", "next", "over"} & set(before)
            and not {"last", "past"} & set(before)
        ):
            is_past = parse.cues_in(parse.clause_of(mention)) & {"past", "works"}
            if mention.number and 1 < mention.number <= _LONGEST_TIME_FRAME and not is_past:
                return int(mention.number)
    return None
