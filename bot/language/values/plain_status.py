"""The statuses that the wording settles. A head's mistake on one of these would store a wrong goal."""

from bot.coaching.goal import Unit
from bot.coaching.vocabulary import Asked, Speaker
from bot.language.grammar.mentions import AMOUNT_LABELS, Mention
from bot.language.grammar.numbers import CHANGE_WORDS
from bot.language.grammar.parse import Parse
from bot.language.losing_heart import is_disliked
from bot.language.reading import Context, Label, Status
from bot.language.values.days import spells_out_a_kind
from bot.language.values.days_chosen import (
    comes_with_a_swap,
    is_chosen_after,
    is_chosen_day,
    is_list_after_amount,
    is_plain_list,
)
from bot.language.values.not_the_goal import is_not_the_goal, is_preferred, is_small_talk

_DID = {"did", "walked", "ran", "swam", "logged", "climbed", "reached", "managed"}
_CHANGING = {"goal", "instead", "change", "switch"}
_SOUNDING_OUT = {"is", "would", "will", "does", "how does", "how about", "what about", "how is", "hows"}
_THIS_DAY = {"today", "tonight", "bed"}


def plain_status(parse: Parse, mention: Mention, label: Label, context: Context) -> Status | None:
    if label is Label.ACTIVITY and is_disliked(parse, mention):
        return Status.OTHER
    if label in (Label.ACTIVITY, Label.LOCATION) or mention.kind == "confidence":
        return None
    before = parse.cues_before(mention)
    if "replaces" in before:
        return Status.PREVIOUS
    if (
        label is Label.SCORE
        and context.speaker is Speaker.PATIENT
        and (status := _of_a_score(parse, mention))
    ):
        return status
    if label is Label.SCORE and (
        len(parse.sentence_of(mention)) <= 2
        or parse.stands_alone(mention)
        or parse.spellings[mention.first - 1] == '"'
    ):
        return Status.CURRENT if mention.kind == "number" else None
    if context.speaker is Speaker.COACH:
        return _of_a_coach(parse, mention, label, context)
    clause = parse.clause_of(mention)
    leading = [cue.name for cue in parse.cues if clause.start < cue.stop <= mention.first]
    if before & {"not_refusing", "chooses"} or _is_sounded_out(parse, mention, context):
        return Status.CURRENT
    if context.asked in (Asked.GOAL, Asked.AMOUNT, Asked.DAYS) and is_preferred(parse, mention):
        return Status.CURRENT
    if comes_with_a_swap(parse, mention):
        return Status.CURRENT
    if context.asked is Asked.DAYS and is_chosen_after(parse, mention):
        return Status.CURRENT
    if is_not_the_goal(parse, mention, leading):
        return Status.OTHER
    if context.asked in (Asked.GOAL, Asked.DAYS) and is_chosen_day(parse, mention):
        return Status.CURRENT
    if label in AMOUNT_LABELS and (status := _of_progress(parse, mention, set(leading), context)):
        return status
    is_a_spell = label is Label.DAYS_NUMBER and parse.spellings[: mention.first][-1:] == ["for"]
    if is_a_spell and "past" in leading and "intends" not in leading:
        return Status.OTHER  # "i was away for two days"
    if context.asked is Asked.DAYS and (is_plain_list(parse, mention) or spells_out_a_kind(parse, mention)):
        return Status.CURRENT
    if context.asked is Asked.GOAL and is_list_after_amount(parse, mention):
        return Status.CURRENT
    if context.asked is Asked.CONFIDENCE and _qualifies_a_score(parse, mention):
        return Status.OTHER
    if context.asked in (Asked.GOAL, Asked.CONFIDENCE) and is_small_talk(parse, mention):
        return Status.OTHER
    if (
        context.asked in (Asked.GOAL, Asked.AMOUNT)
        and label in AMOUNT_LABELS
        and _is_declared(parse, mention)
    ):
        return (
            Status.UPDATE if parse.spellings[mention.first - 1] == "+" and context.amount else Status.CURRENT
        )
    return None if label is Label.TIME else _in_a_change(parse, mention, set(leading))


