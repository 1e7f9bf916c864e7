"""The slots as SMART tags, spanning the words that Gupta et al. (2020) mark."""

from collections.abc import Iterator

from bot.language.grammar.parse import Parse
from bot.language.reading import Label, Status, Tag
from bot.language.values.days import is_one_near_day
from bot.language.values.slots import Slot

_BEFORE_A_TIME = {"at", "around", "by", "from", "between", "after", "before"}
_UNTAGGED = ("confidence", "other_days")


def smart_tags(slots: list[Slot], parse: Parse) -> Iterator[Tag]:
    for slot in slots:
        mention = slot.mention
        first, stop = mention.first, mention.stop
        if mention.kind in _UNTAGGED or not _is_about_activity(slot, slots, parse):
            continue
        if mention.kind == "fraction":
            stop = first + 1
        elif slot.label is Label.TIME and first and parse.words[first - 1].text in _BEFORE_A_TIME:
            first -= 1
        yield Tag(*parse.characters(first, stop), slot.label, slot.status or Status.OTHER)


def _is_about_activity(slot: Slot, slots: list[Slot], parse: Parse) -> bool:
    """The paper marks every word for the activity, but not a day or a time that merely dates something."""
    mention, sentence = slot.mention, parse.sentence_of(slot.mention)
    beside = [other for other in slots if other.mention.first in sentence and other is not slot]
    is_beside_activity = any(other.unit or other.label is Label.ACTIVITY for other in beside)
    is_of_a_goal = slot.status in (Status.CURRENT, Status.PREVIOUS, Status.UPDATE)
    if slot.label is Label.ACTIVITY:
        return slot.status is not None or mention.name in ("walk", "steps", "stairs")
    if slot.label in (Label.REPETITION, Label.DAYS_NUMBER):
        return slot.status is not None or any(other.unit for other in beside)
    if slot.label is Label.DAYS_NAME and is_one_near_day(parse, mention):
        return is_of_a_goal and not beside
    if slot.label is Label.DAYS_NAME and not is_of_a_goal:
        is_ruled_out = "excludes" in parse.cues_before(mention, gap=1)
        return is_ruled_out or (
            slot.status is not None and mention.kind == "day" and mention.stop > mention.first + 1
        )
    if slot.label in (Label.TIME, Label.LOCATION) and not is_of_a_goal:
        return slot.status is not None and is_beside_activity
    return slot.status is not None
