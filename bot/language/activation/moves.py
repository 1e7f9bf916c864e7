"""Reads what a text does, with a linear head, and finds the words that weighed most in that."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bot.language.activation.labels import MOVES_OF, Interaction, Move, Span
from bot.language.activation.wording import Wording
from bot.language.encoder import encode
from bot.language.heads.linear import Features, Head, Settings, fit

# Single words are held back hard: which ones our own texts use says little about real patients.
SETTINGS = Settings(name_penalty=15.0, vector_penalty=1.2)
MEASURE_SCALE = 0.3  # beside the encoder's vector, whose length is 1
MOST_WORDS_SHOWN = 3

_NOT_WORTH_SHOWING = {
    *("a", "an", "the", "to", "of", "and", "or", "so", "in", "on", "at", "for", "with", "there", "then"),
    *("is", "was", "am", "are", "be", "been", "have", "has", "had"),
    *("i", "im", "ive", "me", "my", "we", "you", "it", "its", "this", "that"),
}


@dataclass(frozen=True)
class Moves:
    """One text's chance of making each move."""

    wording: Wording
    head: Head[Move]
    chances: dict[Move, float]

    def chance(self, moves: Sequence[Move]) -> float:
        return sum(self.chances.get(move, 0) for move in moves)

    @property
    def interaction(self) -> Interaction:
        return max(MOVES_OF, key=lambda interaction: self.chance(MOVES_OF[interaction]))

    def words_behind(self, moves: Sequence[Move]) -> list[Span]:
        """The head is linear and a text's vector is the mean of its pieces, so each word has a share."""
        head, encoded = self.head, encode(self.wording.text)
        if not self.wording.words or not len(encoded.pieces):
            return []
        column = head.answers.index(max(moves, key=lambda move: self.chances.get(move, -1)))
        of_meaning, of_measures = np.split(head.vector_weights[:, column], [encoded.pieces.shape[1]])
        pieces = encoded.pieces @ of_meaning / np.linalg.norm(encoded.pieces.sum(axis=0))
        spans, middles = np.array(self.wording.spans), encoded.offsets.mean(axis=1)
        shares = ((spans[:, :1] <= middles) & (middles < spans[:, 1:])) @ pieces
        for found, weight in zip(self.wording.kinds.values(), of_measures, strict=False):
            for start, end in found:
                shares[(start <= spans[:, 0]) & (spans[:, 1] <= end)] += (
                    MEASURE_SCALE * weight / len(found) ** 0.5
                )
        for place, word in enumerate(map(_general, self.wording.words)):
            shares[place] += head.name_weights[head.rows[word], column] if word in head.rows else 0
            shares[place] *= word not in _NOT_WORTH_SHOWING
        heaviest = np.argsort(-shares)[:MOST_WORDS_SHOWN]
        return [self.wording.spans[place] for place in heaviest if shares[place] > max(shares.max() / 3, 0)]


def read_moves(head: Head[Move], wording: Wording, features: Features) -> Moves:
    return Moves(wording, head, head.chances(features))


def head_features(wording: Wording) -> Features:
    words = list(map(_general, wording.words))
    names = [
        *words,
        *map(" ".join, pairwise(["^", *words, "$"])),
        f"length of {len(words).bit_length()}",
        f"asks a {'?' in wording.text}",
    ]
    return Features(np.concatenate([encode(wording.text).vector, MEASURE_SCALE * _measures(wording)]), names)


def _measures(wording: Wording) -> np.ndarray:
    """What the encoder is poor at telling. The word lists come first, as `words_behind` expects."""
    kinds = [len(spans) ** 0.5 for spans in wording.kinds.values()]
    tones = [min(wording.tone, 0), max(wording.tone, 0)]
    return np.array([*kinds, *tones, 2 * bool(wording.recovery()), np.log1p(len(wording.words))], np.float32)


def fit_moves(lessons: Sequence[tuple[Features, Move]]) -> Head[Move]:
    return fit(lessons, SETTINGS)


def _general(word: str) -> str:
    return "#" if word[0].isdigit() else word
