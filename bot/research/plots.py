"""A plot for each descriptive table."""

import io
from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from bot.research.reports import Report

# Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7")


def plot(report: Report) -> bytes:
    """As PNG."""
    draw, height = _PLOTS[report.name]
    figure = Figure(figsize=(7.5, height), dpi=150, constrained_layout=True)
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    # Each table has a name, then a count, then the values to draw. An empty cell becomes NaN.
    values = np.array([row[2:] for row in report.rows], dtype=float)
    draw(axes, [str(row[0]) for row in report.rows], list(report.header[2:]), values)
    image = io.BytesIO()
    figure.savefig(image, format="png")
    return image.getvalue()


def _transitions(axes: Axes, rows: list[str], columns: list[str], values: np.ndarray) -> None:
    axes.imshow(values, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    axes.set_xticks(range(len(columns)), columns, rotation=40, ha="right")
    axes.set_yticks(range(len(rows)), rows)
    axes.set(xlabel="To", ylabel="From")
    for (row, column), share in np.ndenumerate(values):
        if share > 0:
            colour = "white" if share > 0.6 else "black"
            axes.text(column, row, f"{share:.2f}", ha="center", va="center", color=colour, fontsize=9)


def _tags(axes: Axes, rows: list[str], columns: list[str], values: np.ndarray) -> None:
    starts = values.cumsum(axis=1) - values
    for at, name in enumerate(columns):
        axes.barh(rows, values[:, at], left=starts[:, at], label=name, color=_COLOURS[at])
    axes.invert_yaxis()
    axes.set(xlabel="Tags")
    axes.legend(frameon=False, loc="center left", bbox_to_anchor=(1, 0.5))


def _messages(axes: Axes, rows: list[str], columns: list[str], values: np.ndarray) -> None:
    for at, name in enumerate(columns):
        axes.plot(list(map(int, rows)), values[:, at], marker="osD"[at], label=name, color=_COLOURS[at])
    axes.locator_params(axis="x", integer=True, min_n_ticks=1)
    axes.set(xlabel="Week", ylabel="Mean messages", ylim=(0, None))
    axes.legend(frameon=False)


def _distances(axes: Axes, rows: list[str], columns: list[str], values: np.ndarray) -> None:
    places, width = np.arange(len(columns)), 0.8 / len(rows)
    for at, name in enumerate(rows):
        axes.bar(
            places + (at - (len(rows) - 1) / 2) * width, values[at], width, label=name, color=_COLOURS[at]
        )
    axes.set_xticks(places, columns)
    axes.set(xlabel="Messages back", ylabel="Share of links", ylim=(0, 1))
    axes.legend(frameon=False)


_PLOTS: dict[str, tuple[Callable[[Axes, list[str], list[str], np.ndarray], None], float]] = {
    "transitions": (_transitions, 5.5),
    "tags-per-phase": (_tags, 4),
    "messages-per-week": (_messages, 3.5),
    "antecedent-distances": (_distances, 3.5),
}
