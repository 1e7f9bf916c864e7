"""Days that a text adds to the goal or takes out of it, as against the days that it sets."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.coaching.goal import Weekday, monday_first
from bot.coaching.vocabulary import Asked
from bot.language.grammar.day_words import DAY
from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.reading import Context, Status
from bot.language.values.day_verdicts import takes_the_rest, verdict_after
from bot.language.values.days import is_one_near_day, named_days, spells_out_a_kind
from bot.language.values.slots import IN_GOAL, Slot

_ALL = {"all", "day", "days", "everyday", "daily", "week", "weekdays", "anything"}


@dataclass(frozen=True)
class DayChanges:
    added: tuple[Weekday, ...]
    dropped: tuple[Weekday, ...]
    slots: list[Slot]  # the ones that name these days
    is_guessed: bool = False


def day_changes(slots: list[Slot], parse: Parse, context: Context) -> DayChanges:
    lists = {slot: days for slot in slots if (days := named_days(parse, slot.mention, context.today))}
    has_amount = any(slot.unit and slot.status is Status.CURRENT for slot in slots)
    out = [slot for slot in lists if _is_ruled_out(slot, parse, context, has_amount)]
    kept = [slot for slot in lists if slot not in out and slot.status in IN_GOAL]
    if not has_amount and (spare := _make_up_days(lists, parse)):
        return DayChanges(monday_first(day for slot in spare for day in lists[slot]), (), list(lists))
    if context.asked in (Asked.DAYS, Asked.GOAL) and takes_the_rest(parse):
        return DayChanges((), monday_first(day for days in lists.values() for day in days), list(lists))
    if off := _only_days_off(list(lists), parse, context):
        return DayChanges((), monday_first(day for slot in off for day in lists[slot]), list(lists), True)
    swapped = [slot for slot in lists if slot.status is Status.PREVIOUS and slot not in out and kept]
    dropped = {day for slot in out + swapped for day in lists[slot]}
    named = {day for slot in kept for day in lists[slot]}
    changes_last_week = context.asked is Asked.GOAL and context.amount and not has_amount
    is_first_answer = context.asked in (Asked.DAYS, Asked.GOAL) and not changes_last_week
    is_swap = len(named) <= len(dropped) and not is_first_answer
    new_amounts = [s for s in slots if s.unit and s.status is Status.CURRENT and s.number != context.amount]
    is_extra = all(_is_extra(slot, parse, new_amounts) for slot in kept)
    if kept and (is_swap or is_extra):
        return DayChanges(monday_first(named), monday_first(dropped - named), out + kept)
    cues = parse.cues_in(range(len(parse.words)))
    # "I can't do monday" does not say that every other day will do.
    only_refuses = "cant" in parse.spellings or bool(cues & {"will_not_do", "so_no"})
    is_guessed = context.asked is Asked.DAYS and not kept and bool(out) and only_refuses
    # "Not mon, tue" could refuse both.
    is_guessed |= context.asked is Asked.DAYS and bool(kept) and parse.spellings == ["not", DAY, ",", DAY]
    return DayChanges((), monday_first(day for slot in out for day in lists[slot]), out, is_guessed)


def _make_up_days(lists: Iterable[Slot], parse: Parse) -> list[Slot]:
    """In "sunday to make up for tuesday", the first."""
    cue = next((cue for cue in parse.cues if cue.name == "makes_up"), None)
    if cue is None or "negates" in parse.cues_in(range(max(cue.first - 3, 0), cue.first)):
        return []
    sentence = next(sentence for sentence in parse.sentences if cue.first in sentence)
    texts = parse.texts(range(cue.stop, sentence.stop))
    names_missed_day = texts[:1] == ["for"] and not {"it", "that", "yesterday"} & set(texts[:2])
    spare = [
        slot for slot in lists if slot.mention.first in sentence and slot.status is not Status.ACCOMPLISHED
    ]
    later = [slot for slot in spare if slot.mention.first >= cue.stop]
    return later[names_missed_day:][:1] or [slot for slot in spare if slot not in later][-1:]


def _is_ruled_out(slot: Slot, parse: Parse, context: Context, has_amount: bool) -> bool:
    mention, clause = slot.mention, parse.clause_of(slot.mention)
    is_on_topic = context.asked in (Asked.GOAL, Asked.DAYS, Asked.CONFIRM) or has_amount
    if slot.status is Status.ACCOMPLISHED or (
        is_one_near_day(parse, mention) and context.asked is not Asked.DAYS
    ):
        return False
    if is_on_topic and (verdict := verdict_after(parse, mention)) is not None:
        return not verdict
    before = parse.texts(range(max(mention.first - 4, 0), mention.first))
    gap = 0
    while before and before[-1] in ("on", "for", "the"):
        before, gap = before[:-1], gap + 1
    cues = parse.cues_before(mention, gap)
    if before[-1:] == ["no"]:
        return is_on_topic and (slot.status not in IN_GOAL or before[-2:-1] in (["but"], ["just"]))
    if "will_not_do" in parse.cues_after(mention):
        return is_on_topic or context.asked is Asked.CONFIDENCE
    if _is_excepted(mention, parse):
        return True
    if "excludes" in cues or ("refuses" in cues and context.asked in (Asked.CONFIRM, Asked.DAYS)):
        return True
    takes_all = _ALL & set(before[-2:]) or _is_among_earlier_days(mention, parse, context)
    takes_all = takes_all and "prefers" not in parse.cues_after(mention)
    if before[-1:] == ["but"] and takes_all and "not" not in parse.spellings[: mention.first]:
        return mention.stop + 1 >= clause.stop or slot.status not in IN_GOAL
    # "sundays off" and "i rest on sunday" are choices; "i have sunday off" is a fact about work.
    texts = set(parse.texts(clause))
    rests = "rests" in parse.cues_after(mention) or _is_nearest_to_rest(mention, parse)
    has_own_amount = any(other.is_quantity and other.first > mention.first for other in parse.mentions)
    return (
        rests
        and is_on_topic
        and (context.asked is not Asked.GOAL or has_amount)
        and not texts & {"have", "got", "get", "of"}
        and not has_own_amount
    )


def _is_among_earlier_days(mention: Mention, parse: Parse, context: Context) -> bool:
    """ "Mon to fri but wed" takes a day out; "usually monday but thursday this week" cannot."""
    earlier = (other for other in parse.mentions if other.stop == mention.first - 1)
    listed = {day for other in earlier for day in named_days(parse, other, context.today)}
    return listed > set(named_days(parse, mention, context.today))


def _is_excepted(mention: Mention, parse: Parse) -> bool:
    """ "Every day except when i work on tuesday"."""
    every_day = [
        other for other in parse.mentions if other.kind == "every_day" and other.stop < mention.first
    ]
    between = range(every_day[-1].stop, mention.first) if every_day else range(0)
    has_rival = any(
        other.is_quantity or (other.kind == "day" and other.first in between)
        for other in parse.mentions
        if other.first >= between.start
    )
    return (
        parse.texts(between)[:1] == ["except"]
        and between.start in parse.sentence_of(mention)
        and not has_rival
    )


def _is_nearest_to_rest(mention: Mention, parse: Parse) -> bool:
    """In "monday to friday and rest on the weekend", only the weekend."""
    clause = parse.clause_of(mention)
    lists = [other for other in parse.mentions if other.kind == "day" and other.first in clause]
    rest = next((at for at in clause if parse.spellings[at] in ("rest", "resting")), None)
    if rest is None or mention not in lists:
        return False
    if parse.texts(range(rest + 1, rest + 2)) == ["on"] and lists[-1].first > rest:
        return mention.first > rest
    return mention is min(lists, key=lambda other: max(other.first - rest, rest + 1 - other.stop))


def _only_days_off(lists: list[Slot], parse: Parse, context: Context) -> list[Slot]:
    """Asked for goal days, some give their days off work. They could mean those days or the others."""
    if (
        context.asked is not Asked.DAYS
        or not lists
        or any(mention.unit or (mention.number or 0) > 12 for mention in parse.mentions)
    ):
        return []
    texts = parse.texts(range(len(parse.words)))
    if {"so", "those", "then", "them", "because"} & set(texts[lists[-1].mention.stop :]):
        return []
    if spells_out_a_kind(parse, lists[0].mention):
        return []
    off = [
        slot for slot in lists if {"off"} & set(texts[max(slot.mention.first - 3, 0) : slot.mention.first])
    ]
    others = [slot for slot in lists if slot not in off and not is_one_near_day(parse, slot.mention)]
    others_are_facts = all(slot.status not in IN_GOAL for slot in others)
    return off if others_are_facts and not {"take", "taking"} & set(texts) else []


def _is_extra(slot: Slot, parse: Parse, new_amounts: list[Slot]) -> bool:
    if new_amounts:  # "25 and add tuesday", but not "add 25 on tuesday"
        is_last = new_amounts[-1].mention.first < slot.mention.first
        return is_last and parse.spellings[slot.mention.first - 1] == "add"
    cues = parse.cues_before(slot.mention, gap=2) | parse.cues_after(slot.mention)
    opens_with_and = slot.mention.first == 1 and parse.words[0].text == "and"
    return slot.status is Status.UPDATE or "adds" in cues or opens_with_and
