"""Cross-validates the activation tree beside an opaque model, so that the price of explaining is a number."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn import metrics
from sklearn.model_selection import GroupKFold
from sklearn.svm import SVC

from bot.errors import UserError
from bot.language.activation import LEVEL_NAMES, LEVELS, Example, Model
from bot.language.activation.features import FEATURES, PAPER_FEATURES
from bot.language.activation.training import Fitted, close_vectors, fit_heads
from bot.language.activation.tree import level_weights

FEWEST_OF_A_LEVEL = 10  # below this, one text moves a level's recall by more than ten points

TREE = "tree"
TREES = {TREE: FEATURES, "tree, paper's features only": PAPER_FEATURES}
OPAQUE = "opaque model"

Guess = tuple[int, Sequence[float]]  # a level, and a score for each of LEVELS


@dataclass(frozen=True)
class Curve:
    """The ROC curve of one level against the other two."""

    false_alarms: list[float]
    recalls: list[float]
    c_statistic: float


@dataclass(frozen=True)
class Result:
    model: str
    confusion: list[list[int]]  # a row for each true level and a column for each predicted one
    accuracy: float
    macro_f1: float
    recalls: dict[int, float]
    curves: dict[int, Curve]


def evaluate(
    patients: Sequence[Sequence[Example]], background: Sequence[Example], folds: int
) -> list[Result]:
    """Each patient's texts are read by models that learnt from `background` and the other folds' patients."""
    patients = [texts for texts in patients if texts]
    _require_enough(patients, folds)
    examples = [example for texts in patients for example in texts]
    owners = [number for number, texts in enumerate(patients) for _ in texts]
    truth: list[int] = []
    guesses: dict[str, list[Guess]] = {name: [] for name in [*TREES, OPAQUE]}
    for learnt, tested in GroupKFold(folds).split(examples, groups=owners):
        fitted = fit_heads([*background, *(examples[row] for row in learnt)])
        texts = [examples[row].text for row in tested]
        truth += [examples[row].level for row in tested]
        for name, features in TREES.items():
            guesses[name] += _tree_guesses(Model(fitted.reader, fitted.tree(features)), texts)
        guesses[OPAQUE] += _opaque_guesses(fitted, texts)
    return [summarise(name, truth, found) for name, found in guesses.items()]


def summarise(model: str, truth: Sequence[int], guesses: Sequence[Guess]) -> Result:
    levels, scores = [level for level, _ in guesses], np.array([score for _, score in guesses])
    recalls = metrics.recall_score(truth, levels, labels=LEVELS, average=None).tolist()
    return Result(
        model,
        metrics.confusion_matrix(truth, levels, labels=LEVELS).tolist(),
        float(metrics.accuracy_score(truth, levels)),
        float(metrics.f1_score(truth, levels, labels=LEVELS, average="macro")),
        dict(zip(LEVELS, recalls, strict=True)),
        {level: _curve(np.equal(truth, level), scores[:, column]) for column, level in enumerate(LEVELS)},
    )


def _curve(is_level: np.ndarray, scores: np.ndarray) -> Curve:
    false_alarms, recalls, _ = metrics.roc_curve(is_level, scores)
    return Curve(false_alarms.tolist(), recalls.tolist(), float(metrics.auc(false_alarms, recalls)))


def _tree_guesses(model: Model, texts: Sequence[str]) -> list[Guess]:
    return [(leaf.level, [leaf.share(level) for level in LEVELS]) for leaf in map(model.leaf, texts)]


def _opaque_guesses(fitted: Fitted, texts: Sequence[str]) -> list[Guess]:
    """A support vector machine on the encoder and the word counts, with the tree's texts and weights."""
    taught, levels = zip(*((example.text, example.level) for example in fitted.examples), strict=True)
    machine, view = SVC(class_weight=level_weights(levels), break_ties=True), fitted.reader.close_view
    scores = machine.fit(close_vectors(taught, view), levels).decision_function(close_vectors(texts, view))
    return [(LEVELS[row.argmax()], row) for row in scores]


def _require_enough(patients: Sequence[Sequence[Example]], folds: int) -> None:
    counts = Counter(example.level for texts in patients for example in texts)
    missing = [
        f"{FEWEST_OF_A_LEVEL} {LEVEL_NAMES[level]} texts (there are {counts[level]})"
        for level in LEVELS
        if counts[level] < FEWEST_OF_A_LEVEL
    ]
    if len(patients) < folds:
        missing.insert(0, f"{folds} patients, one for each fold (there are {len(patients)})")
    if missing:
        raise UserError(f"Too few activation labels to evaluate. It takes at least {'; '.join(missing)}.")
