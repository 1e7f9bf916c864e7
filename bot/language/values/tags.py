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
        if slot.status is None or mention.kind in _UNTAGGED or _is_in_passing(slot, parse):
            continue
        if mention.kind == "fraction":
            stop = first + 1
        elif slot.label is Label.TIME and first and parse.words[first - 1].text in _BEFORE_A_TIME:
            first -= 1
        yield Tag(*parse.characters(first, stop), slot.label, slot.status)


def _is_in_passing(slot: Slot, parse: Parse) -> bool:
    return (
        slot.label is Label.DAYS_NAME
        and is_one_near_day(parse, slot.mention)
        and slot.status is not Status.CURRENT
    )
