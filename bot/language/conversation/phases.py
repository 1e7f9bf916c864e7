"""Tags a whole conversation with stage-phases, by a linear-chain conditional random field.

A message's cues score each step from one phase to the next, not only the phase. That is how "thanks" keeps
whatever phase is running, and how a day's silence ends goal setting. The steps share their weights through
a few traits, such as "opens a refining phase", so the rare phases learn from their twins in the other stage.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from bot.coaching.vocabulary import Asked, Phase
from bot.language.conversation.cues import Turn, gap_cues
from bot.language.conversation.linear import Vocabulary, fitted
from bot.language.reading import CoachAct

PHASES = tuple(Phase)
PENALTY = 6.0
MEANING_WEIGHT = 3.0  # of the sentence vector beside the cues
_DAYS_INTO_WEEK = (0.3, 1.5, 3.5, 5.5, 6.5)
_SIZE = len(PHASES)

Example = tuple[Sequence[Turn], np.ndarray, Sequence[Phase]]  # a conversation, its vectors and its phases


def _traits(before: Phase, now: Phase) -> list[str]:
    stage, kind = now.split(".")
    if before is now:
        return [stage, kind, "stays", f"stays {stage}", f"stays {kind}"]
    return [stage, kind, f"opens {kind}", f"{before[:2]} to {stage}"]


_STEPS = [_traits(*step) for step in product(PHASES, PHASES)]
_TRAITS = Vocabulary.of(_STEPS, least=1).matrix(_STEPS).toarray().T  # which traits each step has


@dataclass(frozen=True)
class PhaseModel:
    vocabulary: Vocabulary
    weights: np.ndarray  # for each trait: a row for each cue, then for each dimension of the sentence vector
    transitions: np.ndarray

    def phases(self, turns: Sequence[Turn], vectors: np.ndarray) -> list[Phase]:
        size = len(self.vocabulary)
        traits = self.vocabulary.matrix(_cues(turns)) @ self.weights[:size]
        traits += MEANING_WEIGHT * vectors @ self.weights[size:]
        steps = (traits @ _TRAITS + self.transitions).reshape(1, -1, _SIZE, _SIZE)
        chances = _step_chances(np.exp(steps))[0][0].sum(axis=1)
        return [PHASES[best] for best in chances.argmax(axis=1)]


def train_phases(examples: Sequence[Example]) -> PhaseModel:
    rows = [row for turns, _, _ in examples for row in _cues(turns)]
    vocabulary = Vocabulary.of(rows, least=6)
    cues, size = vocabulary.matrix(rows), len(vocabulary)
    vectors = MEANING_WEIGHT * np.concatenate([vectors for _, vectors, _ in examples]).astype(float)
    taken = np.concatenate([_steps_taken(phases) for _, _, phases in examples])
    lengths = np.array([len(phases) for _, _, phases in examples])
    exists, every = np.arange(lengths.max()) < lengths[:, None], np.arange(len(taken))
    shape = (size + vectors.shape[1], len(_TRAITS))

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights, transitions = flat[_SIZE**2 :].reshape(shape), flat[: _SIZE**2]
        scores = (cues @ weights[:size] + vectors @ weights[size:]) @ _TRAITS + transitions
        padded = np.tile(np.eye(_SIZE), (*exists.shape, 1, 1))
        padded[exists] = np.exp(scores).reshape(-1, _SIZE, _SIZE)
        chances, log_total = _step_chances(padded)
        excess = chances[exists].reshape(len(taken), -1)
        excess[every, taken] -= 1
        traits = excess @ _TRAITS.T
        gradient = [excess.sum(axis=0), (cues.T @ traits).ravel(), (vectors.T @ traits).ravel()]
        return log_total - scores[every, taken].sum(), np.concatenate(gradient)

    flat = fitted(loss, (_SIZE**2 + shape[0] * shape[1],), PENALTY, steps=60)
    return PhaseModel(vocabulary, flat[_SIZE**2 :].reshape(shape), flat[: _SIZE**2])


def _steps_taken(phases: Sequence[Phase]) -> np.ndarray:
    now = np.array([PHASES.index(phase) for phase in phases])
    return np.concatenate([[0], now[:-1]]) * _SIZE + now


def _step_chances(steps: np.ndarray) -> tuple[np.ndarray, float]:
    """Forward-backward over [conversation, message, phase before, phase now], starting in identification."""
    count, length = steps.shape[:2]
    forward, backward = np.zeros((count, length + 1, _SIZE)), np.ones((count, length + 1, _SIZE))
    forward[:, 0, 0], totals = 1, np.empty((count, length))
    for at in range(length):
        reached = (forward[:, at, None] @ steps[:, at])[:, 0]
        totals[:, at] = reached.sum(axis=1)
        forward[:, at + 1] = reached / totals[:, at, None]
    for at in reversed(range(length)):
        backward[:, at] = (steps[:, at] @ backward[:, at + 1, :, None])[..., 0] / totals[:, at, None]
    chances = forward[:, :-1, :, None] * steps * (backward[:, 1:] / totals[..., None])[:, :, None]
    return chances, float(np.log(totals).sum())


def _cues(turns: Sequence[Turn]) -> list[list[str]]:
    rows, opened = [], turns[0].message.time
    for at, turn in enumerate(turns):
        days = bisect(_DAYS_INTO_WEEK, (turn.message.time - opened).total_seconds() / 86400)
        row = [*turn.cues, *turn.wording, *(f"days>{step}" for step in range(days)), "always"]
        if at:
            last = turns[at - 1]
            row += [f"{turn.who} {step}" for step in gap_cues(last, turn)]
            row += [f"{turn.who} after {last.act}", f"{turn.who} after asks {last.asks}"]
        rows.append(row)
        if days >= 3 and (turn.reading.act is CoachAct.OPEN_WEEK or turn.message.asks is Asked.GOAL):
            opened = turn.message.time
    return rows
