"""Values that a patient names without meaning them for this goal."""

from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import closes, has, has_only, opens, spoken

_MOST_TIMES_APART = 10  # beyond this, two bare numbers count different things
_PLANNING = {"intends", "adds", "swaps", "replaces", "corrects", "makes_up", "same", "up", "chooses"}


def is_not_the_goal(parse: Parse, mention: Mention, leading: list[str]) -> bool:
    """`leading` holds the cues before it in its clause, in order."""
    return (
        "refuses" in parse.cues_before(mention)
        or "too_much" in parse.cues_after(mention)
        or _is_thought_better_of(parse, mention)
        or _is_not_theirs(parse, mention, leading)
        or _is_for_later(parse, mention)
        or _is_a_reason(parse, mention)
        or _dates_something_else(parse, mention)
        or _is_a_remark(parse, mention)
        or _is_only_a_maybe(parse, mention)
        or _is_passed_over(parse, mention)
        or _measures_another(parse, mention)
        or (mention.kind == "day" and "will_not_do" in parse.cues_after(mention))
    )


def _is_for_later(parse: Parse, mention: Mention) -> bool:
    """In "3000 now and work up to 5000", the second."""
    amounts = [other for other in parse.mentions if other.is_quantity]
    if mention not in amounts or len(amounts) < 2:
        return False
    clause = parse.clause_of(mention)
    alone_in_clause = [other for other in amounts if other.first in clause] == [mention]
    near = parse.cues_before(mention, gap=2) | parse.cues_after(mention)
    lead_in = clause.start - (parse.spellings[clause.start - 1] == ",")
    opens_clause = any(cue.name == "far_off" and cue.stop == lead_in for cue in parse.cues)
    opens_clause &= parse.spellings[clause.start] != "but"
    is_first = mention is amounts[0]
    return "far_off" in (parse.cues_in(clause) if alone_in_clause and not is_first else near) or (
        opens_clause and not is_first
    )


def _is_only_a_maybe(parse: Parse, mention: Mention) -> bool:
    """In "weekdays and maybe sat", Saturday: the goal is what they commit to."""
    firm = [other for other in parse.days if other.first < mention.first]
    if mention.kind != "day" or not firm or any(other.kind == "day_count" for other in parse.mentions):
        return False
    between = [text for text in parse.between(firm[-1], mention) if not has([text], "perhaps_joiner")]
    is_hedged = bool(between) and has_only(between, "perhaps")
    is_alike = parse.cues_before(firm[0], gap=1) & {"hedges", "excludes", "refuses", "works"}
    return is_hedged and not is_alike


def _is_thought_better_of(parse: Parse, mention: Mention) -> bool:
    """The first amount, in "6000, no thats too much. 5000"."""
    rival = next(
        (other for other in parse.mentions if other.first > mention.first and other.is_quantity), None
    )
    if rival is None or not _are_rivals(mention, rival):
        return False
    return "too_much" in parse.cues_in(range(mention.stop, rival.first))


def _is_passed_over(parse: Parse, mention: Mention) -> bool:
    """Tuesday, in "i like tuesday but friday is easier" and "monday, would do tuesday but im busy"."""
    follows_rival = any(
        other.first < mention.first and _are_rivals(mention, other) for other in parse.mentions
    )
    if follows_rival and "would" in parse.cues_before(mention):
        return parse.spellings[mention.stop : mention.stop + 1] == ["but"]
    return any(_gives_way(parse, mention, other) for other in parse.mentions)


def is_preferred(parse: Parse, mention: Mention) -> bool:
    return any(_gives_way(parse, other, mention) for other in parse.mentions)


def _gives_way(parse: Parse, old: Mention, new: Mention) -> bool:
    """A list of days never does: "mon wed fri but monday is best" only has a favourite."""
    if "prefers" not in parse.cues_after(new) or not _are_rivals(old, new):
        return False
    clause = parse.clause_of(new)
    is_qualified = any(other.first in range(new.stop, clause.stop) for other in parse.mentions)
    is_list = old.kind == "day" and old.stop - old.first > 1
    return (
        old.first < clause.start and parse.spellings[clause.start] == "but" and not (is_qualified or is_list)
    )


