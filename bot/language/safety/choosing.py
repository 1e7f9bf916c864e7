"""Chooses the examples that the heads can do without, since training takes the cube of their number."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from bot.language.safety.examples import Example
from bot.language.safety.head import guesses
from bot.language.safety.scores import targets_for

TAUGHT_FIRST = 5000
ROUNDS = 2
ADDED_A_ROUND = 4500
RIDGE = 0.3


def needless(examples: Sequence[Example], points: np.ndarray) -> frozenset[Example]:
    """A head learns some, then those that it gets most wrong. The rest would hardly change it."""
    targets = targets_for(example.signals for example in examples)
    order = sorted(range(len(examples)), key=lambda row: _place(examples[row]))
    taught, rest = np.split(np.array(order), [TAUGHT_FIRST])
    for _ in range(ROUNDS if len(rest) else 0):
        errors = targets[rest] - guesses(points[taught], targets[taught], RIDGE, points[rest])
        worst, rest = np.split(rest[np.argsort(-(errors**2).sum(axis=1), kind="stable")], [ADDED_A_ROUND])
        taught = np.concatenate([taught, worst])
    return frozenset(examples[row] for row in rest)


def _place(example: Example) -> tuple[bool, int]:
    """As good as random, but a new example does not reshuffle the others."""
    return not example.is_correction, crc32(example.text.encode())
