"""The questions that the tree may ask of a text. Each answer is a phrase that a coach can read."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.language.activation.labels import MOVES_AT, MOVES_OF, Interaction, Move, Span
from bot.language.activation.moves import Moves

TONE_CUTS = (-0.05, 0.05, 0.5)  # the first two are VADER's own
LENGTH_CUTS = (4, 9, 20)  # words
SOUND_CUTS = (0.15, 0.4, 0.55, 0.75)


@dataclass(frozen=True)
class Feature:
    question: str
    answers: tuple[str, ...]  # short, for a branch of the drawn tree
    phrases: tuple[str, ...]  # the same answers, each to follow "it"
    answer: Callable[[Moves], int]
    evidence: Callable[[Moves], Sequence[Span]] = lambda _: ()
    is_ordered: bool = True


def _uses(kind: str, words: str) -> Feature:
    return Feature(
        f"Does it use {words}?",
        ("no", "yes"),
        (f"uses no {words}", f"uses {words}"),
        lambda text: int(bool(text.wording.kinds[kind])),
        lambda text: text.wording.kinds[kind],
    )


def _sounds_like(what: str, moves: Sequence[Move]) -> Feature:
    def strength(text: Moves) -> int:
        return bisect_right(SOUND_CUTS, text.chance(moves))

    phrases = ("does not sound", "sounds only faintly", "sounds somewhat", "sounds", "sounds strongly")
    return Feature(
        f"Does it sound like {what}?",
        ("no", "faintly", "somewhat", "yes", "strongly"),
        tuple(f"{phrase} like {what}" for phrase in phrases),
        strength,
        lambda text: text.words_behind(moves) if strength(text) else (),
    )


def _pronouns(text: Moves) -> int:
    singular, plural = (len(text.wording.kinds[kind]) for kind in ("singular", "plural"))
    return 0 if not singular + plural else 1 if singular > plural else 2


_INTERACTION_PHRASES = {
    Interaction.ACTION_PLANNING: "is about what to do",
    Interaction.EVALUATION: "judges the patient or the programme",
    Interaction.INFORMATION_DISCUSSION: "asks for or gives information",
    Interaction.NOTICING_CHANGE: "says how things are going",
    Interaction.PROBLEM_DESCRIPTION: "describes a problem",
    Interaction.PROBLEM_ANALYSIS: "works out why something happens",
    Interaction.STRUCTURING: "keeps the conversation going",
}

# Table 1 of the paper.
PAPER_FEATURES = {
    "absolute": _uses("absolute", "absolute words"),
    "profanity": _uses("profanity", "swear words"),
    "tone": Feature(
        "What is its tone?",
        ("negative", "flat", "positive", "very positive"),
        ("has a negative tone", "has a flat tone", "has a positive tone", "has a very positive tone"),
        lambda text: bisect_right(TONE_CUTS, text.wording.tone),
        lambda text: text.wording.toned_spans(),
    ),
    "pronouns": Feature(
        'Does it say "I" or "we"?',
        ("neither", 'mostly "I"', '"we" as much'),
        ('says neither "I" nor "we"', 'says "I" more than "we"', 'says "we" at least as much as "I"'),
        _pronouns,
        lambda text: text.wording.found(("singular", "plural")),
        is_ordered=False,
    ),
    "length": Feature(
        "How long is it?",
        ("very short", "short", "medium", "long"),
        ("is very short", "is short", "is of medium length", "is long"),
        lambda text: bisect_right(LENGTH_CUTS, len(text.wording.words)),
    ),
}

FEATURES = PAPER_FEATURES | {
    "interaction": Feature(
        "What is its interaction type?",
        tuple(interaction.replace("_", " ") for interaction in Interaction),
        tuple(_INTERACTION_PHRASES[interaction] for interaction in Interaction),
        lambda text: list(Interaction).index(text.interaction),
        lambda text: text.words_behind(MOVES_OF[text.interaction]),
        is_ordered=False,
    ),
    "effort": _sounds_like("effort or progress", MOVES_AT[1]),
    "setback": _sounds_like("a setback or losing heart", MOVES_AT[-1]),
    "plan": _sounds_like("a plan", [Move.PLAN]),
    "success": _sounds_like("a report of success", [Move.SUCCESS]),
    "recovery": Feature(
        "Does it follow words of trouble with words of effort?",
        ("no", "yes"),
        ("follows no words of trouble with words of effort", "follows words of trouble with words of effort"),
        lambda text: int(bool(text.wording.recovery())),
        lambda text: text.wording.recovery(),
    ),
    "intention": _uses("intention", "words of intent"),
    "more": _uses("more", "words for doing more"),
    "achievement": _uses("achievement", "words of achievement"),
    "shortfall": _uses("shortfall", "words of falling short"),
    "hardship": _uses("hardship", "words of hardship"),
    "assurance": _uses("assurance", "words of confidence"),
    "low_spirits": _uses("low_spirits", "words of low spirits"),
    "ailment": _uses("ailment", "words for being tired or unwell"),
}
