"""The trained layer: a quick look at every text, and closer ones at those that could be urgent."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from bot.language.encoder import encode
from bot.language.mpnet import deep_meaning, deep_pieces
from bot.language.points import Known, Scaling, vectors
from bot.language.safety.earnest import PhraseJudge, train_judge
from bot.language.safety.examples import Example
from bot.language.safety.head import WordyHead, fit_wordy_head
from bot.language.safety.lexicon import Sense, hints
from bot.language.safety.network import Coder, Network, fit_network
from bot.language.safety.passages import Passage, passage
from bot.language.safety.respelling import Speller, train_speller
from bot.language.safety.signals import LESSER, URGENT, Signal
from bot.language.safety.small_talk import SmallTalk
from bot.language.safety.spelling import plain

Scores = dict[Signal, float]

# Chosen on texts that neither head was trained on.
MEANING_SCALE = 0.77
MENTION_SCALE = 0.45
HINT_SCALE = 0.28
CLOSE_SCALE = 0.67
# The larger encoder would take too long over every harmless text.
HARDEST_HARMLESS = 3500
ONE_EASY_IN = 4
BURIED_SHARE = 0.15

_MENTION_COLUMN = {pair: column for column, pair in enumerate(product(Signal, Sense))}
_URGENT_COLUMNS = [column for column, signal in enumerate(Signal) if signal in URGENT]
_CARE_COLUMNS = [column for column, signal in enumerate(Signal) if signal in LESSER.values()]


@dataclass(frozen=True)
class Model:
    speller: Speller
    quick: WordyHead
    close: WordyHead
    scaling: Scaling
    network: Network
    judge: PhraseJudge

    def quick_look(self, part: Passage) -> Scores:
        return _named(
            self.quick.scores(_quick_point(_shallow_meaning(part.text), _word_point(part)), part.words)
        )

    def close_look(self, part: Passage) -> Scores:
        """It is not shown what the lexicon found, which fits the training texts too well to learn from."""
        point = _close_point(self.scaling(deep_meaning(part.text)), _shallow_meaning(part.text))
        return _named(self.close.scores(point, part.words))

    def alarm(self, part: Passage) -> float:
        """The network's chance that something in it is urgent."""
        return float(self.network.scores(deep_pieces(part.text)[0])[0])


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
    shallow = vectors(_shallow_meaning, [part.text for part in parts], ground.vectors)
    targets, points = _targets(examples), _quick_point(shallow, vectors(_word_point, parts, ground.vectors))
    quick = fit_wordy_head(points, [part.words for part in parts], targets, ridge=0.3, words_weight=0.3)

    chosen = [Example(parts[row].text, examples[row].signals) for row in _urgent_and_nearly(points, targets)]
    ground.buried = ground.buried or SmallTalk(examples).bury(chosen, BURIED_SHARE)
    texts, targets = [e.text for e in chosen + ground.buried], _targets(chosen + ground.buried)
    ground.network = ground.network or _train_network(texts, targets, ground.vectors)
    deep, shallow = (vectors(meaning, texts, ground.vectors) for meaning in (deep_meaning, _shallow_meaning))
    scaling = Scaling.of(deep)
    points = np.stack(list(map(_close_point, map(scaling, deep), shallow)))
    close = fit_wordy_head(points, list(map(plain, texts)), targets, ridge=0.1, words_weight=0.1)
    return Model(speller, quick, close, scaling, ground.network, train_judge(examples, ground.vectors))


def _train_network(texts: Sequence[str], targets: np.ndarray, known: Known) -> Network:
    """Its first label is urgency of either kind. The others only help it to learn."""
    coder = Coder.of([deep_pieces(text)[0] for text in texts[::30]])

    def coded(text: str) -> np.ndarray:
        known[deep_meaning.__name__, text] = deep_meaning(text)  # so that the text is encoded only once
        return coder(deep_pieces(text)[0])

    with ThreadPoolExecutor(2) as threads:
        pieces = list(threads.map(coded, texts))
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


def _targets(examples: Sequence[Example]) -> np.ndarray:
    implied = ({*example.signals, *map(LESSER.get, example.signals)} for example in examples)
    return np.array([[signal in signals for signal in Signal] for signals in implied], dtype=np.float32)


def _quick_point(shallow: np.ndarray, by_words: np.ndarray) -> np.ndarray:
    return np.hstack([MEANING_SCALE * shallow, by_words])


def _word_point(part: Passage) -> np.ndarray:
    found = np.zeros(len(_MENTION_COLUMN))
    found[[_MENTION_COLUMN[mention.signal, mention.sense] for mention in part.mentions]] = MENTION_SCALE
    return np.concatenate([found, HINT_SCALE * np.array(hints(part.words))], dtype=np.float32)


def _shallow_meaning(text: str) -> np.ndarray:
    return encode(text).vector


def _close_point(deep: np.ndarray, shallow: np.ndarray) -> np.ndarray:
    return CLOSE_SCALE * np.concatenate([deep, shallow])


def _named(scores: np.ndarray) -> Scores:
    return dict(zip(Signal, scores.tolist(), strict=True))
