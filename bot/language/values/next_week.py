"""Tells the values meant for next week from those meant for this one."""

from dataclasses import replace

from bot.language.grammar.parse import Parse
from bot.language.grammar.words import Match
from bot.language.reading import Label, Status
from bot.language.values.slots import IN_GOAL, Slot

_NO_PLAN = {"works", "refuses", "someone_else", "negates"}


def for_next_week(slots: list[Slot], parse: Parse) -> list[Slot]:
    weeks = [cue for cue in parse.cues if cue.name in ("this_week", "next_week")]
    # "this next week" holds both cues, and means this one.
    weeks = [
        cue for cue in weeks if not any(cue.stop == other.stop and other.first < cue.first for other in weeks)
    ]
    if not any(cue.name == "next_week" for cue in weeks):
        return []
    planned = [slot for slot in slots if _is_planned(slot, parse)]
    return [slot for slot in planned if _week_of(slot, planned, weeks, parse) == "next_week"]


def brought_forward(slots: list[Slot]) -> list[Slot]:
    """Next week's values have the status `other`; to next week's goal they are current."""
    return [replace(slot, status=Status.CURRENT) if slot.status is Status.OTHER else slot for slot in slots]


def _is_planned(slot: Slot, parse: Parse) -> bool:
    if slot.label is Label.SCORE or slot.status not in (*IN_GOAL, Status.OTHER):
        return False
    clause = parse.clause_of(slot.mention)
    has_amount = any(mention.is_quantity and mention.first in clause for mention in parse.mentions)
    cues = parse.cues_in(clause)
    return slot.status in IN_GOAL or (not cues & _NO_PLAN and (has_amount or "intends" in cues))


def _week_of(slot: Slot, planned: list[Slot], weeks: list[Match], parse: Parse) -> str | None:
    at, clause, sentence = slot.mention.first, parse.clause_of(slot.mention), parse.sentence_of(slot.mention)
    weeks = [cue for cue in weeks if cue.first in sentence]
    near = [cue for cue in weeks if cue.first in clause] or [cue for cue in weeks if cue.first < at]
    amounts = [other.mention.first for other in planned if other.unit and other.mention.first in sentence]
    if not near or (len(weeks) == 1 and len(amounts) > 1 and at <= amounts[0] < weeks[0].first):
        return None
    # People keep to one order: "this week 5000 next week 6000", or "5000 this week 6000 next week".
    weeks_lead = weeks[0].first < min(amounts, default=at)
    return min(near, key=lambda cue: ((cue.first < at) != weeks_lead, abs(cue.first - at))).name
