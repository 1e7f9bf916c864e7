"""The CHAID tree (Kass 1980) as plain data, which predicts and can be drawn without the library."""

import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bot.language.activation.features import Feature
from bot.language.activation.labels import LEVELS

DEEPEST = 3  # so that a reason fits in a sentence
FEWEST_CASES = 60  # in a smaller leaf, a few training texts more or less change the level
SIGNIFICANCE = 0.01
# Negative texts are far rarer in a clinic than in our examples, so the examples are first weighted to match.
REAL_SHARES = {-1: 0.035, 0: 0.685, 1: 0.28}
# Then, as in the paper, the rare negative class weighs more: a patient who is losing heart must not be
# missed. Positive does too, as real patients show effort less plainly than our texts do.
COSTS_OF_MISSING = {-1: 4.7, 0: 1, 1: 1.6}


@dataclass(frozen=True)
class Branch:
    label: str
    answers: tuple[int, ...]  # places in the feature's `answers`; CHAID merges those that behave alike
    node: "Node"


@dataclass(frozen=True)
class Node:
    counts: dict[int, int]  # training texts at each level
    level: int
    feature: str | None = None  # None at a leaf
    question: str | None = None
    chi_square: float | None = None
    p_value: float | None = None
    branches: tuple[Branch, ...] = ()

    def share(self, level: int) -> float:
        """Smoothed, so that a small leaf is never certain."""
        return (self.counts[level] + 1) / (sum(self.counts.values()) + len(LEVELS))

    def follow(self, answer: int) -> "Node":
        return next(branch.node for branch in self.branches if answer in branch.answers)

    def leaves(self) -> Iterator["Node"]:
        if not self.branches:
            yield self
        for branch in self.branches:
            yield from branch.node.leaves()


def level_weights(levels: Sequence[int]) -> dict[int, float]:
    """What one example at each level counts for."""
    return {
        level: COSTS_OF_MISSING[level] * REAL_SHARES[level] * len(levels) / count
        for level, count in Counter(levels).items()
    }


def grow(features: Mapping[str, Feature], answers: np.ndarray, levels: Sequence[int]) -> Node:
    """`answers` has a row for each text and a column for each feature."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # about optional packages for its own pictures
        from CHAID import Tree

    # The weights only choose a node's level: the library's weighted test fails where a branch lacks one.
    grown = Tree.from_numpy(
        answers,
        np.array(levels),
        alpha_merge=SIGNIFICANCE,
        max_depth=DEEPEST,
        min_parent_node_size=2 * FEWEST_CASES,
        min_child_node_size=FEWEST_CASES,
        split_titles=list(features),
        variable_types=["ordinal" if feature.is_ordered else "nominal" for feature in features.values()],
    )
    # The library lets some branches through that are under its minimum. Their answers join a neighbour.
    root, *others = grown
    nodes = [node for node in others if len(node.indices) >= FEWEST_CASES]

    weights = level_weights(levels)

    def plain(node: Any) -> Node:
        seen = Counter(levels[row] for row in node.indices)
        counts = {level: seen[level] for level in LEVELS}
        level = max(LEVELS, key=lambda level: (counts[level] * weights.get(level, 0), counts[level]))
        children = [child for child in nodes if child.parent == node.node_id]
        below = list(map(plain, children))
        if len(below) < 2 or all(leaf.level == level for child in below for leaf in child.leaves()):
            return Node(counts, level)  # a test that changes no label would only lengthen the reason
        feature = features[node.split_variable]
        branches = tuple(
            Branch(" or ".join(feature.answers[answer] for answer in group), group, child)
            for group, child in zip(_groups(feature, children), below, strict=True)
        )
        return Node(counts, level, node.split_variable, feature.question, node.score, node.p, branches)

    return plain(root)


def _groups(feature: Feature, children: Sequence[Any]) -> list[tuple[int, ...]]:
    """An answer that no training text gave here joins the nearest branch or, if unordered, the largest."""

    def distance(answer: int, child: Any) -> tuple[float, int]:
        gap = min(abs(answer - choice) for choice in child.choices)
        return gap if feature.is_ordered else bool(gap), -len(child.indices)

    homes = [
        min(children, key=lambda child: distance(answer, child)) for answer in range(len(feature.answers))
    ]
    return [tuple(answer for answer, home in enumerate(homes) if home is child) for child in children]
