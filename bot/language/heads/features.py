"""What each head is shown of a text, a clause or a mention."""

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
    return Features(vector, names + [f"{asked}: {name}" for name in in_context])


def coach_features(parse: Parse, encoded: Encoded) -> Features:
    """The whole text and its last question, which is the one that a patient answers."""
    whole = span_features(parse, encoded, range(len(parse.words)), None)
    questions = [sentence for sentence in parse.sentences if "?" in parse.texts(sentence)]
    last = span_features(parse, encoded, (questions or parse.sentences)[-1], None)
    names = [f"{'question' if questions else 'last'} {name}" for name in last.names]
    return Features(np.concatenate([whole.vector, last.vector]), whole.names + names)


def mention_features(
    parse: Parse, encoded: Encoded, mention: Mention, speaker: Speaker, asked: Asked | None
) -> Features:
    clause, sentence = parse.clause_of(mention), parse.sentence_of(mention)
    left = parse.texts(range(max(sentence.start, mention.first - _REACH), mention.first))
    right = parse.texts(range(mention.stop, min(clause.stop, mention.stop + _REACH)))
    (third, second, before), (after, following) = ["^", "^", "^", *left][-3:], [*right, "$", "$"][:2]
    shape = _shape(mention)
    family = "amount" if mention.unit or mention.kind == "number" else mention.label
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
        *(f"{speaker} {sign}" for sign in signs),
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
        shape,
        f"{shape} {before}",
        f"{speaker} {asked}",
        f"{speaker} {asked} {family}",
        f"{speaker} {asked} {shape}",
    ]
    own = encoded.span(*parse.characters(mention.first, mention.stop))
    return Features(np.concatenate([own, encoded.span(*parse.characters(clause.start, clause.stop))]), names)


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
