"""Shows an evaluation as tables and as a picture of its ROC curves."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from rich import box
from rich.table import Table

from bot.errors import UserError
from bot.language.activation import LEVEL_NAMES, LEVELS
from bot.research.evaluation import OPAQUE, TREE, Result

FALSE_ALARM_RATES = (0.05, 0.1, 0.2, 0.4)  # the points of each ROC curve that are printed


def tables(results: Sequence[Result]) -> Iterator[Table]:
    overall = _table("Overall", "Model", "Accuracy", "Macro F1", "Negative texts found")
    for result in results:
        overall.add_row(
            result.model, f"{result.accuracy:.0%}", f"{result.macro_f1:.2f}", f"{result.recalls[-1]:.0%}"
        )
    yield overall
    for result in results:
        yield _confusion(result)
    yield _curves(results)


def price_of_explaining(results: Sequence[Result]) -> str:
    scores = {result.model: round(result.macro_f1, 2) for result in results}
    price = scores[OPAQUE] - scores[TREE]
    if price <= 0:
        return "Explaining costs nothing here: the tree's macro F1 is at least the opaque model's."
    return f"Explaining costs {price:.2f} of macro F1."


def _confusion(result: Result) -> Table:
    columns = (f"Read as {name}" for name in LEVEL_NAMES.values())
    table = _table(f"Confusion matrix: {result.model}", "Labelled", *columns, "Found")
    for level, row in zip(LEVELS, result.confusion, strict=True):
        table.add_row(LEVEL_NAMES[level], *map(str, row), f"{result.recalls[level]:.0%}")
    return table


def _curves(results: Sequence[Result]) -> Table:
    title = "ROC curves: the share of a level found, at each rate of false alarms"
    table = _table(title, "Level and model", *(f"{rate:.0%}" for rate in FALSE_ALARM_RATES), "C-statistic")
    for level, name in LEVEL_NAMES.items():
        for result in results:
            curve = result.curves[level]
            found = np.interp(FALSE_ALARM_RATES, curve.false_alarms, curve.recalls)
            shares = (f"{share:.0%}" for share in found)
            table.add_row(f"{name}: {result.model}", *shares, f"{curve.c_statistic:.2f}")
    return table


def _table(title: str, first: str, *numbers: str) -> Table:
    table = Table(first, title=title, title_justify="left", box=box.SIMPLE_HEAD)
    for heading in numbers:
        table.add_column(heading, justify="right")
    return table


def draw_curves(results: Sequence[Result], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(13, 4.4), layout="constrained")
    for axes, (level, name) in zip(figure.subplots(1, len(LEVELS)), LEVEL_NAMES.items(), strict=True):
        axes.plot([0, 1], [0, 1], color="lightgrey")
        for result, dashes in zip(results, ("-", ":", "--"), strict=True):
            curve = result.curves[level]
            label = f"{result.model} (C = {curve.c_statistic:.2f})"
            axes.plot(curve.false_alarms, curve.recalls, dashes, label=label)
        axes.set(title=f"{name.capitalize()} texts", xlabel="False alarms", ylabel="Share found")
        axes.legend(loc="lower right")
    try:
        figure.savefig(path)
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}.") from None
