"""Judges whether an urgent phrase of the lexicon is meant, or is only history, a TV show or a joke.

It reads the phrase's own word pieces, as coloured by those around them. The meaning of the whole text will
not do: three alarming words in a cheerful paragraph leave it cheerful.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from bot.language.mpnet import Pieces, deep_pieces, deep_pieces_of
from bot.language.points import Known, Scaling, vectors
from bot.language.safety.examples import Example
from bot.language.safety.head import Head, fit_head
from bot.language.safety.lexicon import Found, Sense, urgent_phrases
from bot.language.safety.signals import URGENT
from bot.language.safety.small_talk import SmallTalk
from bot.language.safety.spelling import plain

PHRASE_SCALE = 0.6
CONTEXT_SCALE = 0.3
REACH = 160  # characters on either side of the phrase
LONGEST_WRAPPED = 9  # words
LONGEST_BARE = 5  # words, as in "i have chest pain". Small talk hides these best, so they are taught most
BARE_REPEATS = 4


@dataclass(frozen=True)
class PhraseJudge:
    head: Head
    phrase: Scaling
    context: Scaling

    def doubt(self, found: Found) -> float:
        """Near 1 for a phrase that is used as harmless ones were, and 0 where nothing is known of its use."""
        phrase, context = _meanings(found, deep_pieces(_in_context(found)))
        return float(self.head.scores(_point(self.phrase(phrase), self.context(context)))[0])


def train_judge(examples: Sequence[Example], known: Known) -> PhraseJudge:
    taught = [
        (found, is_urgent)
        for words, is_urgent in _with_small_talk(examples)
        for found in urgent_phrases(words)
        if found.sense is Sense.MEANT or not is_urgent
    ]
    phrases, contexts = vectors(_all_meanings, [found for found, _ in taught], known).swapaxes(0, 1)
    phrase, context = Scaling.of(phrases), Scaling.of(contexts)
    points = np.stack(list(map(_point, map(phrase, phrases), map(context, contexts))))
    targets = np.array([[not is_urgent] for _, is_urgent in taught], dtype=np.float32)
    return PhraseJudge(fit_head(points, targets, ridge=0.05), phrase, context)


def _with_small_talk(examples: Sequence[Example]) -> Iterator[tuple[str, bool]]:
    """Each short urgent text is taught again amid ordinary ones, which must not make it seem harmless."""
    small_talk = SmallTalk(examples)
    for example in examples:
        is_urgent = bool(example.signals & URGENT)
        yield plain(example.text), is_urgent
        length = len(example.text.split())
        if is_urgent and length <= LONGEST_WRAPPED:
            for _ in range(BARE_REPEATS if length <= LONGEST_BARE else 1):
                yield plain(small_talk.around(example.text, 1)), True


def _all_meanings(phrases: Sequence[Found]) -> Iterator[np.ndarray]:
    return map(_meanings, phrases, deep_pieces_of(list(map(_in_context, phrases))))


def _in_context(found: Found) -> str:
    return found.words[max(found.start - REACH, 0) : found.end + REACH]


def _meanings(found: Found, encoded: Pieces) -> np.ndarray:
    (pieces, offsets), first = encoded, max(found.start - REACH, 0)
    own = (offsets[:, 0] < found.end - first) & (offsets[:, 1] > found.start - first)
    return np.stack([pieces[own].mean(axis=0), pieces.mean(axis=0)])


def _point(phrase: np.ndarray, context: np.ndarray) -> np.ndarray:
    return np.concatenate([PHRASE_SCALE * phrase, CONTEXT_SCALE * context])
