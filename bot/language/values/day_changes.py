"""Days that a text adds to the goal or takes out of it, as against the days that it sets."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.coaching.goal import Weekday, monday_first
from bot.coaching.vocabulary import Asked
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import is_exactly, opens
from bot.language.reading import Context, Status
from bot.language.values.day_counts import days_in_all
from bot.language.values.day_verdicts import takes_the_rest
from bot.language.values.days import named_days
from bot.language.values.days_ruled_out import days_off_work, is_ruled_out
from bot.language.values.slots import IN_GOAL, Slot


@dataclass(frozen=True)
class DayChanges:
    added: tuple[Weekday, ...]
    dropped: tuple[Weekday, ...]
    slots: list[Slot]  # the ones that name these days
    is_guessed: bool = False


def day_changes(slots: list[Slot], parse: Parse, context: Context) -> DayChanges:
    lists = {slot: days for slot in slots if (days := named_days(parse, slot.mention, context.today))}

    def days_of(chosen: Iterable[Slot]) -> tuple[Weekday, ...]:
        return monday_first(day for slot in chosen for day in lists[slot])

    amounts = [slot for slot in slots if slot.unit and slot.status is Status.CURRENT]
    if not amounts and (spare := _make_up_days(lists, parse)):
        return DayChanges(days_of(spare), (), list(lists))
    if context.asked in (Asked.DAYS, Asked.GOAL) and takes_the_rest(parse):
        return DayChanges((), days_of(lists), list(lists))
    if context.asked is Asked.DAYS and (off := days_off_work(list(lists), parse)):
        return DayChanges((), days_of(off), list(lists), is_guessed=True)

    out = [slot for slot in lists if is_ruled_out(slot, parse, context, bool(amounts))]
    kept = [slot for slot in lists if slot not in out and slot.status in IN_GOAL]
    kept = [slot for slot in kept if not _is_only_counted(slot, parse, context)]
    swapped = [slot for slot in lists if slot not in out and slot.status is Status.PREVIOUS]
    named, dropped = days_of(kept), days_of(out + swapped)
    changes_last_week = context.asked is Asked.GOAL and context.amount and not amounts
    is_first_answer = context.asked in (Asked.DAYS, Asked.GOAL) and not changes_last_week
    replaced = [slot for slot in swapped if "replaces" in parse.cues_before(slot.mention)]
    is_swap = (len(named) <= len(dropped) or bool(replaced)) and not is_first_answer
    # In "wed instead of tues and friday", Friday could go either way.
    is_uneven = 0 < len(named) < len(days_of(replaced)) and "and" in parse.texts(replaced[-1].mention)
    new_amounts = [slot for slot in amounts if slot.number != context.amount]
    if kept and (is_swap or all(_is_extra(slot, parse, new_amounts) for slot in kept)):
        return DayChanges(named, monday_first(set(dropped) - set(named)), out + kept, is_uneven)
    is_guessed = is_uneven or (context.asked is Asked.DAYS and _leaves_doubt(out, kept, parse))
    return DayChanges((), days_of(out), out, is_guessed)


def _leaves_doubt(out: list[Slot], kept: list[Slot], parse: Parse) -> bool:
    """ "Not mon, tue" could refuse both, and "i cant do monday" does not say that every other day will do."""
    if kept:
        return is_exactly(parse.spellings, "not_one_but_another")
    return bool(out) and ("cant" in parse.spellings or bool(parse.cue_names & {"will_not_do", "so_no"}))


def _make_up_days(lists: Iterable[Slot], parse: Parse) -> list[Slot]:
    """In "sunday to make up for tuesday", the first."""
    cue = next((cue for cue in parse.cues if cue.name == "makes_up"), None)
    if cue is None or "negates" in parse.cues_in(range(max(cue.first - 3, 0), cue.first)):
        return []
    sentence = next(sentence for sentence in parse.sentences if cue.first in sentence)
    texts = parse.texts(range(cue.stop, sentence.stop))
    names_missed_day = texts[:1] == ["for"] and not opens(texts, "for_no_named_day")
    spare = [
        slot for slot in lists if slot.mention.first in sentence and slot.status is not Status.ACCOMPLISHED
    ]
    later = [slot for slot in spare if slot.mention.first >= cue.stop]
    return later[names_missed_day:][:1] or [slot for slot in spare if slot not in later][-1:]


def _is_only_counted(slot: Slot, parse: Parse, context: Context) -> bool:
    """The "plus" of "tuesday plus a weekend day" adds nothing to the old goal."""
    is_added = "adds" in parse.cues_in(range(parse.mentions[0].first))
    return not is_added and bool(days_in_all(slot.mention, parse, context.today))


def _is_extra(slot: Slot, parse: Parse, new_amounts: list[Slot]) -> bool:
    if new_amounts:  # "25 and add tuesday", but not "add 25 on tuesday"
        is_last = new_amounts[-1].mention.first < slot.mention.first
        return is_last and parse.spellings[slot.mention.first - 1] == "add"
    cues = parse.cues_before(slot.mention, gap=2) | parse.cues_after(slot.mention)
    return slot.status is Status.UPDATE or "adds" in cues or parse.before(slot.mention) == ["and"]