def is_exact(mention: Mention) -> bool:
    """Goals are round numbers; a tracker's counts are not."""
    return mention.number is not None and mention.number > 1000 and mention.number % 50 > 0


def _of_a_score(parse: Parse, mention: Mention) -> Status | None:
    """Beside a goal, "8 out of 10" is how sure they are, unless it rates something else."""
    cues = parse.cues_in(parse.clause_of(mention))
    near = parse.cues_before(mention, gap=3) | parse.cues_after(mention)
    if "other_scale" in near and "confidence" not in cues:
        return Status.OTHER
    views = {cue.name for cue in parse.cues if cue.name in ("their_view", "my_view")}
    if len(views) == 2 and (own := views & parse.cues_before(mention)):  # "she says 5 but i say 8"
        return Status.CURRENT if "my_view" in own else Status.OTHER
    has_amount = any(other.is_quantity for other in parse.mentions)
    is_opposed = cues & {"past", "earlier", "negates", "supposes"}
    return Status.CURRENT if mention.kind == "fraction" and has_amount and not is_opposed else None


def _qualifies_a_score(parse: Parse, days: Mention) -> bool:
    """ "8 for mon and wed" and "friday is iffy" say how sure they are of days, and give up no others."""
    scores = (m for m in parse.mentions if m.kind in ("number", "fraction") and (m.number or 0) <= 10)
    follows_score = any(parse.texts(range(score.stop, days.first)) in (["for"], ["on"]) for score in scores)
    is_a_change = parse.cue_names & {"swaps", "replaces", "excludes"}
    is_rated = any(m.kind == "confidence" and m.first in parse.clause_of(days) for m in parse.mentions)
    return days.kind == "day" and (follows_score or is_rated) and not is_a_change


def _is_declared(parse: Parse, mention: Mention) -> bool:
    """The only amount in the text, with nothing around it or straight after "my goal is"."""
    sentence = parse.sentence_of(mention)
    is_doubted = "?" in parse.texts(sentence) or parse.cues_in(sentence) & {"past", "earlier", "negates"}
    is_named = "goal_of" in parse.cues_before(mention) and not is_doubted
    is_bare = parse.stands_alone(mention) and len(parse.sentences) == 1 and not is_exact(mention)
    is_change = "-" in parse.spellings[: mention.first] or CHANGE_WORDS & set(parse.spellings)
    return sum(other.is_quantity for other in parse.mentions) == 1 and (is_named or is_bare) and not is_change


def _is_sounded_out(parse: Parse, mention: Mention, context: Context) -> bool:
    """ "Is 3000 too low?" puts 3,000 forward; "3000 is too low" turns it down."""
    opening = " ".join(parse.texts(range(parse.clause_of(mention).start, mention.first)))
    is_a_question = opening in _SOUNDING_OUT and "same_as" not in parse.cues_after(mention)
    is_a_question &= {"alot", "lot", "normal", "average"}.isdisjoint(parse.spellings)
    is_only_amount = [other for other in parse.mentions if other.is_quantity] == [mention]
    return context.asked in (Asked.GOAL, Asked.AMOUNT) and is_a_question and is_only_amount


def _of_a_coach(parse: Parse, mention: Mention, label: Label, context: Context) -> Status | None:
    texts, after = parse.texts(mention), parse.cues_after(mention)
    if label is Label.DAYS_NUMBER and "/" in texts[:2]:
        return Status.ACCOMPLISHED  # "4/5 days"
    if label not in AMOUNT_LABELS:
        return None
    if "same_as" in after or any(cue.name == "same_as" and cue.stop == mention.stop for cue in parse.cues):
        return Status.OTHER
    if "takes" in parse.cues_in(range(parse.clause_of(mention).start, mention.first)):
        return Status.OTHER  # how long some amount takes is a fact, and no proposal
    if "remains" in after:
        return Status.REMAINING
    if is_exact(mention) and mention.number != context.amount and "goal_of" not in parse.cues_before(mention):
        return Status.ACCOMPLISHED
    leading = parse.texts(range(max(mention.first - 3, 0), mention.first))
    is_tally = leading[-1:] == ["over"] and "intends" not in parse.cues_in(parse.clause_of(mention))
    return Status.ACCOMPLISHED if is_tally or {"got", "walked"} & set(leading) else None


