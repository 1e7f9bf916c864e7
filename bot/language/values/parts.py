"""Gathers the values stated for a goal into its parts, one for each activity or set of days."""

from dataclasses import dataclass, field, replace

from bot.coaching.goal import WEEKDAYS, Part, Per, Unit
from bot.coaching.vocabulary import Speaker
from bot.language.grammar.parse import Parse
from bot.language.reading import Context, Label
from bot.language.values.day_counts import days_in_all
from bot.language.values.day_lists import corrects_a_list, with_named_days
from bot.language.values.days import DAYS_OFF, WORK_DAYS, day_kind, is_deadline, named_days
from bot.language.values.slots import Slot

_DAY_LABELS = (Label.DAYS_NAME, Label.DAYS_NUMBER)
_WALKED = ("walk", "steps", "stairs", "treadmill", None)
# From here up, an amount "for the week" is the week's total and not each day's.
_WEEKLY_FROM = {Unit.STEPS: 21_000, Unit.MINUTES: 120, Unit.MILES: 10, Unit.BLOCKS: 40, Unit.FLIGHTS: 50}


@dataclass
class _Group:
    """An amount, or an activity that has none, and the slots that describe it."""

    anchor: Slot | None
    slots: list[Slot] = field(default_factory=list)


@dataclass(frozen=True)
class Stated:
    parts: tuple[Part, ...] = ()
    other_days: bool = False
    is_toss_up: bool = False  # two values compete and nothing says which stands


def stated_parts(slots: list[Slot], parse: Parse, context: Context) -> Stated:
    if not slots:
        return Stated()
    kept: list[tuple[_Group, Part]] = []
    is_toss_up = any(corrects_a_list(slot.mention, parse) for slot in slots)
    for group in _grouped(slots, parse):
        part = _part(group, parse, context)
        if kept:
            kept[-1], part = _as_work_and_off(kept[-1], part, parse)
        at = next((at for at, (_, old) in enumerate(kept) if _are_one(old, part)), None)
        if at is None or _is_for_other_days(group) or _is_for_other_days(kept[at][0]):
            kept.append((group, part))
            continue
        old_group, old = kept[at]
        if old_group.anchor and group.anchor and part.unit in old.amounts:
            amount, is_close = _standing(old_group.anchor, group.anchor, parse)
            part, is_toss_up = part.with_amounts({part.unit: amount}), is_toss_up or is_close
        elif part.unit is Unit.MILES and old.steps and context.speaker is Speaker.COACH:
            continue  # coaches say how far the steps are
        kept[at] = group, replace(old, **{name: value for name, value in vars(part).items() if value})
    kept.sort(key=lambda pair: (_is_for_other_days(pair[0]), not pair[1].amounts))
    parts = tuple(part for _, part in kept if part != Part())
    return Stated(parts, bool(parts and parts[-1].amounts) and _is_for_other_days(kept[-1][0]), is_toss_up)


def _as_work_and_off(last: tuple[_Group, Part], new: Part, parse: Parse) -> tuple[tuple[_Group, Part], Part]:
    """In "6000 at work, 3000 on days off" the first amount is for work days."""
    group, old = last
    if new.unit is None or new.unit not in old.amounts or "work" not in parse.spellings:
        return last, new
    if old.day_kind == DAYS_OFF and not new.has_days:
        return last, replace(new, day_kind=WORK_DAYS, location=None)
    if new.day_kind == DAYS_OFF and not old.has_days:
        return (group, replace(old, day_kind=WORK_DAYS, location=None)), new
    return last, new


def _is_for_other_days(group: _Group) -> bool:
    return any(slot.mention.kind == "other_days" for slot in group.slots)


