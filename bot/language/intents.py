"""What a patient's text does, read from the whole of it and from each clause."""

from bot.coaching.vocabulary import Asked, Intent
from bot.language.encoder import Encoded
from bot.language.grammar.parse import Parse
from bot.language.heads.features import span_features
from bot.language.heads.linear import Head, likeliest

_CLAUSE_CHANCE = 0.75
_WEIGHTY_CHANCE = 0.55
_WEIGHTY_CLAUSE_CHANCE = 0.9
_MOST_CLAUSES = 12
# A scrap of a longer text often looks like one of these.
_WHOLE_TEXT_ONLY = {Intent.CHAT, Intent.NONSENSE, Intent.CONFUSED, Intent.VAGUE_GOAL}
_OPENING_ONLY = {Intent.AFFIRM, Intent.DENY, Intent.GREET}
# Acting on one of these by mistake would stop texts or trouble a person.
_WEIGHTY = {
    Intent.DISPUTE_COUNT,
    Intent.PAUSE,
    Intent.RESUME,
    Intent.STOP_REMINDERS,
    Intent.ASK_PERSON,
    Intent.SET_HOURS,
    Intent.LATER,
}
COURTESIES = {Intent.GREET, Intent.THANK, Intent.CHAT}


def read_intents(
    parse: Parse, encoded: Encoded, head: Head[Intent], asked: Asked | None
) -> tuple[dict[Intent, float], dict[Intent, float]]:
    """The intents found with their chances, the main one first; and every intent's chance over the whole."""
    whole = head.chances(span_features(parse, encoded, range(len(parse.words)), asked))
    main = likeliest(
        {i: chance for i, chance in whole.items() if i not in _WEIGHTY or chance >= _WEIGHTY_CHANCE}
    )
    found = {main: whole[main]}
    clauses = [clause for clause in parse.clauses if any(text[0].isalnum() for text in parse.texts(clause))]
    for number, clause in enumerate(clauses[-_MOST_CLAUSES:] if len(clauses) > 1 else []):
        chances = head.chances(span_features(parse, encoded, clause, asked))
        intent = likeliest(chances)
        is_misplaced = intent in _OPENING_ONLY and number > 0 and found.keys() - COURTESIES != {main}
        needed = _WEIGHTY_CLAUSE_CHANCE if intent in _WEIGHTY else _CLAUSE_CHANCE
        if chances[intent] >= needed and intent not in _WHOLE_TEXT_ONLY and not is_misplaced:
            found[intent] = max(chances[intent], found.get(intent, 0))
    if asked is Asked.BARRIER and found.keys() - COURTESIES == {Intent.DENY}:
        found = {Intent.NO_BARRIER: found[Intent.DENY]} | found
    cues = parse.cue_names
    if asked is Asked.GOAL and "as_last_week" in cues and not cues & {"negates", "past"}:
        found[Intent.SAME_GOAL] = 1.0
    if Intent.SAME_GOAL in found and "not_same" in cues:
        found = {Intent.CHANGE_GOAL if i is Intent.SAME_GOAL else i: chance for i, chance in found.items()}
    if _calls_off_a_pause(parse):
        found = {Intent.RESUME: 1.0} | {i: chance for i, chance in found.items() if i is not Intent.PAUSE}
    opener = _opening_answer(parse)
    if opener and not found.keys() & {Intent.AFFIRM, Intent.DENY, Intent.NO_BARRIER}:
        found[opener] = 1.0
    return dict(sorted(found.items(), key=lambda item: item[0] in COURTESIES)), whole


def _calls_off_a_pause(parse: Parse) -> bool:
    """ "Dont pause", unless it goes on to ask for another: "dont pause now, pause next week"."""
    refusals = {cue.stop for cue in parse.cues if cue.name == "no_pause"}
    return bool(refusals) and {"pause", "break"}.isdisjoint(parse.spellings[max(refusals) :])


def _opening_answer(parse: Parse) -> Intent | None:
    """A yes or no that runs straight on into the rest: "no make it 4000"."""
    first, second = [*parse.texts(range(2)), ""][:2]
    if first in ("yes", "yeah", "yep", "yup", "yea"):
        return Intent.AFFIRM
    runs_on = second in ("i", "lets", "make", "just", "only", "NUMBER", "thats", "its", "not")
    return Intent.DENY if first in ("nope", "nah") or (first == "no" and runs_on) else None
