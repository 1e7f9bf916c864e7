"""Signals as columns: what a head is taught, and what it answers."""

from collections.abc import Iterable, Mapping, Set

import numpy as np

from bot.language.safety.signals import LESSER, Signal

Scores = Mapping[Signal, float]
NOTHING: Scores = dict.fromkeys(Signal, 0.0)


def named(scores: np.ndarray) -> Scores:
    return dict(zip(Signal, scores.tolist(), strict=True))


def total(scores: Scores, signals: Set[Signal]) -> float:
    return sum(scores[signal] for signal in sorted(signals))


def likeliest(scores: Scores, signals: Set[Signal]) -> Signal:
    return max(sorted(signals), key=scores.__getitem__)


def targets_for(labels: Iterable[Set[Signal]]) -> np.ndarray:
    """One row a text. An urgent text also teaches its lesser flag."""
    implied = ({*signals, *map(LESSER.get, signals)} for signals in labels)
    return np.array([[signal in signals for signal in Signal] for signals in implied], dtype=np.float32)


def columns(signals: Set[Signal]) -> list[int]:
    return [column for column, signal in enumerate(Signal) if signal in signals]
