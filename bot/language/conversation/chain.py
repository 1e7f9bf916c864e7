"""A linear-chain conditional random field over the ten stage-phases.

A message's cues score each step from one phase to the next, not only the phase. That is how "thanks" keeps
whatever phase is running, and how a day's silence ends goal setting. The steps share their weights through
a few traits, such as "opens a refining phase", so the rare phases learn from their twins in the other stage.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from bot.coaching.vocabulary import Phase
from bot.language.conversation.linear import Row, Vocabulary, fitted, present

PHASES = tuple(Phase)
PENALTY = 10.0
_SIZE = len(PHASES)

Example = tuple[Sequence[Row], np.ndarray, Sequence[Phase]]  # each message's cues, vector and phase


def _traits(before: Phase, now: Phase) -> Row:
    stage, kind = now.split(".")
    if before is now:
        return present([stage, kind, "stays", f"stays {stage}", f"stays {kind}"])
    return present([stage, kind, f"opens {kind}", f"{before[:2]} to {stage}"])


_STEPS = [_traits(*step) for step in product(PHASES, PHASES)]
_TRAITS = Vocabulary.of(_STEPS, least=1).matrix(_STEPS).toarray().T  # which traits each step has
_ENDS_SETTING = np.array(["gs to gi" in step for step in _STEPS])


@dataclass(frozen=True)
class Chain:
    vocabulary: Vocabulary
    weights: np.ndarray  # for each trait: a row for each cue, then for each dimension of the vector
    transitions: np.ndarray

    def chances(self, rows: Sequence[Row], vectors: np.ndarray, ending: Sequence[float] = (0,)) -> np.ndarray:
        """For each message, the chance of each [phase before, phase now].

        `ending` adds to each message's log odds of being the first after goal setting.
        """
        size = len(self.vocabulary)
        traits = self.vocabulary.matrix(rows) @ self.weights[:size] + vectors @ self.weights[size:]
        scores = traits @ _TRAITS + self.transitions + np.outer(ending, _ENDS_SETTING)
        steps = np.exp(scores).reshape(1, -1, _SIZE, _SIZE)
        return np.asarray(_step_chances(steps)[0][0])

    def leaning(self, log_odds: Mapping[Phase, float]) -> "Chain":
        """The same chain, more or less ready to open each of these phases."""
        added = [log_odds.get(now, 0) * (before is not now) for before, now in product(PHASES, PHASES)]
        return replace(self, transitions=self.transitions + added)


def train_chain(examples: Sequence[Example]) -> Chain:
    rows = [row for rows, _, _ in examples for row in rows]
    vocabulary = Vocabulary.of(rows, least=6)
    cues, size = vocabulary.matrix(rows), len(vocabulary)
    vectors = np.concatenate([vectors for _, vectors, _ in examples]).astype(float)
    taken = np.concatenate([_steps_taken(phases) for _, _, phases in examples])
    lengths = np.array([len(phases) for _, _, phases in examples])
    exists, every = np.arange(lengths.max()) < lengths[:, None], np.arange(len(taken))
    padded = np.tile(np.eye(_SIZE), (*exists.shape, 1, 1))
    shape = (size + vectors.shape[1], len(_TRAITS))

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights, transitions = flat[_SIZE**2 :].reshape(shape), flat[: _SIZE**2]
        scores = (cues @ weights[:size] + vectors @ weights[size:]) @ _TRAITS + transitions
        padded[exists] = np.exp(scores).reshape(-1, _SIZE, _SIZE)
        chances, log_total = _step_chances(padded)
        excess = chances[exists].reshape(len(taken), -1)
        excess[every, taken] -= 1
        traits = excess @ _TRAITS.T
        gradient = [excess.sum(axis=0), (cues.T @ traits).ravel(), (vectors.T @ traits).ravel()]
        return log_total - scores[every, taken].sum(), np.concatenate(gradient)

    flat = fitted(loss, (_SIZE**2 + shape[0] * shape[1],), PENALTY, steps=60)
    return Chain(vocabulary, flat[_SIZE**2 :].reshape(shape), flat[: _SIZE**2])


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
