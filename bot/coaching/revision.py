"""How the values in one text change a goal. The live coach and `annotate` both go through `revise`."""

from dataclasses import dataclass, fields, replace

from bot.coaching.goal import WEEKDAYS, Goal, Part, Per, Unit, Weekday, with_defaults

# An amount this many times smaller than a weekly total is taken to be a daily one.
_WEEKLY_TO_DAILY = 2.5


@dataclass(frozen=True)
class Revision:
    """The goal values that one text states, and nothing that it leaves unsaid."""

    parts: tuple[Part, ...] = ()
    adds: bool = False  # the parts come on top of the goal: "also 10 flights", "but 3000 on sunday"
    other_days: bool = False  # the last part is for the days that no other part names
    same: bool = False  # keep last week's whole goal, but for what is stated here
    same_days: bool = False  # keep last week's days, whatever the amount
    frees_days: bool = False  # the stated count of days replaces any named ones: "sat or sun"
    more: float | None = None  # a signed change to the amount: "500 more"
    more_unit: Unit | None = None
    more_is_for_days: bool = False  # `more` is for the stated days: "500 more on mon and thu"
    more_days: int | None = None  # a signed change to the number of days
    add_days: tuple[Weekday, ...] = ()
    drop_days: tuple[Weekday, ...] = ()  # "not thursday", "except sunday"
    confidence: int | None = None
    weeks: int | None = None

    def __bool__(self) -> bool:
        return self != _NOTHING

    @property
    def only_part(self) -> Part:
        """An empty part where it states none, or several."""
        return self.parts[0] if len(self.parts) == 1 else Part()

    @property
    def states_amount(self) -> bool:
        return bool(self.more) or any(part.amounts for part in self.parts)

    @property
    def changes_plan(self) -> bool:
        """Whether it states more than how confident the patient is."""
        return bool(replace(self, confidence=None))


_NOTHING = Revision()


def carried_over(last: Goal) -> Goal:
    """Last week's goal as the start of this week's. Confidence never carries over."""
    weeks_left = last.weeks - 1 if last.weeks and last.weeks > 2 else None
    return Goal(last.parts, weeks=weeks_left)


def revise(goal: Goal | None, revision: Revision, last: Goal | None = None) -> Goal | None:
    """The goal after `revision`, with unsaid values from `goal` or, before there is one, from `last`."""
    if not revision:
        return goal
    base = goal or (carried_over(last) if last else Goal())
    parts = base.parts
    if last and revision.same:
        parts = last.parts
    elif last and revision.same_days:
        parts = (replace(parts[0], days=last.first.days, day_count=last.first.day_count), *parts[1:])
    if revision.frees_days:
        parts = (replace(parts[0], days=None), *parts[1:])
    revision = _for_some_days(parts, revision) or revision
    parts = _with_stated(parts, revision)
    parts = _with_days_moved(_with_amount_moved(parts, revision), revision)
    revised = Goal(
        tuple(with_defaults(part) for part in parts),
        base.confidence if revision.confidence is None else revision.confidence,
        revision.weeks or base.weeks,
    )
    return goal if revised == Goal() else revised


def _for_some_days(parts: tuple[Part, ...], revision: Revision) -> Revision | None:
    """A change for only some of the goal's days gives them a part of their own, and leaves the others."""
    first, days = parts[0], revision.only_part.days
    unit = revision.more_unit or first.unit
    if not (revision.more_is_for_days and revision.more and days and unit in first.amounts and unit):
        return None
    amount = first.amounts[unit] + revision.more
    if amount <= 0 or first.per is Per.WEEK or not set(days) < set(first.named_days):
        return None
    return replace(revision, parts=(first.with_amounts({unit: amount}).on(days),), adds=True, more=None)


def _with_stated(parts: tuple[Part, ...], revision: Revision) -> tuple[Part, ...]:
    stated = revision.parts
    if not stated:
        return parts
    if (revision.adds or (revision.other_days and len(stated) == 1)) and parts[0].amounts:
        for part in stated:
            parts = _added(parts, part, revision.other_days)
    elif len(stated) > 1:
        parts = _replaced(parts, stated)
    else:
        parts = _updated(parts, stated[0])
    if revision.other_days and len(parts) > 1:
        taken = {day for part in parts[:-1] for day in part.named_days}
        if taken:
            return (*parts[:-1], parts[-1].on(set(WEEKDAYS) - taken))
    return parts


