"""Chooses the texts that the heads can do without, since training takes the cube of their number."""

import numpy as np

from bot.language.safety.head import guesses

AT_RANDOM = 5000
ROUNDS = 2
ADDED_A_ROUND = 4500
RIDGE = 0.3


def needless_rows(points: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """A head learns some at random, then those that it gets most wrong. The rest would hardly change it."""
    taught, rest = np.split(np.random.default_rng(0).permutation(len(points)), [AT_RANDOM])
    for _ in range(ROUNDS if len(rest) else 0):
        errors = targets[rest] - guesses(points[taught], targets[taught], RIDGE, points[rest])
        worst, rest = np.split(rest[np.argsort(-(errors**2).sum(axis=1), kind="stable")], [ADDED_A_ROUND])
        taught = np.concatenate([taught, worst])
    return rest