def _grouped(slots: list[Slot], parse: Parse) -> list[_Group]:
    pieces = _pieces(slots, parse)
    anchors = [slot for slot in slots if slot.unit]
    for slot in slots:
        # "5000 steps, and swim on saturday": an activity of its own needs no amount.
        has_amount = any(pieces[anchor] == pieces[slot] for anchor in anchors)
        has_days = any(pieces[other] == pieces[slot] and other.label in _DAY_LABELS for other in slots)
        is_joined = "and" in parse.texts(range(max(slot.mention.first - 4, 0), slot.mention.first))
        is_apart = slot.mention.name not in _WALKED and (has_days or (is_joined and anchors))
        if slot.label is Label.ACTIVITY and not has_amount and (is_apart or has_days):
            anchors.append(slot)
    groups = [_Group(anchor) for anchor in sorted(anchors, key=lambda slot: slot.mention.first)] or [
        _Group(None)
    ]
    for slot in slots:
        if len(groups) == 1:
            groups[0].slots.append(slot)
        else:
            _owner(slot, groups, slots, pieces).slots.append(slot)
    return groups


def _pieces(slots: list[Slot], parse: Parse) -> dict[Slot, int]:
    """Numbers the stretches between clause breaks and the "and"s that join no list."""
    pieces, number = {}, 0
    for last, slot in zip([slots[0], *slots], slots, strict=False):
        between = parse.texts(range(last.mention.stop, slot.mention.first))
        is_apart = parse.clause_of(last.mention) != parse.clause_of(slot.mention)
        number += is_apart or not {"and", "plus", "+", "then"}.isdisjoint(between)
        pieces[slot] = number
    return pieces


def _owner(slot: Slot, groups: list[_Group], slots: list[Slot], pieces: dict[Slot, int]) -> _Group:
    anchored = [(group, group.anchor) for group in groups if group.anchor]
    near = [(group, anchor) for group, anchor in anchored if pieces[anchor] == pieces[slot]] or anchored
    earlier = [group for group, anchor in near if anchor.mention.first <= slot.mention.first]
    later = [group for group, anchor in near if anchor.mention.first >= slot.mention.first]
    # People keep to one order: "mon 3000 tue 4000", or "3000 mon 4000 tue".
    first_of_kind = next(other for other in slots if other.label is slot.label)
    leads = first_of_kind.mention.first < anchored[0][1].mention.first
    return later[0] if later and (leads or not earlier) else earlier[-1]


def _part(group: _Group, parse: Parse, context: Context) -> Part:
    anchor = group.anchor
    part = Part()
    for slot in group.slots:
        part = _with_slot(part, slot, parse, context)
    if part.days:
        part = part.on(part.days)
    if not anchor or not anchor.unit or not anchor.number:
        return part
    if anchor.unit is Unit.STEPS and part.activity not in ("run", "hike", "treadmill"):
        part = replace(part, activity=part.activity and "walk")
    per = _per(anchor, group, parse, context)
    if per is Per.WEEK and any(_spans_the_week(slot, parse) for slot in group.slots):
        part = replace(part, day_count=None)
    return replace(part, per=per).with_amounts({anchor.unit: anchor.number})


def _with_slot(part: Part, slot: Slot, parse: Parse, context: Context) -> Part:
    mention = slot.mention
    start, end = parse.characters(mention.first, mention.stop)
    words = " ".join(parse.text[start:end].lower().split())
    if mention.kind in ("every_day", "every_time"):
        part = replace(part, day_count=part.day_count or len(WEEKDAYS))
    if count := days_in_all(mention, parse, context.today):
        return replace(part, days=None, day_count=count)
    if days := named_days(parse, mention, context.today):
        return with_named_days(part, days, mention, parse, context.today)
    if kind := day_kind(parse, mention):
        return replace(part, day_kind=kind, day_count=None)
    if slot.label is Label.DAYS_NUMBER and slot.number and 1 <= slot.number <= len(WEEKDAYS):
        most = part.day_count if "hedges" in parse.cues_before(mention) else None  # "4 days maybe 5"
        return replace(part, day_count=min(int(slot.number), most or len(WEEKDAYS)))
    if mention.kind == "times_a_day" and slot.number and slot.number > 1:
        return replace(part, repetition=int(slot.number))
    if slot.label is Label.TIME:
        return replace(part, time=words)
    if slot.label is Label.LOCATION:
        return replace(part, location=words, activity=part.activity or ("gym" if "gym" in words else None))
    if mention.name and mention.name != "steps" and part.activity in (None, "gym", "exercise"):
        return replace(part, activity=mention.name)
    return part