def _are_rivals(one: Mention, other: Mention) -> bool:
    if not (one.is_quantity and other.is_quantity):
        return one.kind == other.kind == "day"
    low, high = sorted((one.number or 0, other.number or 0))
    return len({one.unit, other.unit} - {None}) < 2 and high <= _MOST_TIMES_APART * low


def _measures_another(parse: Parse, mention: Mention) -> bool:
    """In "5000 steps takes me 45 minutes", the minutes."""
    follows_amount = any(other.is_quantity and other.first < mention.first for other in parse.mentions)
    return mention.is_quantity and follows_amount and "takes" in parse.cues_before(mention)


def is_small_talk(parse: Parse, days: Mention) -> bool:
    """Days in a clause of their own that says nothing of a plan: "5000. see you thursday"."""
    clause = parse.clause_of(days)
    is_list = days.kind == "day" and days.stop - days.first > 1
    if days.kind not in ("day", "day_count", "every_day") or is_list:
        return False
    others = [other for other in parse.mentions if other is not days]
    if any(other.first in clause for other in others) or not any(other.number for other in others):
        return False
    said = spoken(parse.before(days, clause) + parse.after(days, clause))
    return not (has_only(said, "filler") or has(said, "suits") or parse.cues_in(clause) & _PLANNING)


def _is_a_reason(parse: Parse, mention: Mention) -> bool:
    """In "the dentist is tuesday so wednesday and friday", Tuesday."""
    clause = parse.clause_of(mention)
    result = next((later for later in parse.clauses if later.start == clause.stop), None)
    if mention.kind != "day" or not result or parse.spellings[result.start] != "so":
        return False
    names_days = any(other.first in result for other in parse.days)
    is_a_plan = any(other.is_quantity and other.first in clause for other in parse.mentions)
    is_described = clause.start < mention.first and "intends" not in parse.cues_in(clause) and not is_a_plan
    return names_days and is_described and not parse.cues_in(result) & {"rests", "excludes", "negates"}


def _is_a_remark(parse: Parse, mention: Mention) -> bool:
    """Days that are only talked about, after the ones chosen: "mon and tue. wed im at my moms"."""
    clause = parse.clause_of(mention)
    chosen = [other for other in parse.days if other.first < clause.start]
    if mention.kind != "day" or not chosen or chosen[-1].stop < clause.start - 1:
        return False
    if parse.spellings[clause.start] == "because":
        return True
    said = range(mention.stop, parse.sentence_of(mention).stop)
    has_subject = mention.first == clause.start and opens(parse.texts(said), "own_subject")
    is_favoured = parse.cues_in(said) & {"intends", "adds"} or has(parse.texts(said), "suits")
    return (
        has_subject
        and not is_favoured
        and not any(other.first in said and other.is_quantity for other in parse.mentions)
    )


def _dates_something_else(parse: Parse, mention: Mention) -> bool:
    """ "My birthday is saturday" and "saturday is my birthday", but not "saturday is best"."""
    clause = parse.clause_of(mention)
    is_alone = [other for other in parse.mentions if other.first in clause] == [mention]
    if mention.kind != "day" or mention.stop - mention.first > 1 or not is_alone:
        return False
    before, after = parse.before(mention, clause), parse.after(mention, clause)
    thing = before if closes(before, "dating") else after if opens(after, "dating") else []
    is_planned = parse.cues_in(clause) & {"intends", "adds", "makes_up", "rests"}
    return bool(thing) and not has(thing, "suits") and not is_planned


def _is_not_theirs(parse: Parse, mention: Mention, leading: list[str]) -> bool:
    """Someone else's number, or one that the patient did not reach."""
    subjects = [name for name in leading if name in ("someone_else", "me")]
    is_about_another = "third_person" in parse.cues_before(mention, gap=1) and not subjects
    # The "walks" of "20 minute walks twice a week" is no verb.
    is_about_another &= not any(other.unit and other.stop == mention.first - 1 for other in parse.mentions)
    has_subject = mention.first - parse.clause_of(mention).start > 2  # "does 5000 work?" has none
    verbs = [name for name in leading if name in ("negates", "past", "intends")]
    was_missed = mention.is_quantity and verbs[-2:] == ["negates", "past"]
    return subjects[-1:] == ["someone_else"] or (is_about_another and has_subject) or was_missed
