"""The trained layer: a quick look at every text, and a close look at those that could be urgent."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from bot.language.encoder import encode
from bot.language.mpnet import deep_meaning
from bot.language.points import Known, Scaling, vectors
from bot.language.safety.earnest import PhraseJudge, train_judge
from bot.language.safety.examples import Example
from bot.language.safety.head import WordyHead, fit_wordy_head
from bot.language.safety.lexicon import Sense, hints
from bot.language.safety.passages import Passage, passage
from bot.language.safety.signals import LESSER, URGENT, Signal

Scores = dict[Signal, float]

# Chosen on texts that neither head was trained on.
MEANING_SCALE = 0.77
MENTION_SCALE = 0.45
HINT_SCALE = 0.28
CLOSE_SCALE = 0.67
# The larger encoder would take too long over every harmless text.
HARDEST_HARMLESS = 3000
ONE_EASY_IN = 4

_MENTION_COLUMN = {pair: column for column, pair in enumerate(product(Signal, Sense))}
_URGENT_COLUMNS = [column for column, signal in enumerate(Signal) if signal in URGENT]


@dataclass(frozen=True)
class Model:
    quick: WordyHead
    close: WordyHead
    scaling: Scaling
    judge: PhraseJudge

    def quick_look(self, part: Passage) -> Scores:
        return _named(self.quick.scores(_quick_point(part), part.words))

    def close_look(self, part: Passage) -> Scores:
        """It is not shown what the lexicon found, which fits the training texts too well to learn from."""
        point = _close_point(self.scaling(deep_meaning(part.text)), encode(part.text).vector)
        return _named(self.close.scores(point, part.words))


def train_model(examples: Sequence[Example], known: Known) -> Model:
    parts = [passage(example.text) for example in examples]
    targets, points = _targets(examples), vectors(_quick_point, parts, known)
    quick = fit_wordy_head(points, [part.words for part in parts], targets, ridge=0.3, words_weight=0.3)

    rows = _urgent_and_nearly(points, targets)
    deep = vectors(deep_meaning, [parts[row].text for row in rows], known)
    shallow, scaling = points[rows, : len(encode("").vector)] / MEANING_SCALE, Scaling.of(deep)
    points = np.stack(list(map(_close_point, map(scaling, deep), shallow)))
    close = fit_wordy_head(points, [parts[row].words for row in rows], targets[rows], 0.1, words_weight=0.1)
    return Model(quick, close, scaling, train_judge(examples, known))


def _urgent_and_nearly(points: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The urgent texts, the harmless ones that a line finds hardest to tell from them, and a few more."""
    is_urgent = targets[:, _URGENT_COLUMNS].max(axis=1)
    line = np.linalg.solve(points.T @ points + np.eye(points.shape[1]), points.T @ is_urgent)
    ranked = np.lexsort([-points @ line, -is_urgent])
    hard, easy = np.split(ranked, [int(is_urgent.sum()) + HARDEST_HARMLESS])
    return np.concatenate([hard, easy[::ONE_EASY_IN]])


def _targets(examples: Sequence[Example]) -> np.ndarray:
    implied = ({*example.signals, *map(LESSER.get, example.signals)} for example in examples)
    return np.array([[signal in signals for signal in Signal] for signals in implied], dtype=np.float32)


def _quick_point(part: Passage) -> np.ndarray:
    found = np.zeros(len(_MENTION_COLUMN))
    found[[_MENTION_COLUMN[mention.signal, mention.sense] for mention in part.mentions]] = MENTION_SCALE
    meaning = MEANING_SCALE * encode(part.text).vector
    return np.concatenate([meaning, found, HINT_SCALE * np.array(hints(part.words))], dtype=np.float32)


def _close_point(deep: np.ndarray, shallow: np.ndarray) -> np.ndarray:
    return CLOSE_SCALE * np.concatenate([deep, shallow])


def _named(scores: np.ndarray) -> Scores:
    return dict(zip(Signal, scores.tolist(), strict=True))
