"""Fits each part of the trained layer to a list of examples."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from bot.language.encoder import meanings
from bot.language.mpnet import deep_meaning, deep_meanings, deep_pieces_of
from bot.language.points import Known, Scaling, vectors
from bot.language.safety.earnest import train_judge
from bot.language.safety.examples import Example
from bot.language.safety.head import WordyHead, fit_wordy_head
from bot.language.safety.model import Model, close_point, quick_point, word_point
from bot.language.safety.network import Coder, Network, fit_network
from bot.language.safety.passages import Passage, passage
from bot.language.safety.respelling import Speller, train_speller
from bot.language.safety.signals import LESSER, URGENT, Signal
from bot.language.safety.small_talk import SmallTalk
from bot.language.safety.spelling import plain

# The larger encoder would take too long over every harmless text.
HARDEST_HARMLESS = 3500
ONE_EASY_IN = 4
BURIED_SHARE = 0.15

_URGENT_COLUMNS = [column for column, signal in enumerate(Signal) if signal in URGENT]
_CARE_COLUMNS = [column for column, signal in enumerate(Signal) if signal in LESSER.values()]


@dataclass
class Groundwork:
    """The slow part of training. What is here is used, and what is missing is filled in."""

    speller: Speller | None = None
    network: Network | None = None
    buried: list[Example] = field(default_factory=list)
    vectors: Known = field(default_factory=dict)


def train_model(examples: Sequence[Example], ground: Groundwork) -> Model:
    speller = ground.speller = ground.speller or train_speller(example.text for example in examples)
    parts = [passage(e.text if Signal.SPANISH in e.signals else speller.respell(e.text)) for e in examples]
    shallow = vectors(meanings, [part.text for part in parts], ground.vectors)
    targets, points = _targets(examples), quick_point(shallow, vectors(_word_points, parts, ground.vectors))
    chosen = [Example(parts[row].text, examples[row].signals) for row in _urgent_and_nearly(points, targets)]
    ground.buried = ground.buried or SmallTalk(examples).bury(chosen, BURIED_SHARE)
    deep_meaning("")  # loads the encoder before the threads share it
    with ThreadPoolExecutor(1) as aside:  # the solvers and encoders let go of Python's lock
        words = [part.words for part in parts]
        quick = aside.submit(fit_wordy_head, points, words, targets, ridge=0.3, words_weight=0.3)
        judge = aside.submit(train_judge, examples, ground.vectors)
        close, scaling, network = _train_close_looks(chosen + ground.buried, ground)
        return Model(speller, quick.result(), close, scaling, network, judge.result())


def _train_close_looks(examples: Sequence[Example], ground: Groundwork) -> tuple[WordyHead, Scaling, Network]:
    texts, targets = [example.text for example in examples], _targets(examples)
    ground.network = ground.network or _train_network(texts, targets, ground.vectors)
    deep, shallow = (vectors(meaning, texts, ground.vectors) for meaning in (deep_meanings, meanings))
    scaling = Scaling.of(deep)
    points = np.stack(list(map(close_point, map(scaling, deep), shallow)))
    close = fit_wordy_head(points, list(map(plain, texts)), targets, ridge=0.1, words_weight=0.1)
    return close, scaling, ground.network


def _train_network(texts: Sequence[str], targets: np.ndarray, known: Known) -> Network:
    """Its first label is urgency of either kind. The others only help it to learn."""
    coder, pieces = Coder.of([each for each, _ in deep_pieces_of(texts[::50])]), []
    for text, (each, _) in zip(texts, deep_pieces_of(texts), strict=True):
        known[deep_meanings.__name__, text] = each.mean(axis=0)  # so that the text is encoded only once
        pieces.append(coder(each))
    is_urgent = targets[:, _URGENT_COLUMNS].max(axis=1)
    return fit_network(
        coder, pieces, np.column_stack([is_urgent, targets[:, _URGENT_COLUMNS + _CARE_COLUMNS]])
    )


def _urgent_and_nearly(points: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """The urgent texts, the harmless ones that a line finds hardest to tell from them, and a few more."""
    is_urgent = targets[:, _URGENT_COLUMNS].max(axis=1)
    line = np.linalg.solve(points.T @ points + np.eye(points.shape[1]), points.T @ is_urgent)
    ranked = np.lexsort([-points @ line, -is_urgent])
    hard, easy = np.split(ranked, [int(is_urgent.sum()) + HARDEST_HARMLESS])
    return np.concatenate([hard, easy[::ONE_EASY_IN]])


def _word_points(parts: Sequence[Passage]) -> list[np.ndarray]:
    return list(map(word_point, parts))


def _targets(examples: Sequence[Example]) -> np.ndarray:
    implied = ({*example.signals, *map(LESSER.get, example.signals)} for example in examples)
    return np.array([[signal in signals for signal in Signal] for signals in implied], dtype=np.float32)
