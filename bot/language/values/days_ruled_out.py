"""The ways in which a text says that a day is not for the goal."""

from bot.coaching.vocabulary import Asked
from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import closes, has, opens
from bot.language.reading import Context, Status
from bot.language.values.day_verdicts import verdict_after
from bot.language.values.days import is_one_near_day, named_days, spells_out_a_kind
from bot.language.values.slots import IN_GOAL, Slot


def is_ruled_out(slot: Slot, parse: Parse, context: Context, has_amount: bool) -> bool:
    mention, asked = slot.mention, context.asked
    if slot.status is Status.ACCOMPLISHED or (is_one_near_day(parse, mention) and asked is not Asked.DAYS):
        return False
    is_on_topic = asked in (Asked.GOAL, Asked.DAYS, Asked.CONFIRM) or has_amount
    if is_on_topic and (verdict := verdict_after(parse, mention)) is not None:
        return not verdict
    before = parse.before(mention)
    while closes(before, "lead_in"):
        before.pop()
    cues = parse.cues_before(mention, gap=mention.first - len(before))
    if before[-1:] == ["no"]:
        return is_on_topic and (slot.status not in IN_GOAL or closes(before, "firm_no"))
    if "will_not_do" in parse.cues_after(mention):
        return is_on_topic or asked is Asked.CONFIDENCE
    if "excludes" in cues or ("refuses" in cues and asked in (Asked.CONFIRM, Asked.DAYS)):
        return True
    if _is_excepted(mention, parse):
        return True
    if _is_all_but(mention, before, parse, context):
        return mention.stop + 1 >= parse.clause_of(mention).stop or slot.status not in IN_GOAL
    return is_on_topic and (asked is not Asked.GOAL or has_amount) and _is_for_rest(mention, parse)


def days_off_work(lists: list[Slot], parse: Parse) -> list[Slot]:
    """Asked for goal days, some give only their days off. They could mean those days or the others."""
    if not lists or any(mention.unit or (mention.number or 0) > 12 for mention in parse.mentions):
        return []
    is_chosen = has(parse.after(lists[-1].mention), "conclusion") or spells_out_a_kind(
        parse, lists[0].mention
    )
    if is_chosen or has(parse.spellings, "taking_off"):
        return []
    off = [slot for slot in lists if "off" in parse.before(slot.mention)[-3:]]
    others = [slot for slot in lists if slot not in off and not is_one_near_day(parse, slot.mention)]
    return [] if any(slot.status in IN_GOAL for slot in others) else off


def _is_all_but(mention: Mention, before: list[str], parse: Parse, context: Context) -> bool:
    """ "Any day but wed" and "mon to fri but wed"; but not "usually monday but thursday this week"."""
    if before[-1:] != ["but"] or "not" in before or "prefers" in parse.cues_after(mention):
        return False
    earlier = (other for other in parse.mentions if other.stop == mention.first - 1)
    listed = {day for other in earlier for day in named_days(parse, other, context.today)}
    return closes(before[:-1], "all_days") or listed > set(named_days(parse, mention, context.today))


def _is_for_rest(mention: Mention, parse: Parse) -> bool:
    """ "Sundays off" and "i rest on sunday" are choices; "i have sunday off" is a fact about work."""
    rests = "rests" in parse.cues_after(mention) or _is_nearest_to_rest(mention, parse)
    has_own_amount = any(other.is_quantity and other.first > mention.first for other in parse.mentions)
    return rests and not has_own_amount and not has(parse.texts(parse.clause_of(mention)), "having_off")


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
    lists = [other for other in parse.days if other.first in clause]
    rest = next((at for at in clause if opens(parse.spellings[at:], "resting")), None)
    if rest is None or mention not in lists:
        return False
    if parse.texts(range(rest + 1, rest + 2)) == ["on"] and lists[-1].first > rest:
        return mention.first > rest
    return mention is min(lists, key=lambda other: max(other.first - rest, rest + 1 - other.stop))
