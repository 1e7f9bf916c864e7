"""Log-linear models over named cues: the plumbing that the three conversation models share."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain

import numpy as np
from scipy.sparse import csr_matrix

Row = Mapping[str, float]  # each cue that is present, and how strongly
Loss = Callable[[np.ndarray], tuple[float, np.ndarray]]  # weights to the loss and its gradient


@dataclass(frozen=True)
class Vocabulary:
    columns: dict[str, int]

    @staticmethod
    def of(rows: Iterable[Row], least: int) -> "Vocabulary":
        counts = Counter(cue for row in rows for cue in row)
        kept = sorted(cue for cue, count in counts.items() if count >= least)
        return Vocabulary({cue: column for column, cue in enumerate(kept)})

    def __len__(self) -> int:
        return len(self.columns)

    def scores(self, row: Row, weights: np.ndarray) -> np.ndarray:
        columns, strengths = self._known(row)
        return np.array(strengths) @ weights[columns]

    def matrix(self, rows: Iterable[Row]) -> csr_matrix:
        columns, strengths = zip(*map(self._known, rows), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        cells = (list(chain(*strengths)), list(chain(*columns)), starts)
        return csr_matrix(cells, shape=(len(columns), len(self)), dtype=float)

    def _known(self, row: Row) -> tuple[list[int], list[float]]:
        known = [cue for cue in row if cue in self.columns]
        return [self.columns[cue] for cue in known], [row[cue] for cue in known]


def present(cues: Iterable[str], strength: float = 1.0) -> dict[str, float]:
    return dict.fromkeys(cues, strength)


def sharing(cues: Iterable[str], strength: float) -> dict[str, float]:
    """Cues that count for less the more of them there are, so that a long text cannot outshout the clock."""
    distinct = sorted(set(cues))
    return present(distinct, strength / max(len(distinct), 1) ** 0.5)


def fitted(loss: Loss, shape: tuple[int, ...], penalty: float, steps: int) -> np.ndarray:
    """The weights that minimise `loss` plus a ridge penalty. It starts from zero, so it is repeatable."""
    from scipy.optimize import minimize  # slow to import, and only training needs it

    def penalised(flat: np.ndarray) -> tuple[float, np.ndarray]:
        value, gradient = loss(flat.reshape(shape))
        return value + penalty * flat @ flat / 2, gradient.ravel() + penalty * flat

    start = np.zeros(shape).ravel()
    found = minimize(penalised, start, jac=True, method="L-BFGS-B", options={"maxiter": steps, "maxcor": 5})
    return np.asarray(found.x).reshape(shape)


def softmax(scores: np.ndarray) -> np.ndarray:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)


def choice_loss(scores: np.ndarray, chosen: np.ndarray) -> tuple[float, np.ndarray]:
    """The cross-entropy of choosing one column of each row, and its gradient in `scores`."""
    chances, rows = softmax(scores), np.arange(len(chosen))
    loss = -np.log(chances[rows, chosen] + 1e-12).sum()
    chances[rows, chosen] -= 1
    return float(loss), chances
