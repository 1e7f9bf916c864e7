"""Reads a reply together with the coach's text before it, as "a bit" needs "Does it still hurt?".

A pair is compared with labelled pairs on both of its halves at once, so "no" can be bad news after one
question and good news after another.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.language.encoder import encode, meanings
from bot.language.mpnet import deep_meaning, deep_meanings
from bot.language.points import Known, Scaling, vectors
from bot.language.safety.clauses import last_question
from bot.language.safety.examples import Reply
from bot.language.safety.head import Head, fit_head
from bot.language.safety.scores import NOTHING, Scores, likeliest, named, targets_for, total
from bot.language.safety.signals import TROUBLES, URGENT, Signal

HALF_SCALE = 0.47
SUBJECT_FROM = 0.5
URGENT_FROM = 0.3
TROUBLE_FROM = 0.58


@dataclass(frozen=True)
class ReplyJudge:
    subjects: Head
    pairs: Head
    question: Scaling
    reply: Scaling

    def read(self, coach_text: str, reply: str) -> Scores:
        """It can raise only a flag that the coach's text is about. Most are about none, and cost little."""
        subjects = [signal for signal, score in self.subject(coach_text).items() if score >= SUBJECT_FROM]
        if not subjects:
            return NOTHING
        scores = self.scores(coach_text, reply)
        return {**NOTHING, **{signal: max(scores[signal], 0) for signal in subjects}}

    def subject(self, coach_text: str) -> Scores:
        """Near 1 for each flag that some reply to it would need."""
        return named(self.subjects.scores(encode(coach_text).vector))

    def scores(self, coach_text: str, reply: str) -> Scores:
        asked = _half(self.question(deep_meaning(last_question(coach_text))), encode(coach_text).vector)
        answered = _half(self.reply(deep_meaning(reply)), encode(reply).vector)
        return named(self.pairs.scores(np.concatenate([asked, answered])))


def confirmed_by(as_reply: Scores) -> set[Signal]:
    """The flag that a reply needs even if it says nothing itself, as a "yes" to "Any chest pain?" does."""
    for signals, least in ((URGENT, URGENT_FROM), (TROUBLES, TROUBLE_FROM)):
        if total(as_reply, signals) >= least:
            return {likeliest(as_reply, signals)}
    return set()


def train_reply_judge(replies: Sequence[Reply]) -> ReplyJudge:
    known: Known = {}
    coach_texts, texts = [reply.after for reply in replies], [reply.text for reply in replies]
    question, asked = _halves(list(map(last_question, coach_texts)), coach_texts, known)
    reply, answered = _halves(texts, texts, known)
    pairs = fit_head(np.hstack([asked, answered]), targets_for(each.signals for each in replies), ridge=0.1)
    return ReplyJudge(_train_subjects(replies, known), pairs, question, reply)


def _train_subjects(replies: Sequence[Reply], known: Known) -> Head:
    subjects: dict[str, set[Signal]] = defaultdict(set)
    for reply in replies:
        subjects[reply.after] |= reply.signals
    return fit_head(vectors(meanings, list(subjects), known), targets_for(subjects.values()), ridge=0.3)


def _halves(nubs: Sequence[str], texts: Sequence[str], known: Known) -> tuple[Scaling, np.ndarray]:
    deep = vectors(deep_meanings, nubs, known)
    scaling = Scaling.of(deep)
    return scaling, np.stack(list(map(_half, map(scaling, deep), vectors(meanings, texts, known))))


def _half(deep: np.ndarray, shallow: np.ndarray) -> np.ndarray:
    return HALF_SCALE * np.concatenate([deep, shallow])
