"""Chooses the texts that a head can do without, since training takes the cube of their number."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

import numpy as np

from bot.language.safety.examples import Example
from bot.language.safety.scores import columns
from bot.language.safety.signals import CARE, URGENT, Signal

HARDEST_FOR_QUICK = 9_500
HARDEST_FOR_CLOSE = 7_000
ONE_EASY_IN = 4


@dataclass(frozen=True)
class Spared:
    """It lists those left out, so that a clinic's texts are all learnt and push none of ours aside."""

    from_quick: frozenset[Example]
    from_close: frozenset[Example]


def spare_the_easy(examples: Sequence[Example], points: np.ndarray, targets: np.ndarray) -> Spared:
    """A text is easy if a straight line through all the points gets it right."""
    line = np.linalg.solve(points.T @ points + np.eye(points.shape[1]), points.T @ targets)
    errors = targets - points @ line

    def easy(kinds: Sequence[Set[Signal]], hardest: int) -> frozenset[Example]:
        worst = np.max([np.abs(errors[:, columns(kind)].sum(axis=1)) for kind in kinds], axis=0)
        rows = np.argsort(-worst, kind="stable")[hardest:]
        return frozenset(examples[row] for rank, row in enumerate(rows) if rank % ONE_EASY_IN)

    return Spared(
        easy([URGENT, CARE, *({signal} for signal in Signal)], HARDEST_FOR_QUICK),
        easy([URGENT, CARE, {Signal.DEVICE}], HARDEST_FOR_CLOSE),
    )
