"""Kernel ridge regression, which scores a text by the labelled texts that it resembles.

Training is one linear solve, so the same texts always give the same head.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from bot.language.safety.crowd import Crowd, gather

BAND = 500  # rows


@dataclass(frozen=True)
class Head:
    """Resemblance is the nearness of two texts' points."""

    points: Crowd  # one for each training text
    squared_lengths: np.ndarray
    weights: np.ndarray  # training text by label

    def scores(self, point: np.ndarray) -> np.ndarray:
        """Near 1 for each label that the nearest texts carry, and near 0 for the others."""
        return np.exp(2 * self.points.products(point) - self.squared_lengths - point @ point) @ self.weights


@dataclass(frozen=True)
class WordyHead:
    """Resemblance also counts the words that two texts share."""

    by_point: Head
    term_rows: dict[str, int]
    term_rarity: np.ndarray
    term_weights: np.ndarray  # term by label

    def scores(self, point: np.ndarray, words: str) -> np.ndarray:
        rows = [self.term_rows[term] for term in _terms(words) if term in self.term_rows]
        rarity = self.term_rarity[rows]
        return self.by_point.scores(point) + rarity @ self.term_weights[rows] / (np.linalg.norm(rarity) or 1)


def fit_head(points: np.ndarray, targets: np.ndarray, ridge: float, terms: Any = None) -> Head:
    crowd, points = gather(points)
    return Head(crowd, _squared_lengths(points), _weights(points, targets, ridge, terms))


def guesses(points: np.ndarray, targets: np.ndarray, ridge: float, others: np.ndarray) -> np.ndarray:
    """The scores that a head fitted to `points` would give to each of `others`."""
    weights = _weights(points, targets, ridge)
    bands = np.split(others, range(BAND, len(others), BAND))
    return np.concatenate([_resemblance(band, points) @ weights for band in bands])


def fit_wordy_head(
    points: np.ndarray, words: Sequence[str], targets: np.ndarray, ridge: float, words_weight: float
) -> WordyHead:
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectorizer = TfidfVectorizer(analyzer=_terms, dtype=np.float32)
    terms = vectorizer.fit_transform(words)
    head = fit_head(points, targets, ridge, terms * words_weight**0.5)
    return WordyHead(head, vectorizer.vocabulary_, vectorizer.idf_, words_weight * (terms.T @ head.weights))


def _weights(points: np.ndarray, targets: np.ndarray, ridge: float, terms: Any = None) -> np.ndarray:
    from scipy.linalg import cho_factor, cho_solve

    # The matrix is large and symmetric, so only the half that the solver reads is filled, a band at a time.
    kernel = np.zeros((len(points), len(points)), np.float32)
    for start in range(0, len(points), BAND):
        band, rest = slice(start, start + BAND), slice(start, None)
        kernel[band, rest] = _resemblance(points[band], points[rest])
        if terms is not None:
            kernel[band, rest] += (terms[band] @ terms[rest].T).toarray()
    kernel[np.diag_indices_from(kernel)] += ridge
    factor = cho_factor(kernel.T, lower=True, overwrite_a=True, check_finite=False)
    return cho_solve(factor, targets, check_finite=False)


def _resemblance(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    return np.exp(2 * rows @ columns.T - _squared_lengths(columns) - _squared_lengths(rows)[:, None])


def _squared_lengths(points: np.ndarray) -> np.ndarray:
    return np.einsum("ij,ij->i", points, points)


def _terms(words: str) -> list[str]:
    """Each word and each pair of words, once."""
    spoken = [word for word in words.split() if word not in ",."]
    return list(dict.fromkeys([*spoken, *map(" ".join, pairwise(spoken))]))
