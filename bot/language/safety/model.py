"""The trained layer: a quick look at every text, and closer ones at those that could need a flag."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from bot.language.encoder import encode
from bot.language.mpnet import deep_meaning, deep_pieces
from bot.language.points import Scaling
from bot.language.safety.earnest import PhraseJudge
from bot.language.safety.head import WordyHead
from bot.language.safety.lexicon import Sense, hints
from bot.language.safety.network import Network
from bot.language.safety.passages import Passage
from bot.language.safety.replies import ReplyJudge
from bot.language.safety.respelling import Speller
from bot.language.safety.scores import Scores, named
from bot.language.safety.signals import Signal

# Chosen on texts that neither head was trained on.
MEANING_SCALE = 0.77
MENTION_SCALE = 0.45
HINT_SCALE = 0.28
CLOSE_SCALE = 0.67

_MENTION_COLUMN = {pair: column for column, pair in enumerate(product(Signal, Sense))}


@dataclass(frozen=True)
class Model:
    speller: Speller
    quick: WordyHead
    close: WordyHead
    scaling: Scaling
    network: Network
    judge: PhraseJudge
    replies: ReplyJudge

    def quick_look(self, part: Passage) -> Scores:
        return named(self.quick.scores(quick_point(encode(part.text).vector, word_point(part)), part.words))

    def close_look(self, part: Passage) -> Scores:
        """It is not shown what the lexicon found, which fits the training texts too well to learn from."""
        point = close_point(self.scaling(deep_meaning(part.text)), encode(part.text).vector)
        return named(self.close.scores(point, part.words))

    def alarm(self, part: Passage) -> float:
        """The network's chance that something in it is urgent."""
        return float(self.network.scores(deep_pieces(part.text)[0])[0])


def quick_point(shallow: np.ndarray, by_words: np.ndarray) -> np.ndarray:
    return np.hstack([MEANING_SCALE * shallow, by_words])


def word_point(part: Passage) -> np.ndarray:
    found = np.zeros(len(_MENTION_COLUMN))
    found[[_MENTION_COLUMN[mention.signal, mention.sense] for mention in part.mentions]] = MENTION_SCALE
    return np.concatenate([found, HINT_SCALE * np.array(hints(part.words))], dtype=np.float32)


def close_point(deep: np.ndarray, shallow: np.ndarray) -> np.ndarray:
    return CLOSE_SCALE * np.concatenate([deep, shallow])
