"""The statuses that the wording settles. A head's mistake on one of these would store a wrong goal."""

from bot.coaching.vocabulary import Asked, Speaker
from bot.language.grammar.mentions import AMOUNT_LABELS, Mention
from bot.language.grammar.parse import Parse
from bot.language.reading import Context, Label, Status

_DID = {"did", "walked", "ran", "swam", "logged", "climbed", "reached", "managed"}
_THIS_DAY = {"today", "tonight", "bed"}


def plain_status(parse: Parse, mention: Mention, label: Label, context: Context) -> Status | None:
    if label in (Label.ACTIVITY, Label.LOCATION) or mention.kind == "confidence":
        return None
    before = parse.cues_before(mention)
    if "replaces" in before:
        return Status.PREVIOUS
    if context.speaker is Speaker.COACH:
        return None
    clause = parse.clause_of(mention)
    leading = [cue.name for cue in parse.cues if clause.start < cue.stop <= mention.first]
    if "refuses" in before or "too_much" in parse.cues_after(mention):
        return Status.OTHER
    if [name for name in leading if name in ("someone_else", "me")][-1:] == ["someone_else"]:
        return Status.OTHER
    if label in AMOUNT_LABELS and (status := _of_progress(parse, mention, set(leading), context)):
        return status
    return None if label is Label.TIME else _in_a_change(parse, mention, set(leading))


def _of_progress(parse: Parse, mention: Mention, leading: set[str], context: Context) -> Status | None:
    clause = parse.clause_of(mention)
    nearby = parse.texts(range(max(clause.start, mention.first - 3), mention.first))
    if _DID & set(nearby) and not {"supposes", "negates", "intends"} & leading and "you" not in nearby:
        return Status.ACCOMPLISHED
    texts = set(parse.texts(clause))
    if texts & {"more", "another"} and texts & _THIS_DAY and "intends" in leading and "goal" not in texts:
        return Status.REMAINING
    if context.asked is Asked.PROGRESS and len(parse.words) <= 4 and not parse.cues:
        return Status.ACCOMPLISHED
    return None


def _in_a_change(parse: Parse, mention: Mention, leading: set[str]) -> Status | None:
    """In "from 4000 to 5000" and "swap monday for friday", the first value gives way to the second."""
    if leading & {"past", "negates", "works"}:
        return None
    at = parse.mentions.index(mention)
    for old, new in zip(parse.mentions[max(at - 1, 0) : at + 1], parse.mentions[max(at, 1) :], strict=False):
        between = parse.texts(range(old.stop, new.first))
        are_alike = old.label is new.label or (old.kind == "number" and new.number is not None)
        is_announced = "swaps" in leading or parse.texts(range(max(old.first - 1, 0), old.first)) == ["from"]
        if are_alike and is_announced and (between == ["to"] or (between == ["for"] and old.kind == "day")):
            return Status.PREVIOUS if mention is old else Status.CURRENT
    return None
