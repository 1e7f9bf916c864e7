"""The revision that a text makes to the goal."""

from dataclasses import replace

from bot.coaching.goal import Unit, Weekday, monday_first
from bot.coaching.revision import Revision
from bot.coaching.vocabulary import Asked
from bot.language.grammar.parse import Parse
from bot.language.reading import Context, Label, Status
from bot.language.values.days import is_one_near_day, named_days
from bot.language.values.parts import stated_parts
from bot.language.values.slots import Slot

# Past these an amount is no goal at all. Nearer misses, such as an extra zero, are the coach's to question.
_MOST = {Unit.STEPS: 500_000, Unit.MINUTES: 3000, Unit.MILES: 300, Unit.BLOCKS: 1000, Unit.FLIGHTS: 1000}
_LONGEST_TIME_FRAME = 26  # weeks


def read_revision(slots: list[Slot], parse: Parse, context: Context) -> tuple[Revision, bool]:
    """The revision, and whether two of its amounts compete."""
    slots = [_as_change(slot, parse, context) for slot in slots if _is_possible(slot)]
    added, dropped, moved = _day_changes(slots, parse, context)
    current = [
        slot
        for slot in slots
        if slot.status is Status.CURRENT and slot not in moved and _is_goal_value(slot, parse, context)
    ]
    stated = stated_parts(current, parse, context)
    parts = stated.parts
    if dropped and len(parts) == 1 and parts[0].named_days:
        parts, dropped = (parts[0].on(set(parts[0].named_days) - set(dropped)),), ()
    cues = parse.cues_in(range(len(parse.words)))
    revision = Revision(
        parts,
        adds=len(parts) == 1 and _comes_on_top(current, parse),
        other_days=stated.other_days,
        same_days="same_days" in cues and not any(part.days for part in parts),
        add_days=added,
        drop_days=dropped,
        weeks=_time_frame(parse) if parts else None,
    )
    for slot in slots:
        if slot.status is Status.UPDATE and slot.number:
            revision = _with_change(revision, slot, parse)
    if context.amount and not parts and not revision.more and cues & {"doubles", "halves"}:
        revision = replace(revision, more=context.amount if "doubles" in cues else -context.amount / 2)
    return revision, stated.is_toss_up


def _is_possible(slot: Slot) -> bool:
    if slot.unit is None or slot.number is None:
        return True
    return (0.1 if slot.unit is Unit.MILES else 1) <= slot.number <= _MOST[slot.unit]


def _as_change(slot: Slot, parse: Parse, context: Context) -> Slot:
    """Settles between a new total and a change by the wording and the size."""
    if not slot.unit or not slot.number or slot.status not in (Status.CURRENT, Status.UPDATE):
        return slot
    before, near = parse.cues_before(slot.mention), parse.cues_before(slot.mention, gap=4)
    is_small = context.unit is slot.unit and slot.number * 3 < (context.amount or 0)
    if "by" in before or ("up" in near and is_small):
        return replace(slot, status=Status.UPDATE)
    if slot.mention.first and parse.words[slot.mention.first - 1].text == "to" and near & {"up", "down"}:
        return replace(slot, status=Status.CURRENT)
    return slot


def _is_goal_value(slot: Slot, parse: Parse, context: Context) -> bool:
    if slot.label is not Label.DAYS_NAME:
        return slot.label is not Label.SCORE
    if "starts" in parse.cues_before(slot.mention, gap=1) and slot.mention.stop - slot.mention.first == 1:
        return False
    return context.asked is Asked.DAYS or not is_one_near_day(parse, slot.mention)


def _day_changes(
    slots: list[Slot], parse: Parse, context: Context
) -> tuple[tuple[Weekday, ...], tuple[Weekday, ...], list[Slot]]:
    """The days to add and to drop, and the slots that name them."""
    lists = {slot: days for slot in slots if (days := named_days(parse, slot.mention, context.today))}
    has_amount = any(slot.unit and slot.status is Status.CURRENT for slot in slots)
    out = [slot for slot in lists if _is_ruled_out(slot, parse)]
    kept = [slot for slot in lists if slot not in out and slot.status in (Status.CURRENT, Status.UPDATE)]
    swapped = [slot for slot in lists if slot.status is Status.PREVIOUS and slot not in out and kept]
    dropped = monday_first(day for slot in out + swapped for day in lists[slot])
    named = {day for slot in kept for day in lists[slot]}
    is_swap = len(named) <= len(dropped) and context.asked is not Asked.DAYS
    is_extra = not has_amount and all(_is_extra(slot, parse) for slot in kept)
    if kept and (is_swap or is_extra):
        return monday_first(named), monday_first(set(dropped) - named), out + kept
    return (), dropped, out


def _is_ruled_out(slot: Slot, parse: Parse) -> bool:
    mention = slot.mention
    if slot.status is Status.ACCOMPLISHED:
        return False
    before = parse.texts(range(max(mention.first - 2, parse.clause_of(mention).start), mention.first))
    skips = before[-1:] in (["on"], ["for"], ["the"]) or before == ["for", "the"]
    cues = parse.cues_before(mention, gap=1 if skips else 0)
    if "excludes" in cues and not ("no" in before and slot.status is Status.CURRENT):
        return True
    follows_all = any(m.kind in ("every_day", "day") and m.stop == mention.first - 1 for m in parse.mentions)
    ends_clause = mention.stop + 1 >= parse.clause_of(mention).stop
    return before[-1:] == ["but"] and follows_all and (ends_clause or slot.status is not Status.CURRENT)


def _is_extra(slot: Slot, parse: Parse) -> bool:
    cues = parse.cues_before(slot.mention, gap=2) | parse.cues_after(slot.mention)
    opens_with_and = slot.mention.first == 1 and parse.words[0].text == "and"
    return slot.status is Status.UPDATE or "adds" in cues or opens_with_and


def _comes_on_top(current: list[Slot], parse: Parse) -> bool:
    anchor = next((slot for slot in current if slot.unit or slot.mention.name not in (None, "steps")), None)
    if anchor is None:
        return False
    clause = parse.clause_of(anchor.mention)
    has_days = any(slot.label is Label.DAYS_NAME for slot in current)
    opener = parse.words[0].text
    is_exception = (
        has_days and anchor.unit is not None and parse.words[clause.start].text in ("but", "except")
    )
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
