"""Turns the encoders' vectors into the points that a head compares."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from bot.language.pretrained import unit

Item = TypeVar("Item", bound=Hashable)
Known = dict[tuple[str, Hashable], np.ndarray]  # vectors already worked out, by function and item


@dataclass(frozen=True)
class Scaling:
    """A few of the larger encoder's dimensions would otherwise drown the rest."""

    centre: np.ndarray
    spread: np.ndarray

    @classmethod
    def of(cls, vectors: np.ndarray) -> "Scaling":
        return cls(vectors.mean(axis=0), vectors.std(axis=0))

    def __call__(self, vector: np.ndarray) -> np.ndarray:
        return unit(self.standard(vector))

    def standard(self, vectors: np.ndarray) -> np.ndarray:
        """About 1 long. This is linear, so a text's vector is still the mean of its pieces."""
        return self.in_spreads(vectors) / len(self.spread) ** 0.5

    def in_spreads(self, vectors: np.ndarray) -> np.ndarray:
        return (vectors - self.centre) / self.spread


def vectors(
    of: Callable[[list[Item]], Iterable[np.ndarray]], items: Sequence[Item], known: Known
) -> np.ndarray:
    """One row an item. Those that are not yet in `known` are added to it."""
    new = [item for item in dict.fromkeys(items) if (of.__name__, item) not in known]
    known.update(zip(((of.__name__, item) for item in new), of(new), strict=True))
    return np.stack([known[of.__name__, item] for item in items])
