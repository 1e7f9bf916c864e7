"""Logistic regression over an encoder vector and named features, quick enough to fit on first use."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import exp
from typing import Generic, NamedTuple, TypeVar

import numpy as np

Answer = TypeVar("Answer", bound=Hashable)

_STEPS = 90
_RATE = 0.12
_USUAL_COUNT = 30  # named features


class Features(NamedTuple):
    vector: np.ndarray
    names: list[str]


class Settings(NamedTuple):
    name_penalty: float  # how hard the weights are pulled to zero
    vector_penalty: float
    balance: float = 0  # from 0, where every example counts alike, to 1, where every answer does


@dataclass(frozen=True)
class Head(Generic[Answer]):
    answers: tuple[Answer, ...]
    rows: dict[str, int]  # each named feature's row in `name_weights`
    name_weights: np.ndarray
    vector_weights: np.ndarray
    bias: np.ndarray

    def chances(self, features: Features) -> dict[Answer, float]:
        scores = self._scores(features).tolist()
        highest = max(scores)
        powers = [exp(score - highest) for score in scores]  # quicker than numpy on so few
        total = sum(powers)
        return {answer: power / total for answer, power in zip(self.answers, powers, strict=True)}

    def best(self, features: Features) -> Answer:
        return self.answers[self._scores(features).argmax()]

    def _scores(self, features: Features) -> np.ndarray:
        rows = [row for row in dict.fromkeys(map(self.rows.get, features.names)) if row is not None]
        named = self.name_weights.take(rows, 0).sum(0) * _damping(len(rows))
        return features.vector @ self.vector_weights + named + self.bias


def likeliest(chances: dict[Answer, float]) -> Answer:
    return max(chances, key=chances.__getitem__)


def fit(examples: Sequence[tuple[Features, Answer]], settings: Settings) -> Head[Answer]:
    """Whole-batch Adam from zero, so the same examples always give the same head."""
    from scipy.sparse import csr_matrix

    answers = tuple(dict.fromkeys(answer for _, answer in examples))
    counts = Counter(name for features, _ in examples for name in dict.fromkeys(features.names))
    rows = {name: row for row, name in enumerate(name for name, count in counts.items() if count > 1)}
    present = [sorted({rows[name] for name in features.names if name in rows}) for features, _ in examples]
    columns, starts = np.concatenate(present), np.cumsum([0, *map(len, present)])
    values = np.repeat([_damping(len(row)) for row in present], np.diff(starts)).astype(np.float32)
    named = csr_matrix((values, columns, starts), (len(examples), len(rows)))
    vectors = np.stack([features.vector for features, _ in examples])
    centre = vectors.mean(axis=0)
    vectors -= centre
    wanted = np.eye(len(answers), dtype=np.float32)[[answers.index(answer) for _, answer in examples]]

    # A rare answer counts for more, as how often each was written says little of how often it is sent.
    rarity = wanted.sum(axis=0) ** -settings.balance
    importance = (wanted @ rarity / (wanted @ rarity).mean())[:, None]

    split = len(rows)
    sizes = [split, len(centre), 1]  # the weights of the names, then of the vector, then the bias
    penalties = np.repeat([settings.name_penalty, settings.vector_penalty, 0], sizes).astype(np.float32)[
        :, None
    ]
    rates = np.repeat([_RATE, 5 * _RATE, _RATE], sizes).astype(np.float32)[:, None]
    weights, mean, square = np.zeros((3, len(penalties), len(answers)), np.float32)
    for step in range(1, _STEPS + 1):
        error = _softmax(named @ weights[:split] + vectors @ weights[split:-1] + weights[-1]) - wanted
        error *= importance
        slope = np.vstack([named.T @ error, vectors.T @ error, error.sum(axis=0)]) + penalties * weights
        mean += 0.2 * (slope - mean)
        square += 0.1 * (slope * slope - square)
        weights -= rates * (1 - step / (_STEPS + 1)) * mean / (np.sqrt(square) + 1e-3)
    vector_weights = weights[split:-1]
    return Head(answers, rows, weights[:split], vector_weights, weights[-1] - centre @ vector_weights)


def _damping(count: int) -> float:
    """A long text has many features, and must not seem the more certain for it."""
    return (_USUAL_COUNT / max(count, _USUAL_COUNT)) ** 0.5


def _softmax(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(np.maximum(scores - scores.max(axis=-1, keepdims=True), -30))
    return powers / powers.sum(axis=-1, keepdims=True)