def _per(anchor: Slot, group: _Group, parse: Parse, context: Context) -> Per | None:
    is_large = (anchor.number or 0) >= _WEEKLY_FROM[anchor.unit or Unit.STEPS]
    if repeated := [slot for slot in group.slots if slot.label is Label.REPETITION]:
        return Per.WEEK if is_large and all(_spans_the_week(slot, parse) for slot in repeated) else Per.DAY
    counted = {at for m in parse.mentions if m.kind == "day_count" for at in range(m.first, m.stop)}
    clause = parse.clause_of(anchor.mention)
    cues = {cue.name for cue in parse.cues if cue.first in clause and cue.first not in counted}
    has_days = any(slot.label in _DAY_LABELS for slot in group.slots)
    if not has_days and any(m.first in clause and is_deadline(parse, m) for m in parse.mentions):
        return Per.WEEK if is_large or _outgrows_a_day(anchor, context) else None
    if "weekly" in cues and (is_large or not has_days):
        return Per.WEEK
    return Per.WEEK if "for_the_week" in cues and is_large and not has_days else None


def _outgrows_a_day(anchor: Slot, context: Context) -> bool:
    """ "6 miles by sunday" is a total, unless it is a small step up from the goal under discussion."""
    if context.amount and context.unit is anchor.unit:
        return (anchor.number or 0) > 2 * context.amount
    return anchor.unit is not Unit.STEPS


def _spans_the_week(slot: Slot, parse: Parse) -> bool:
    """ "The whole week" means every day after a day's amount, and in all after a week's."""
    return slot.mention.kind == "every_day" and "week" in parse.texts(slot.mention)


def _are_one(old: Part, new: Part) -> bool:
    """Whether the two describe the same activity on the same days."""
    days = [(part.days, part.day_count, part.day_kind) for part in (old, new)]
    if old.has_days and new.has_days and days[0] != days[1]:
        return False
    if new.unit in old.amounts and new.has_days and not old.has_days and old.amounts != new.amounts:
        return not (new.days or new.day_kind)  # "5000, but 3000 on sunday"
    activities = {"walk" if part.steps else part.activity for part in (old, new)} - {None}
    return len(activities) < 2 or activities <= set(_WALKED)


def _standing(old: Slot, new: Slot, parse: Parse) -> tuple[float | None, bool]:
    """Which of two amounts for one part stands, and whether that is a close call."""
    between = parse.cues_in(range(old.mention.stop, new.mention.first))
    gap = range(old.mention.stop, new.mention.first)
    is_joined = "and" in parse.texts(gap)
    is_another_spell = is_joined and any(m.label is Label.TIME and m.first in gap for m in parse.mentions)
    if (old.number == new.number and not is_another_spell) or "corrects" in between | parse.cues_after(
        new.mention
    ):
        return new.number, False
    if is_joined and new.unit is Unit.MINUTES and old.number and new.number:
        return old.number + new.number, False
    if "hedges" in between:
        return old.number, False
    clause = parse.clause_of(new.mention)
    overrides = parse.texts(clause)[:1] == ["but"] and "me" in parse.cues_in(clause)
    if old.mention.first not in clause and (overrides or "goal_of" in parse.cues_before(new.mention, gap=2)):
        return new.number, overrides and not parse.cues_in(range(old.mention.first)) & {"advised", "earlier"}
    return (old if old.chance > new.chance + 0.05 else new).number, abs(old.chance - new.chance) < 0.15
