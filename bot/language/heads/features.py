"""What each head is shown of a text, a clause or a mention."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from bot.coaching.vocabulary import Asked, Speaker
from bot.language.encoder import Encoded
from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.heads.linear import Features

_REACH = 8  # words on either side of a mention
_TENSES = ("past", "so_far", "usual", "intends", "remains", "works", "supposes", "someone_else", "refuses")


def span_features(parse: Parse, encoded: Encoded, span: range, asked: Asked | None) -> Features:
    """For the heads that read a whole text or one clause of it."""
    texts = parse.texts(span)
    is_whole = len(span) == len(parse.words)
    vector = encoded.vector if is_whole else encoded.span(*parse.characters(span.start, span.stop))
    kinds = [f"has {_shape(mention)}" for mention in parse.mentions if mention.first in span]
    cues = [f"cue {name}" for name in sorted(parse.cues_in(span))]
    length = f"length {min(len(texts).bit_length(), 5)}"
    in_context = [*kinds, *cues, length, *texts[:1], ""]
    names = [*texts, *map(" ".join, pairwise(["^", *texts, "$"])), *kinds, *cues, length]
    question = f"{asked}: "
    return Features(vector, names + [question + name for name in in_context])


def mention_features(
    parse: Parse, encoded: Encoded, mention: Mention, speaker: Speaker, asked: Asked | None
) -> Features:
    clause, sentence = parse.clause_of(mention), parse.sentence_of(mention)
    left = parse.texts(range(max(sentence.start, mention.first - _REACH), mention.first))
    right = parse.texts(range(mention.stop, min(clause.stop, mention.stop + _REACH)))
    (third, second, before), (after, following) = ["^", "^", "^", *left][-3:], [*right, "$", "$"][:2]
    shape = _shape(mention)
    family = "amount" if mention.is_quantity else str(mention.label)
    who, setting = str(speaker), f"{speaker} {asked}"
    signs = [
        *(f"in {text}" for text in parse.texts(mention)),
        f"before {before}",
        f"after {after}",
        f"clause length {min(len(clause) - (mention.stop - mention.first), 4)}",
        f"ends {parse.words[sentence.stop - 1].text == '?'}",
        *_cue_signs(parse, mention, clause, sentence),
    ]
    names = [
        *signs,
        *(f"{family}: {sign}" for sign in signs),
        *(f"{who} {sign}" for sign in signs),
        f"before {second} {before}",
        f"before {third} {second} {before}",
        f"after {after} {following}",
        *(f"left {text}" for text in left),
        *(f"near {text}" for text in left[-3:]),
        *(f"right {text}" for text in right),
        *(
            f"with {other.kind} {family}"
            for other in parse.mentions
            if other.first in clause and other != mention
        ),
        f"{setting} {family} {_place_among_its_kind(parse, mention)}",
        shape,
        f"{shape} {before}",
        setting,
        f"{setting} {family}",
        f"{setting} {shape}",
    ]
    own = encoded.span(*parse.characters(mention.first, mention.stop))
    return Features(np.concatenate([own, encoded.span(*parse.characters(clause.start, clause.stop))]), names)


def beside_amount(
    features: Features, parse: Parse, mention: Mention, amounts: Mapping[Mention, object]
) -> Features:
    """Days, times and places mostly share the status of the amount that they describe."""
    clause, sentence = parse.clause_of(mention), parse.sentence_of(mention)
    near = [other for other in amounts if other.first in clause] or amounts
    nearest = min(near, key=lambda other: abs(other.first - mention.first), default=None)
    if nearest is None:
        return features
    place = "clause" if nearest.first in clause else "sentence" if nearest.first in sentence else "text"
    sign = f"amount in {place} {amounts[nearest]}"
    touches = nearest.stop == mention.first or mention.stop == nearest.first
    return Features(features.vector, [*features.names, sign, f"{sign} {mention.label}", f"{sign} {touches}"])


def _place_among_its_kind(parse: Parse, mention: Mention) -> str:
    alike = [
        other
        for other in parse.mentions
        if (other.is_quantity if mention.is_quantity else other.label is mention.label)
    ]
    return "only" if len(alike) == 1 else "last" if alike[-1] is mention else "earlier"


def _cue_signs(parse: Parse, mention: Mention, clause: range, sentence: range) -> list[str]:
    signs = []
    tense = "none"
    for cue in parse.cues:
        if cue.first not in sentence:
            continue
        place = "clause" if cue.first in clause else "sentence"
        if cue.stop <= mention.first:
            signs.append(f"{cue.name} left in {place}")
            signs += [f"{cue.name} just left"] * (mention.first - cue.stop <= 1)
            tense = f"{cue.name} {place}" if cue.name in _TENSES else tense
        elif place == "clause":
            signs.append(f"{cue.name} right")
            signs += [f"{cue.name} just right"] * (cue.first - mention.stop <= 1)
    return [*signs, f"nearest {tense}"]


def _shape(mention: Mention) -> str:
    """Goals are round numbers; a tracker's counts are not."""
    if mention.number is None or mention.kind not in ("number", "steps"):
        return mention.kind
    size = sum(mention.number > limit for limit in (7, 10, 12, 60, 100, 499))
    return (
        f"{mention.kind} size {size} {'round' if mention.number % (50 if size > 4 else 1) == 0 else 'exact'}"
    )
