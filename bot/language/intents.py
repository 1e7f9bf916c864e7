"""What a patient's text does, read from the whole of it and from each clause."""

from itertools import groupby

from bot.coaching.vocabulary import Asked, Intent
from bot.language.encoder import Encoded
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import has_only, spoken
from bot.language.heads.features import span_features
from bot.language.heads.linear import Head, likeliest
from bot.language.losing_heart import lost_heart
from bot.language.refusals import Refusal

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
# What a refusal asks for in place of its request.
_INSTEAD = {
    Intent.STOP_REMINDERS: Intent.RESUME,
    Intent.PAUSE: Intent.RESUME,
    Intent.WANT_LESS: Intent.SAME_GOAL,
    Intent.WANT_MORE: Intent.SAME_GOAL,
    Intent.CHANGE_GOAL: Intent.SAME_GOAL,
    Intent.ASK_PERSON: Intent.CHAT,
}
_SOUND_LIKE_LOSING_HEART = {Intent.TRACKER_TROUBLE, Intent.NO_BARRIER}
COURTESIES = {Intent.GREET, Intent.THANK, Intent.CHAT}


def read_intents(
    parse: Parse, encoded: Encoded, head: Head[Intent], asked: Asked | None, refusals: list[Refusal]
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
    if refused := {refusal.request for refusal in refusals}:
        rest = [
            head.chances(span_features(parse, encoded, span, asked)) for span in _besides(refusals, parse)
        ]
        found = _without_refused(found, rest, refused)
    names_time = any(mention.kind == "time" for mention in parse.mentions)
    if names_time and "swaps" in cues and Intent.STOP_REMINDERS in refused:
        found = {Intent.SET_REMINDER: 1.0}  # "dont stop them, move them to 6pm"
    if lost_heart(parse):
        found = {i: chance for i, chance in found.items() if i not in _SOUND_LIKE_LOSING_HEART}
        found.setdefault(Intent.STATE_BARRIER, 1.0)
    opener = _opening_answer(parse)
    if opener and not found.keys() & {Intent.AFFIRM, Intent.DENY, Intent.NO_BARRIER}:
        found[opener] = 1.0
    return dict(sorted(found.items(), key=lambda item: item[0] in COURTESIES)), whole


def _besides(refusals: list[Refusal], parse: Parse) -> list[range]:
    """What is left of each clause."""
    spans = []
    for clause in parse.clauses[-_MOST_CLAUSES:]:
        kept = groupby(clause, lambda at: not any(at in refusal.span for refusal in refusals))
        runs = [list(run) for is_kept, run in kept if is_kept]
        spans += [range(run[0], run[-1] + 1) for run in runs]
    return [span for span in spans if not has_only(spoken(parse.texts(span)), "softener")]


def _without_refused(
    found: dict[Intent, float], rest: list[dict[Intent, float]], refused: set[Intent]
) -> dict[Intent, float]:
    """A refusal misleads the head about the whole text, so only what the rest of it says can stand."""
    said = {likeliest(chances): max(chances.values()) for chances in rest}
    kept = {
        intent: chance
        for intent, chance in said.items()
        if intent not in refused and (intent in found or chance >= _CLAUSE_CHANCE)
    }
    requests = {intent: chance for intent, chance in kept.items() if intent in _INSTEAD}
    instead = {} if requests else {_INSTEAD[request]: 1.0 for request in sorted(refused)}
    return requests | instead | {intent: chance for intent, chance in kept.items() if intent not in instead}


def _opening_answer(parse: Parse) -> Intent | None:
    """A yes or no that runs straight on into the rest: "no make it 4000"."""
    first, second = [*parse.texts(range(2)), ""][:2]
    if first in ("yes", "yeah", "yep", "yup", "yea"):
        return Intent.AFFIRM
    runs_on = second in ("i", "lets", "make", "just", "only", "NUMBER", "thats", "its", "not")
    return Intent.DENY if first in ("nope", "nah") or (first == "no" and runs_on) else None
