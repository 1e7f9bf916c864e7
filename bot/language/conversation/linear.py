"""Log-linear models over named cues: the plumbing that the three conversation models share."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix

Row = Sequence[str]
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

    def known(self, row: Row) -> list[int]:
        return [self.columns[cue] for cue in row if cue in self.columns]

    def matrix(self, rows: Iterable[Row]) -> csr_matrix:
        known = [self.known(row) for row in rows]
        starts = np.cumsum([0, *map(len, known)])
        columns = [column for row in known for column in row]
        return csr_matrix((np.ones(len(columns)), columns, starts), shape=(len(known), len(self)))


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
