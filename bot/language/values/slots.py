"""Gives each mention its label, status and amount: the heads decide, unless the wording leaves no doubt."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.coaching.goal import Unit
from bot.coaching.vocabulary import Asked, Speaker
from bot.language.encoder import Encoded
from bot.language.grammar.mentions import UNIT_LABELS, Mention
from bot.language.grammar.parse import Parse
from bot.language.heads.features import mention_features
from bot.language.heads.linear import likeliest
from bot.language.heads.training import Heads
from bot.language.reading import Context, Label, Status

_AMOUNT_LABELS = (Label.AMOUNT, Label.DURATION, Label.DISTANCE)
_LARGEST_BARE = {
    Label.SCORE: 200,
    Label.DAYS_NUMBER: 7,
    Label.TIME: 1259,
    Label.DURATION: 300,
    Label.DISTANCE: 60,
}
_FEWEST_BARE_STEPS = 100
_MOST_THOUSANDS = 25  # "try 5" can mean 5,000 steps; "try 45" cannot mean 45,000
_CHANGE_WORDS = {"more", "extra", "less", "fewer", "additional", "another"}
_DID = {"did", "walked", "ran", "swam", "logged", "climbed", "reached", "managed"}


@dataclass(frozen=True)
class Slot:
    mention: Mention
    label: Label
    status: Status | None  # None where the heads find no activity value here
    chance: float  # that it is part of the goal
    unit: Unit | None = None
    number: float | None = None
    is_guessed: bool = False  # the text does not settle the unit or the size


def read_slots(parse: Parse, encoded: Encoded, heads: Heads, context: Context) -> list[Slot]:
    slots = list(_judged(parse, encoded, heads, context))
    return [_measured(slot, slots, parse, context) for slot in slots]


def _judged(parse: Parse, encoded: Encoded, heads: Heads, context: Context) -> Iterator[Slot]:
    for mention in parse.mentions:
        if mention.kind == "weeks":
            continue
        features = mention_features(parse, encoded, mention, context.speaker, context.asked)
        label = mention.label or _bare_label(heads.label.chances(features), mention, context)
        if label is None:
            continue
        chances = heads.status.chances(features)
        if mention.unit or mention.kind == "number":
            chances.pop(None, None)
        if plain := _plain_status(parse, mention, label, context):
            chances = {plain: 1.0}
        chance = (chances.get(Status.CURRENT, 0) + chances.get(Status.UPDATE, 0)) / sum(chances.values())
        yield Slot(mention, label, likeliest(chances), chance, mention.unit, mention.number)


def _bare_label(chances: dict[Label | None, float], mention: Mention, context: Context) -> Label | None:
    number = mention.number or 0
    possible: dict[Label | None, float] = {
        label: chance
        for label, chance in chances.items()
        if label in (None, Label.AMOUNT) or number <= _LARGEST_BARE.get(label or Label.AMOUNT, -1)
    }
    if number > 10 and context.asked is not Asked.CONFIDENCE:
        possible.pop(Label.SCORE, None)
    return likeliest(possible)


def _plain_status(parse: Parse, mention: Mention, label: Label, context: Context) -> Status | None:
    """The readings that must never be left to chance, as each would store a wrong goal."""
    if label in (Label.ACTIVITY, Label.LOCATION) or mention.kind == "confidence":
        return None
    before, after = parse.cues_before(mention), parse.cues_after(mention)
    if "replaces" in before:
        return Status.PREVIOUS
    if context.speaker is Speaker.COACH:
        return None
    clause = parse.clause_of(mention)
    leading = [cue.name for cue in parse.cues if clause.start < cue.stop <= mention.first]
    if "refuses" in before or "too_much" in after:
        return Status.OTHER
    if [name for name in leading if name in ("someone_else", "me")][-1:] == ["someone_else"]:
        return Status.OTHER
    if label not in _AMOUNT_LABELS:
        return None
    nearby = parse.texts(range(max(clause.start, mention.first - 3), mention.first))
    if _DID & set(nearby) and not {"supposes", "negates", "intends"} & set(leading) and "you" not in nearby:
        return Status.ACCOMPLISHED
    return None


def _measured(slot: Slot, slots: list[Slot], parse: Parse, context: Context) -> Slot:
    """An amount that came without a unit takes one from its neighbours or from the goal."""
    if slot.status is Status.CURRENT and slot.number and _CHANGE_WORDS & set(parse.texts(slot.mention)):
        slot = replace(slot, status=Status.UPDATE)
    if slot.label not in _AMOUNT_LABELS or slot.number is None:
        return slot
    if slot.unit:
        words = parse.words[slot.mention.first : slot.mention.stop]
        return replace(slot, is_guessed=any(getattr(word.value, "is_garbled", False) for word in words))
    number, is_garbled = slot.number, parse.words[slot.mention.first].value.is_garbled
    beside = sorted(
        (other for other in slots if other is not slot and other.label in _AMOUNT_LABELS and other.number),
        key=lambda other: abs(other.mention.first - slot.mention.first),
    )
    known = [(other.unit or Unit.STEPS, other.number) for other in beside if other.unit or _is_steps(other)]
    for unit, amount in [*known, (context.unit, context.amount)]:
        if unit and (size := _in_keeping(number, unit, amount, slot.status)):
            return replace(slot, label=UNIT_LABELS[unit], unit=unit, number=size, is_guessed=is_garbled)
    if _is_steps(slot):
        return replace(slot, label=Label.AMOUNT, unit=Unit.STEPS, is_guessed=is_garbled or number < 500)
    if slot.label is Label.AMOUNT and number <= 12:
        return replace(slot, unit=Unit.STEPS, number=number * 1000, is_guessed=True)
    unit = Unit.MILES if slot.label is Label.DISTANCE else Unit.MINUTES
    return replace(slot, unit=unit, is_guessed=True)


def _is_steps(slot: Slot) -> bool:
    return (slot.number or 0) >= _FEWEST_BARE_STEPS


def _in_keeping(number: float, unit: Unit, amount: float | None, status: Status | None) -> float | None:
    """The number as an amount of `unit`, if it is near enough to the `amount` under discussion."""
    if unit is not Unit.STEPS:
        return number if number <= (5 * amount + 10 if amount else _FEWEST_BARE_STEPS) else None
    if number >= _FEWEST_BARE_STEPS:
        return number if number >= 500 or status is Status.UPDATE or (amount or 0) < 4 * number else None
    if amount is None:
        return number * 1000 if number <= 12 else None
    is_near = status is Status.UPDATE or amount / 4 <= number * 1000 <= amount * 3
    return number * 1000 if is_near and number <= _MOST_THOUSANDS else None
