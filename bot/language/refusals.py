"""Requests that a text refuses. To a head, "dont stop the reminders" sounds like its opposite."""

from typing import NamedTuple

from bot.coaching.vocabulary import Intent
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import closes, find, has, opens
from bot.language.reading import Label

# Each request, with the wording that refuses it and the wording that makes it.
_WORDINGS = {
    Intent.STOP_REMINDERS: ("no_stopping", "stopping"),
    Intent.PAUSE: ("no_pausing", "pausing"),
    Intent.WANT_LESS: ("no_lowering", "lowering"),
    Intent.WANT_MORE: ("no_raising", "raising"),
    Intent.CHANGE_GOAL: ("no_changing", "changing"),
    Intent.ASK_PERSON: ("no_person", "person"),
}


class Refusal(NamedTuple):
    request: Intent
    span: range  # with the rest of its clause, unless that says more: "dont pause just lower it"


def find_refusals(parse: Parse) -> list[Refusal]:
    """Leaves out one that goes on to make the request after all: "dont pause now, pause next week"."""
    refusals = []
    for request, (refusing, asking) in _WORDINGS.items():
        found = list(find(parse.spellings, refusing))
        if not found or has(parse.spellings[max(span.stop for span in found) :], asking):
            continue
        words = found[0]
        clause = next(clause for clause in parse.clauses if words[-1] in clause)
        before, after = parse.spellings[clause.start : words.start], range(words.stop, clause.stop)
        if has(before, "supposing") or closes(before, "describing") or opens(parse.texts(after), "by_degree"):
            continue
        stop = next((at for at in after if opens(parse.spellings[at:], "instead")), clause.stop)
        has_value = any(
            words.stop <= mention.first < stop
            for mention in parse.mentions
            if mention.label is Label.TIME or mention.is_quantity
        )
        refusals.append(Refusal(request, words if has_value else range(words.start, stop)))
    return refusals
