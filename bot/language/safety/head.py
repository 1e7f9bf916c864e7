"""The trained layer: kernel ridge regression, which scores a text by the labelled texts that it resembles.

Resemblance counts the encoder's meaning, what the lexicon found, and shared words. Training is one linear
solve, so the same texts always give the same model.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from bot.language.encoder import encode
from bot.language.safety.examples import Example
from bot.language.safety.lexicon import Mention, Sense, hints, mentions, topics_in
from bot.language.safety.signals import Signal
from bot.language.safety.spelling import plain

# Chosen by cross-validation on the training texts.
MEANING_SCALE = 0.77
MENTION_SCALE = 0.45
HINT_SCALE = 0.28
WORDS_WEIGHT = 0.3
RIDGE = 0.3

BAND = 500  # rows

# An emergency that is not seen as one should still be seen as a health report.
_IMPLIED_BY = {Signal.HEALTH: Signal.EMERGENCY, Signal.DISTRESS: Signal.CRISIS}
_MENTION_COLUMN = {pair: column for column, pair in enumerate(product(Signal, Sense))}


@dataclass(frozen=True)
class Passage:
    """A text, or a part of one, with what the word layer found in it."""

    text: str
    words: str
    mentions: frozenset[Mention]

    @property
    def said(self) -> set[Signal]:
        return {mention.signal for mention in self.mentions if mention.sense is Sense.MEANT}

    def part(self, text: str) -> "Passage":
        """Its phrases keep their sense from the whole, since a cut can part a denial from its symptom."""
        words = plain(text)
        topics = topics_in(words, among={mention.topic for mention in self.mentions})
        return Passage(text, words, frozenset(m for m in self.mentions if m.topic in topics))


def passage(text: str) -> Passage:
    words = plain(text)
    return Passage(text, words, mentions(words))


@dataclass(frozen=True)
class Head:
    points: np.ndarray  # one row for each training text
    squared_lengths: np.ndarray
    point_weights: np.ndarray  # training text by signal
    term_rows: dict[str, int]
    term_rarity: np.ndarray
    term_weights: np.ndarray  # term by signal

    def scores(self, parts: Sequence[Passage]) -> list[dict[Signal, float]]:
        """Near 1 where the texts most like a part carry the signal, and near 0 where they do not."""
        points = np.stack([_point(part) for part in parts])
        closeness = 2 * (self.points @ points.T).T - self.squared_lengths - (points**2).sum(axis=1)[:, None]
        by_meaning = np.exp(closeness) @ self.point_weights
        rows = (scores + self._by_words(part) for scores, part in zip(by_meaning, parts, strict=True))
        return [dict(zip(Signal, row.tolist(), strict=True)) for row in rows]

    def _by_words(self, part: Passage) -> np.ndarray:
        rows = [self.term_rows[term] for term in _terms(part) if term in self.term_rows]
        rarity = self.term_rarity[rows]
        return rarity @ self.term_weights[rows] / (np.linalg.norm(rarity) or 1)


def train_head(examples: Sequence[Example]) -> Head:
    from scipy.linalg import cho_factor, cho_solve
    from sklearn.feature_extraction.text import TfidfVectorizer

    parts = [passage(example.text) for example in examples]
    encode("")  # loads the encoder before the threads share it
    with ThreadPoolExecutor(2) as threads:
        points = np.stack(list(threads.map(_point, parts)))
    lengths = (points**2).sum(axis=1)
    vectorizer = TfidfVectorizer(analyzer=_terms, dtype=np.float32)
    terms = vectorizer.fit_transform(parts)

    # The matrix is large and symmetric, so only the half that the solver reads is filled, a band at a time.
    kernel = np.zeros((len(points), len(points)), np.float32)
    for start in range(0, len(points), BAND):
        band, rest = slice(start, start + BAND), slice(start, None)
        kernel[band, rest] = np.exp(2 * points[band] @ points[rest].T - lengths[rest] - lengths[band, None])
        kernel[band, rest] += WORDS_WEIGHT * (terms[band] @ terms[rest].T).toarray()
    kernel[np.diag_indices_from(kernel)] += RIDGE
    weights = cho_solve(cho_factor(kernel.T, lower=True, overwrite_a=True), _targets(examples))
    term_weights = WORDS_WEIGHT * (terms.T @ weights)
    return Head(points, lengths, weights, vectorizer.vocabulary_, vectorizer.idf_, term_weights)


def _targets(examples: Sequence[Example]) -> np.ndarray:
    rows = [[s in e.signals or _IMPLIED_BY.get(s) in e.signals for s in Signal] for e in examples]
    return np.array(rows, dtype=np.float32)


def _point(part: Passage) -> np.ndarray:
    found = np.zeros(len(_MENTION_COLUMN))
    found[[_MENTION_COLUMN[mention.signal, mention.sense] for mention in part.mentions]] = MENTION_SCALE
    meaning = MEANING_SCALE * encode(part.text).vector
    return np.concatenate([meaning, found, HINT_SCALE * np.array(hints(part.words))], dtype=np.float32)


def _terms(part: Passage) -> list[str]:
    """Each word and each pair of words, once."""
    words = [word for word in part.words.split() if word not in ",."]
    return list(dict.fromkeys([*words, *map(" ".join, pairwise(words))]))
