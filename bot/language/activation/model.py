"""Trains the model, and reads a text's activation and its reason from one walk down the tree."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from bot.language import encoder, phrases
from bot.language.activation.examples import DATA, Example, examples_in, load_examples
from bot.language.activation.features import FEATURES, Feature
from bot.language.activation.labels import LEVEL_NAMES, MOVES_AT, Activation, Move, Span
from bot.language.activation.moves import Moves, fit_moves, head_features, read_moves
from bot.language.activation.tree import Node, grow
from bot.language.activation.wording import wording
from bot.language.dialogues import DIALOGUES, load_dialogues
from bot.language.heads import linear
from bot.language.heads.linear import Features, Head
from bot.language.trained import trained_for_clinic

FOLDS = 4
CLINIC_WEIGHT = 3  # enough for a corrected text to be read as corrected, among thousands of ours


@dataclass(frozen=True)
class Model:
    head: Head[Move]
    tree: Node

    def read(self, text: str) -> Activation:
        moves = self._moves(text)
        path, leaf = self._walk(moves)
        return Activation(
            leaf.level,
            moves.interaction,
            _reason(leaf.level, [feature.phrases[feature.answer(moves)] for feature in path]),
            _merged(text, (span for feature in path for span in feature.evidence(moves))),
            leaf.share(leaf.level),
        )

    def leaf(self, text: str) -> Node:
        return self._walk(self._moves(text))[1]

    def _moves(self, text: str) -> Moves:
        words = wording(text)
        return read_moves(self.head, words, head_features(words))

    def _walk(self, moves: Moves) -> tuple[list[Feature], Node]:
        node, asked = self.tree, {}
        while node.feature:
            asked[node.feature] = feature = FEATURES[node.feature]
            node = node.follow(feature.answer(moves))
        return list(asked.values()), node


def activation(text: str) -> Activation:
    return load_activation().read(text)


@cache
def load_activation() -> Model:
    code = [Path(__file__).parent, *(Path(str(module.__file__)) for module in (encoder, linear, phrases))]
    return trained_for_clinic(
        "activation", [DATA, DIALOGUES, *code], lambda clinic: train_activation(examples_in(clinic))
    )


def train_activation(extra: Sequence[Example] = ()) -> Model:
    """Learns from the project's texts and from `extra`, whose label wins where both hold a text."""
    weighted = (replace(example, weight=CLINIC_WEIGHT) for example in extra)
    return fit_model([*load_examples(), *examples_in(load_dialogues()), *weighted])


def fit_model(examples: Sequence[Example]) -> Model:
    examples = distinct(examples)
    head, moves = fit_head(examples)
    return Model(head, fit_tree(FEATURES, moves, examples))


def distinct(examples: Sequence[Example]) -> list[Example]:
    return list({example.text.casefold().strip(): example for example in examples}.values())


def fit_head(examples: Sequence[Example]) -> tuple[Head[Move], list[Moves]]:
    """Also reads each text with a head that never saw it, so that the tree learns how far to trust one."""
    wordings = [wording(example.text) for example in examples]
    encoded = encoder.encode_ahead(example.text for example in examples)
    features = [head_features(words) for words, _ in zip(wordings, encoded, strict=True)]
    lessons = _lessons(examples, features)

    def fit_without(fold: int | None) -> Head[Move]:
        rows = (row for row in range(len(examples)) if row % FOLDS != fold)
        return fit_moves([lessons[row] for row in rows for _ in range(examples[row].weight)])

    heads = [fit_without(fold) for fold in range(FOLDS)]
    moves = [read_moves(heads[row % FOLDS], wordings[row], features[row]) for row in range(len(examples))]
    return fit_without(None), moves


def fit_tree(features: Mapping[str, Feature], moves: Sequence[Moves], examples: Sequence[Example]) -> Node:
    answers = np.array([[feature.answer(text) for feature in features.values()] for text in moves])
    return grow(features, answers, [example.level for example in examples])


def _lessons(examples: Sequence[Example], features: Sequence[Features]) -> list[tuple[Features, Move]]:
    """A text that has only a level is given the likeliest move at that level."""
    pairs = list(zip(features, examples, strict=True))
    known = [(seen, example.move) for seen, example in pairs if example.move]
    if len(known) == len(pairs):
        return known
    head = fit_moves(known)

    def likeliest(seen: Features, level: int) -> Move:
        return max(MOVES_AT[level], key=head.chances(seen).__getitem__)

    return [(seen, example.move or likeliest(seen, example.level)) for seen, example in pairs]


def _reason(level: int, findings: Sequence[str]) -> str:
    *first, last = findings or ["is like most texts"]
    listed = f"{', '.join(first)}, and {last}" if first else last
    return f"{LEVEL_NAMES[level].capitalize()}, because it {listed}."


def _merged(text: str, spans: Iterable[Span]) -> tuple[Span, ...]:
    """In order, with neighbouring words as one span."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip():
            merged[-1] = (merged[-1][0], max(merged[-1][1], end))
        else:
            merged.append((start, end))
    return tuple(merged)
