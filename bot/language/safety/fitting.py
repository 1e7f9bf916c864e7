"""Fits each part of the trained layer to a list of examples."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from bot.language.encoder import meanings
from bot.language.mpnet import deep_meaning, deep_meanings, deep_pieces_of
from bot.language.points import Known, Scaling, vectors
from bot.language.safety.choosing import needless
from bot.language.safety.earnest import train_judge
from bot.language.safety.examples import Example, Reply
from bot.language.safety.head import WordyHead, fit_wordy_head
from bot.language.safety.model import MEANING_SCALE, Model, close_point, quick_point, word_point
from bot.language.safety.network import Network, coded, fit_network
from bot.language.safety.passages import Passage, passage
from bot.language.safety.replies import ReplyJudge, train_reply_judge
from bot.language.safety.respelling import Speller, train_speller
from bot.language.safety.scores import columns, targets_for
from bot.language.safety.signals import CARE, URGENT, Signal
from bot.language.safety.small_talk import SmallTalk
from bot.language.safety.spelling import plain

BURIED_SHARE = 0.12


@dataclass
class Groundwork:
    """The slow part of training. What is here is used, and what is missing is filled in."""

    speller: Speller | None = None
    needless: frozenset[Example] | None = None  # ours only, so a clinic's texts are all learnt
    network: Network | None = None
    reply_judge: ReplyJudge | None = None
    buried: list[Example] = field(default_factory=list)
    vectors: Known = field(default_factory=dict)


def train_model(examples: Sequence[Example], replies: Sequence[Reply], ground: Groundwork) -> Model:
    speller = ground.speller = ground.speller or train_speller(example.text for example in examples)
    parts = [passage(e.text if Signal.SPANISH in e.signals else speller.respell(e.text)) for e in examples]
    shallow = vectors(meanings, [part.text for part in parts], ground.vectors)
    if ground.needless is None:
        ground.needless = needless(examples, MEANING_SCALE * shallow)
    kept = [row for row, example in enumerate(examples) if example not in ground.needless]
    chosen = [Example(parts[row].text, examples[row].signals) for row in kept]
    points = quick_point(shallow[kept], vectors(_word_points, [parts[row] for row in kept], ground.vectors))
    ground.buried = ground.buried or SmallTalk(examples).bury(chosen, BURIED_SHARE)
    deep_meaning("")  # loads the encoder before the threads share it
    with ThreadPoolExecutor(1) as aside:  # the solvers and encoders let go of Python's lock
        words = [parts[row].words for row in kept]
        quick = aside.submit(fit_wordy_head, points, words, _targets(chosen), ridge=0.3, words_weight=0.3)
        judge = aside.submit(train_judge, examples, ground.vectors)
        reply_judge = aside.submit(lambda: ground.reply_judge or train_reply_judge(replies))
        close, scaling, network = _train_close_looks(chosen + ground.buried, ground)
        ground.reply_judge = reply_judge.result()
        return Model(speller, quick.result(), close, scaling, network, judge.result(), ground.reply_judge)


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
    scaling, pieces = Scaling.of(np.concatenate([each for each, _ in deep_pieces_of(texts[::50])])), []
    for text, (each, _) in zip(texts, deep_pieces_of(texts), strict=True):
        known[deep_meanings.__name__, text] = each.mean(axis=0)  # so that the text is encoded only once
        pieces.append(coded(each, scaling))
    is_urgent = targets[:, columns(URGENT)].max(axis=1)
    return fit_network(scaling, pieces, np.column_stack([is_urgent, targets[:, columns(URGENT | CARE)]]))


def _word_points(parts: Sequence[Passage]) -> list[np.ndarray]:
    return list(map(word_point, parts))


def _targets(examples: Sequence[Example]) -> np.ndarray:
    return targets_for(example.signals for example in examples)
