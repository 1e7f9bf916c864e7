"""Loads the model, and reads a text's activation and its reason from one walk down the tree."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from bot.language import phrases
from bot.language.activation.examples import Example, examples_in, own_examples
from bot.language.activation.features import FEATURES, Feature
from bot.language.activation.labels import LEVEL_NAMES, Activation, Span
from bot.language.activation.moves import MoveReader, Moves
from bot.language.activation.training import ENCODED_FROM, fit_heads
from bot.language.activation.tree import Node
from bot.language.activation.wording import wording
from bot.language.heads import linear
from bot.language.trained import trained_for_clinic

CLINIC_WEIGHT = 3  # enough for a corrected text to be read as corrected, among thousands of ours


@dataclass(frozen=True)
class Model:
    reader: MoveReader
    tree: Node

    def read(self, text: str) -> Activation:
        moves = self.reader.read(wording(text))
        path, leaf = self._walk(moves)
        return Activation(
            leaf.level,
            moves.interaction,
            _reason(leaf.level, [feature.phrases[feature.answer(moves)] for feature in path]),
            _merged(text, (span for feature in path for span in feature.evidence(moves))),
            leaf.share(leaf.level),
        )

    def leaf(self, text: str) -> Node:
        return self._walk(self.reader.read(wording(text)))[1]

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
    code = [Path(__file__).parent, *(Path(str(module.__file__)) for module in (linear, phrases))]
    return trained_for_clinic(
        "activation", [*ENCODED_FROM, *code], lambda clinic: train_activation(examples_in(clinic))
    )


def train_activation(extra: Sequence[Example] = ()) -> Model:
    """Learns from the project's texts and from `extra`, whose label wins where both hold a text."""
    return fit_model([*own_examples(), *(replace(example, weight=CLINIC_WEIGHT) for example in extra)])


def fit_model(examples: Sequence[Example]) -> Model:
    fitted = fit_heads(examples)
    return Model(fitted.reader, fitted.tree(FEATURES))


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
