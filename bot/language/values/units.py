"""An amount that came without a unit takes one from its neighbours or from the goal under discussion."""

import re
from dataclasses import replace

from bot.coaching.goal import Unit
from bot.coaching.vocabulary import Asked
from bot.language.grammar.mentions import AMOUNT_LABELS, UNIT_LABELS
from bot.language.grammar.numbers import CHANGE_WORDS, NUMBER
from bot.language.grammar.parse import Parse
from bot.language.reading import Context, Label, Status
from bot.language.values.slots import Slot

_FEWEST_STEPS = 100  # below this a bare number is thousands of steps, or another unit
_FEWEST_SURE_STEPS = 500  # below this it could as well be a weight
_MOST_THOUSANDS = 25  # "try 5" can mean 5,000 steps; "try 45" cannot mean 45,000
_MOST_THOUSANDS_UNAIDED = 12
_THOUSANDS = re.compile(r"\d\d(,\d{3}\b|\s*k\b)|thousand", re.IGNORECASE)


def marks_thousands(parse: Parse) -> bool:
    return bool(_THOUSANDS.search(parse.text))


def with_units(slots: list[Slot], parse: Parse, context: Context) -> list[Slot]:
    amounts = [slot for slot in slots if slot.label in AMOUNT_LABELS and slot.number]
    measured = []
    for slot in slots:
        words = parse.words[slot.mention.first : slot.mention.stop]
        is_bare = slot in amounts and not slot.unit
        if slot.status is Status.CURRENT and slot.number and CHANGE_WORDS & {word.text for word in words}:
            slot = replace(slot, status=Status.UPDATE)
        if is_bare:
            slot = _checked(_measured(slot, amounts, context), slot, parse, context)
        if any(word.text == NUMBER and word.value.is_garbled for word in words):
            slot = replace(slot, is_guessed=True)
        measured.append(slot)
    return measured


def _checked(measured: Slot, bare: Slot, parse: Parse, context: Context) -> Slot:
    """A small bare number needs some sign that it is a goal at all."""
    is_asked_for = context.asked in (Asked.GOAL, Asked.AMOUNT)
    if (
        measured.number != bare.number
        and not is_asked_for
        and not parse.cues_in(parse.clause_of(bare.mention))
    ):
        return replace(measured, is_guessed=True)
    could_be_weight = measured.is_guessed and _FEWEST_STEPS <= (bare.number or 0) < _FEWEST_SURE_STEPS
    if could_be_weight and len(parse.words) > 3 and "steps" not in parse.spellings:
        return replace(bare, status=None)
    return measured


def _measured(slot: Slot, amounts: list[Slot], context: Context) -> Slot:
    number = slot.number or 0
    beside = sorted(amounts, key=lambda other: abs(other.mention.first - slot.mention.first))
    known = [
        (other.unit or Unit.STEPS, other.number)
        for other in beside
        if other.mention is not slot.mention and (other.unit or (other.number or 0) >= _FEWEST_STEPS)
    ]
    for unit, amount in [*known, (context.unit, context.amount)]:
        if unit and (size := _in_keeping(number, unit, amount, slot.status)):
            return replace(slot, label=UNIT_LABELS[unit], unit=unit, number=size)
    if number >= _FEWEST_STEPS:
        return replace(slot, label=Label.AMOUNT, unit=Unit.STEPS, is_guessed=number < _FEWEST_SURE_STEPS)
    if slot.label is Label.AMOUNT and number <= _MOST_THOUSANDS_UNAIDED:
        return replace(slot, unit=Unit.STEPS, number=number * 1000, is_guessed=True)
    return replace(slot, unit=Unit.MILES if slot.label is Label.DISTANCE else Unit.MINUTES, is_guessed=True)


def _in_keeping(number: float, unit: Unit, amount: float | None, status: Status | None) -> float | None:
    """The number as an amount of `unit`, if it is near enough to the `amount` under discussion."""
    if unit is not Unit.STEPS:
        return number if number <= (5 * amount + 10 if amount else _FEWEST_STEPS) else None
    if number >= _FEWEST_STEPS:
        is_sure = number >= _FEWEST_SURE_STEPS or status is Status.UPDATE
        return number if is_sure or (amount and amount < 4 * number) else None
    if amount is None:
        return number * 1000 if number <= _MOST_THOUSANDS_UNAIDED else None
    is_near = amount / 4 <= number * 1000 <= amount * 3
    return number * 1000 if is_near and number <= _MOST_THOUSANDS else None
