"""A plot for each descriptive table."""

import io
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from bot.research.reports import Cell, Report

# Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7")
_WIDTH, _TOP = 7.5, 0.15  # inches


def plot(report: Report) -> bytes:
    """As PNG."""
    return _drawn(report.name, tuple(report.header), tuple(map(tuple, report.rows)))


@lru_cache(maxsize=64)
def _drawn(name: str, header: tuple[str, ...], rows: tuple[tuple[Cell, ...], ...]) -> bytes:
    draw, height, (left, bottom, right) = _PLOTS[name]
    figure = Figure(figsize=(_WIDTH, height), dpi=150)
    figure.subplots_adjust(left / _WIDTH, bottom / height, 1 - right / _WIDTH, 1 - _TOP / height)
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    # Each table has a name, then a count, then the values to draw. An empty cell becomes NaN.
    values = np.array([row[2:] for row in rows], dtype=float)
    draw(axes, [str(row[0]) for row in rows], list(header[2:]), values)
    image = io.BytesIO()
    figure.savefig(image, format="png")
    return image.getvalue()


def _transitions(axes: Axes, rows: list[str], columns: list[str], values: np.ndarray) -> None:
    axes.pcolormesh(range(len(columns)), range(len(rows)), values, cmap="Blues", vmin=0, vmax=1)
    axes.invert_yaxis()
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


_Draw = Callable[[Axes, list[str], list[str], np.ndarray], None]
# The height, then the left, bottom and right margins. Having matplotlib fit them would draw each plot twice.
_PLOTS: dict[str, tuple[_Draw, float, tuple[float, float, float]]] = {
    "transitions": (_transitions, 5.5, (1.85, 1.35, 0.1)),
    "tags-per-phase": (_tags, 4, (1.65, 0.55, 1.6)),
    "messages-per-week": (_messages, 3.5, (0.75, 0.55, 0.1)),
    "antecedent-distances": (_distances, 3.5, (0.75, 0.55, 0.1)),
}