def _added(parts: tuple[Part, ...], new: Part, for_other_days: bool) -> tuple[Part, ...]:
    first = parts[0]
    if not new.amounts and new.activity in (None, first.activity):
        days = new.days and (*first.named_days, *new.days)
        return _updated(parts, new.on(days) if days else new)
    if new.has_days or for_other_days:
        # A day can have only one target in a unit, so the new part takes its days from the others.
        kept = [_without(part, new.named_days) if part.unit is new.unit else part for part in parts]
        return (*(part for part in kept if part), new)
    if new.activity in (None, first.activity) or new.unit is Unit.FLIGHTS:
        return (first.with_amounts(new.amounts), *parts[1:])
    return (*(part for part in parts if part.activity != new.activity), new)


def _without(part: Part, days: tuple[Weekday, ...]) -> Part | None:
    if not part.named_days:
        return part
    left = set(part.named_days) - set(days)
    return part.on(left) if left else None


def _replaced(parts: tuple[Part, ...], stated: tuple[Part, ...]) -> tuple[Part, ...]:
    """Each stated part takes its unsaid values from the old part that it corresponds to, if any."""
    unused = list(parts)
    replaced = []
    for new in stated:
        old = _counterpart(unused, new)
        if old:
            unused.remove(old)
        replaced.append(_merged(old, new) if old else new)
    return tuple(replaced)


def _updated(parts: tuple[Part, ...], new: Part) -> tuple[Part, ...]:
    if len(parts) == 1:
        return (_merged(parts[0], new),)
    if not new.amounts and not new.activity and not new.day_kind:
        if not new.has_days:
            return tuple(_merged(part, new) for part in parts)
        old = next((part for part in parts if not part.has_days), parts[0])
    else:
        old = _counterpart(list(parts), new) or parts[0]
    rivals = [part for part in parts if (part.unit, part.activity) == (old.unit, old.activity)]
    if new.amounts and len(rivals) > 1 and not _same_days(old, new):
        # One amount, aimed at none of several in its unit, replaces them all.
        days = [day for part in rivals for day in part.named_days]
        whole = replace(old, day_kind=None).on(days or WEEKDAYS)
        return (_merged(whole, new), *(part for part in parts if part not in rivals))
    return tuple(_merged(part, new) if part is old else part for part in parts)


def _same_days(old: Part, new: Part) -> bool:
    return bool((new.day_kind and new.day_kind == old.day_kind) or (new.days and new.days == old.days))


def _counterpart(parts: list[Part], new: Part) -> Part | None:
    fitting = [
        part
        for part in parts
        if not part.amounts
        or (new.activity and new.activity == part.activity)
        or (not new.activity and new.unit in (None, *part.amounts))
    ]
    return next((part for part in fitting if _same_days(part, new)), fitting[0] if fitting else None)


def _merged(old: Part, new: Part) -> Part:
    if new.amounts and old.amounts and not new.amounts.keys() & old.amounts.keys():
        old = replace(old.with_amounts(dict.fromkeys(Unit)), activity=None, per=None, repetition=None)
    elif new.unit and old.per is Per.WEEK:
        if new.amounts[new.unit] * _WEEKLY_TO_DAILY < old.amounts.get(new.unit, 0):
            old = replace(old, per=None)
    elif new.per is Per.WEEK and old.amounts:
        old = replace(old, days=None, day_count=None)
    if new.has_days and new.per is not Per.WEEK:
        still_named = old.days if old.day_count == new.day_count else None
        kind = old.day_kind if new.days and not new.amounts else None
        old = replace(old, days=still_named, day_count=None, day_kind=kind)
    stated = {f.name: value for f in fields(new) if (value := getattr(new, f.name)) is not None}
    merged = replace(old, **stated)
    return merged.on(merged.days) if merged.days else merged


def _with_amount_moved(parts: tuple[Part, ...], revision: Revision) -> tuple[Part, ...]:
    unit = revision.more_unit or parts[0].unit
    if not revision.more or not unit:
        return parts
    moved = [part.amounts.get(unit, 0) + revision.more for part in parts]
    return tuple(
        part.with_amounts({unit: amount}) if unit in part.amounts and amount > 0 else part
        for part, amount in zip(parts, moved, strict=True)
    )


def _with_days_moved(parts: tuple[Part, ...], revision: Revision) -> tuple[Part, ...]:
    first, *others = parts
    if revision.more_days and first.day_count:
        count = min(max(first.day_count + revision.more_days, 1), len(WEEKDAYS))
        first = replace(first, days=None, day_count=count)
    if revision.add_days and (first.named_days or not first.day_count):
        first = first.on((*first.named_days, *revision.add_days))
    if revision.drop_days:
        first = first if first.has_days else first.on(WEEKDAYS)
        kept = (_without(part, revision.drop_days) for part in (first, *others))
        return tuple(part for part in kept if part) or (first.on(()),)
    return (first, *others)
