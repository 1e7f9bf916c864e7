"""A small network that reads a text's word pieces, each coloured by the whole text, and scores its urgency.

It keeps the strongest sign found anywhere, so small talk does not dilute three alarming words. Unlike a
clause that is cut out, those words still show whether they are about a film, a pet or the year 1998.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.language.points import Scaling

SIGNS = 128
EPOCHS = 6
BATCH = 64  # texts
RATE = 0.002
DECAY = 0.1
DROPPED = 0.2  # of the pooled signs, in training
DOUBT = 0.01  # in every label
_STEPS_A_SPREAD = 25  # pieces are held in single bytes, or training would take a gigabyte


def coded(pieces: np.ndarray, scaling: Scaling) -> np.ndarray:
    return (scaling.in_spreads(pieces) * _STEPS_A_SPREAD).round().clip(-127, 127).astype(np.int8)


@dataclass(frozen=True)
class Network:
    scaling: Scaling
    weights: list[np.ndarray]  # a matrix and a bias for each of three layers

    def scores(self, pieces: np.ndarray) -> np.ndarray:
        """The chance of each label."""
        return _Pass(self.weights, [coded(pieces, self.scaling)]).chances[0]


class _Pass:
    """The network's work on a batch of texts, kept so that it can be followed backward."""

    def __init__(
        self, weights: list[np.ndarray], texts: Sequence[np.ndarray], kept: np.ndarray | int = 1
    ) -> None:
        self.weights, self.kept = weights, kept
        self.lengths = np.array([len(text) for text in texts])
        self.pieces = np.concatenate(texts) * np.float32(1 / _STEPS_A_SPREAD)
        self.signs = np.maximum(self.pieces @ weights[0] + weights[1], 0)
        starts = self.lengths.cumsum() - self.lengths
        self.strongest = np.maximum.reduceat(self.signs, starts)
        self.shares = (1 / self.lengths[:, None]).astype(np.float32)
        self.pooled = np.hstack([self.strongest, np.add.reduceat(self.signs, starts) * self.shares]) * kept
        self.hidden = np.maximum(self.pooled @ weights[2] + weights[3], 0)
        self.chances: np.ndarray = (1 + np.tanh((self.hidden @ weights[4] + weights[5]) / 2)) / 2

    def slopes(self, targets: np.ndarray) -> list[np.ndarray]:
        """Of the summed cross-entropy, for each of the weights."""
        at_top = self.chances - targets
        at_hidden = at_top @ self.weights[4].T * (self.hidden > 0)
        at_strongest, at_mean = np.hsplit(at_hidden @ self.weights[2].T * self.kept, 2)
        owner = np.repeat(np.arange(len(self.lengths)), self.lengths)
        at_signs = (
            at_strongest[owner] * (self.signs == self.strongest[owner]) + (at_mean * self.shares)[owner]
        )
        at_signs *= self.signs > 0
        layers = ((self.pieces, at_signs), (self.pooled, at_hidden), (self.hidden, at_top))
        return [slope for inputs, at in layers for slope in (inputs.T @ at, at.sum(axis=0))]


def fit_network(scaling: Scaling, texts: Sequence[np.ndarray], targets: np.ndarray) -> Network:
    """AdamW on texts that have been `coded`. It is seeded, so the same texts give the same network."""
    chance = np.random.default_rng(0)
    sizes = ((len(scaling.centre), SIGNS), (2 * SIGNS, SIGNS), (SIGNS, targets.shape[1]))
    weights = [
        (chance.uniform(-1, 1, shape) / size[0] ** 0.5).astype(np.float32)
        for size in sizes
        for shape in (size, size[1])
    ]
    means, squares = ([np.zeros_like(weight) for weight in weights] for _ in range(2))
    count = max(len(texts) // BATCH, 1)
    batches = [rows for _ in range(EPOCHS) for rows in np.array_split(chance.permutation(len(texts)), count)]
    softened = targets * np.float32(1 - 2 * DOUBT) + DOUBT
    for step, rows in enumerate(batches, 1):
        kept = (chance.random((len(rows), 2 * SIGNS)) > DROPPED) / np.float32(1 - DROPPED)
        slopes = _Pass(weights, [texts[row] for row in rows], kept.astype(np.float32)).slopes(softened[rows])
        done = step / len(batches)
        rate = RATE * min(10 * done, (1 - done) / 0.9)
        for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.01, 1 / step) * (slope * slope - square)
            weight -= rate * (mean / (np.sqrt(square) + 1e-6) + DECAY * weight)
    return Network(scaling, weights)
