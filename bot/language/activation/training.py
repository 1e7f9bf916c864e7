"""Fits the heads that read a text's move, and the tree that gives its level."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from bot.language import encoder, mpnet, points, pretrained
from bot.language.activation.examples import DATA, Example, own_examples
from bot.language.activation.features import Feature
from bot.language.activation.labels import MOVES_AT, Move
from bot.language.activation.moves import MoveReader, Moves, fit_moves, head_features
from bot.language.activation.tree import Node, grow
from bot.language.activation.views import CloseView
from bot.language.activation.wording import wording
from bot.language.dialogues import DIALOGUES
from bot.language.heads.linear import Features, Head
from bot.language.points import Known, Scaling, vectors
from bot.language.trained import trained

FOLDS = 4
ENCODED_FROM = (
    DATA,
    DIALOGUES,
    *(Path(str(module.__file__)) for module in (encoder, mpnet, points, pretrained)),
)


@dataclass(frozen=True)
class Fitted:
    examples: list[Example]
    reader: MoveReader
    # Each text as read by a head that never saw it, so that the tree learns how far to trust one.
    unseen: list[Moves]

    def tree(self, features: Mapping[str, Feature]) -> Node:
        answers = np.array([[feature.answer(text) for feature in features.values()] for text in self.unseen])
        return grow(features, answers, [example.level for example in self.examples])


def fit_heads(examples: Sequence[Example]) -> Fitted:
    """Where two examples hold the same text, the later one wins."""
    examples = list({example.text.casefold().strip(): example for example in examples}.values())
    wordings = [wording(example.text) for example in examples]
    shallow, deep = meanings([example.text for example in examples], _known())
    view = CloseView(Scaling.of(deep))
    quick = list(map(head_features, wordings, shallow))
    close = list(map(head_features, wordings, view.scaling.standard(deep)))
    moves = _moves_of(examples, close)

    def fit_without(fold: int | None, features: Sequence[Features]) -> Head[Move]:
        rows = (row for row in range(len(examples)) if row % FOLDS != fold)
        return fit_moves([(features[row], moves[row]) for row in rows for _ in range(examples[row].weight)])

    heads = [fit_without(fold, close) for fold in range(FOLDS)]
    unseen = [
        Moves(words, heads[row % FOLDS], view, heads[row % FOLDS].chances(close[row]))
        for row, words in enumerate(wordings)
    ]
    return Fitted(examples, MoveReader(fit_without(None, quick), fit_without(None, close), view), unseen)


def close_vectors(texts: Sequence[str], view: CloseView) -> list[np.ndarray]:
    """All that the close head sees of each text, but for its single words."""
    deep = view.scaling.standard(meanings(texts, _known())[1])
    return [features.vector for features in map(head_features, map(wording, texts), deep)]


def meanings(texts: Sequence[str], known: Known) -> tuple[np.ndarray, np.ndarray]:
    return vectors(encoder.meanings, texts, known), vectors(mpnet.deep_meanings, texts, known)


@cache
def _known() -> Known:
    """Encoding is most of the work, so our own texts' vectors are cached. A clinic's stay in memory."""

    def encode_own() -> Known:
        known: Known = {}
        meanings([example.text for example in own_examples()], known)
        return known

    return trained("activation-vectors", ENCODED_FROM, encode_own)


def _moves_of(examples: Sequence[Example], features: Sequence[Features]) -> list[Move]:
    """A text that has only a level is given the likeliest move at that level."""
    pairs = list(zip(features, examples, strict=True))
    known = [(seen, example.move) for seen, example in pairs if example.move]
    if len(known) == len(pairs):
        return [move for _, move in known]
    head = fit_moves(known)
    return [
        example.move or max(MOVES_AT[example.level], key=head.chances(seen).__getitem__)
        for seen, example in pairs
    ]