def _of_progress(parse: Parse, mention: Mention, leading: set[str], context: Context) -> Status | None:
    clause = parse.clause_of(mention)
    nearby = parse.texts(range(max(clause.start, mention.first - 3), mention.first))
    if _DID & set(nearby) and not {"supposes", "negates", "intends"} & leading and "you" not in nearby:
        return Status.ACCOMPLISHED
    if _is_a_goal_met(parse, mention) or "only_reached" in parse.cues_before(mention, gap=1):
        return Status.ACCOMPLISHED
    is_offered = (
        context.asked in (Asked.GOAL, Asked.AMOUNT, Asked.CONFIRM) or {"intends", "corrects"} & leading
    )
    if is_exact(mention) and not is_offered and not leading & {"up", "down", "swaps"}:
        return Status.ACCOMPLISHED
    texts = set(parse.texts(clause))
    if texts & {"more", "another"} and texts & _THIS_DAY and "intends" in leading and "goal" not in texts:
        return Status.REMAINING
    is_other_unit = None not in (mention.unit, context.unit) and mention.unit is not context.unit
    if (
        context.asked in (Asked.BARRIER, Asked.SOLUTION)
        and is_other_unit
        and not _CHANGING & set(parse.spellings)
    ):
        return Status.OTHER  # "10 minutes at lunch" is a way to reach a goal in steps
    # Unasked, "40 min" and nothing more is a report. A bare step count may still be a late answer.
    is_unasked_time = (
        context.asked in (None, Asked.OTHER) and mention.unit is Unit.MINUTES and len(parse.mentions) == 1
    )
    if (context.asked is Asked.PROGRESS or is_unasked_time) and len(parse.words) <= 4 and not parse.cues:
        return Status.ACCOMPLISHED
    return None


def _is_a_goal_met(parse: Parse, mention: Mention) -> bool:
    """ "Met my goal of 30 minutes", but not "I hope to meet" it, and not "met my goal so 40"."""
    clause = parse.clause_of(mention)
    for cue in parse.cues:
        leads_to_it = parse.texts(range(cue.stop, mention.first))[:1] in (["of"], ["to"])
        if cue.name == "met_goal" and cue.first in clause and leads_to_it:
            return not parse.cues_in(range(clause.start, cue.first)) & {"intends", "negates", "supposes"}
    return False


def _in_a_change(parse: Parse, mention: Mention, leading: set[str]) -> Status | None:
    """In "from 4000 to 5000" and "swap monday for friday", the first value gives way to the second."""
    if leading & {"past", "negates", "works"}:
        return None
    at = parse.mentions.index(mention)
    for old, new in zip(parse.mentions[max(at - 1, 0) : at + 1], parse.mentions[max(at, 1) :], strict=False):
        between = parse.texts(range(old.stop, new.first))
        are_alike = old.label is new.label or (old.kind == "number" and new.number is not None)
        is_announced = "swaps" in leading or parse.texts(range(max(old.first - 1, 0), old.first)) == ["from"]
        if mention is new and are_alike and between == ["but"] and "refuses" in parse.cues_before(old):
            return Status.CURRENT
        if old.kind == "day" and new.is_quantity and "swaps" in leading and between == ["to"]:
            return Status.CURRENT  # "change friday to 5500"
        if are_alike and is_announced and (between == ["to"] or (between == ["for"] and old.kind == "day")):
            return Status.PREVIOUS if mention is old else Status.CURRENT
    return None
