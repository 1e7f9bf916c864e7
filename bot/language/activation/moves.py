"""Reads what a text does, with a linear head, and finds the words that weighed most in that."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bot.language.activation.labels import MOVES_AT, MOVES_OF, Interaction, Move, Span
from bot.language.activation.views import CloseView, QuickView, View
from bot.language.activation.wording import Wording
from bot.language.heads.linear import Features, Head, Settings, fit

# Single words are held back hard: which ones our own texts use says little about real patients.
SETTINGS = Settings(name_penalty=15.0, vector_penalty=1.2)
MEASURE_SCALE = 0.3  # beside the encoder's vector, whose length is about 1
MOST_WORDS_SHOWN = 3
WORTH_A_CLOSE_LOOK = 0.05  # the chance that a text is negative; about one real text in three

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
    view: View
    chances: dict[Move, float]

    def chance(self, moves: Sequence[Move]) -> float:
        return sum(self.chances.get(move, 0) for move in moves)

    @property
    def interaction(self) -> Interaction:
        return max(MOVES_OF, key=lambda interaction: self.chance(MOVES_OF[interaction]))

    def words_behind(self, moves: Sequence[Move]) -> list[Span]:
        """The head is linear and a text's vector is the sum of its pieces, so each word has a share."""
        head, (pieces, offsets) = self.head, self.view.pieces(self.wording.text)
        if not self.wording.words or not len(pieces):
            return []
        column = head.answers.index(max(moves, key=lambda move: self.chances.get(move, -1)))
        of_meaning, of_measures = np.split(head.vector_weights[:, column], [pieces.shape[1]])
        spans, middles = np.array(self.wording.spans), offsets.mean(axis=1)
        is_inside = (spans[:, :1] < middles) & (middles < spans[:, 1:])
        shares = is_inside @ (pieces @ of_meaning)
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


@dataclass(frozen=True)
class MoveReader:
    """A quick look settles most texts. One that could be negative gets a close look."""

    quick: Head[Move]
    close: Head[Move]
    close_view: CloseView

    def read(self, wording: Wording) -> Moves:
        moves = _look(wording, self.quick, QuickView())
        if moves.chance(MOVES_AT[-1]) < WORTH_A_CLOSE_LOOK:
            return moves
        return _look(wording, self.close, self.close_view)


def _look(wording: Wording, head: Head[Move], view: View) -> Moves:
    return Moves(wording, head, view, head.chances(head_features(wording, view.vector(wording.text))))


def head_features(wording: Wording, meaning: np.ndarray) -> Features:
    words = list(map(_general, wording.words))
    names = [
        *words,
        *map(" ".join, pairwise(["^", *words, "$"])),
        f"length of {len(words).bit_length()}",
        f"asks a {'?' in wording.text}",
    ]
    return Features(np.concatenate([meaning, MEASURE_SCALE * _measures(wording)]), names)


def _measures(wording: Wording) -> np.ndarray:
    """What the encoder is poor at telling. The word lists come first, as `words_behind` expects."""
    kinds = [len(spans) ** 0.5 for spans in wording.kinds.values()]
    tones = [min(wording.tone, 0), max(wording.tone, 0)]
    return np.array([*kinds, *tones, 2 * bool(wording.recovery()), np.log1p(len(wording.words))], np.float32)


def fit_moves(lessons: Sequence[tuple[Features, Move]]) -> Head[Move]:
    return fit(lessons, SETTINGS)


def _general(word: str) -> str:
    return "#" if word[0].isdigit() else word
