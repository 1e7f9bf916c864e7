"""A table of results, in one form for the terminal, a CSV file and the dashboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.coaching.vocabulary import Phase

Cell = str | int | float | None


@dataclass(frozen=True)
class Report:
    name: str  # of its files
    title: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[Cell]] = ()
    missing: Sequence[str] = ()  # what it would take to fill the rows that are left out

    @property
    def short_header(self) -> list[str]:
        return [_short(heading) for heading in self.header]

    @property
    def shown_rows(self) -> list[list[str]]:
        return [[_shown(cell) for cell in row] for row in self.rows]


def _shown(cell: Cell) -> str:
    if cell is None:
        return "-"
    return f"{cell:.2f}" if isinstance(cell, float) else str(cell)


def print_report(report: Report) -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(highlight=False, markup=False)
    console.print(report.title, style="bold")
    if report.rows:
        table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0))
        for at, heading in enumerate(report.short_header):
            table.add_column(heading, justify="right" if at else "left", no_wrap=True)
        for row in report.shown_rows:
            table.add_row(*row)
        console.width = max(
            console.width, 120
        )  # a narrow terminal wraps a line, where rich would cut figures
        console.print(table)
    for need in report.missing:
        console.print(need, soft_wrap=True)
    console.print()


def _short(heading: str) -> str:
    """The paper's own abbreviation of a stage-phase: gs.solve_barrier is gs_SB."""
    if heading not in list(Phase):
        return heading
    stage, phase = heading.split(".")
    return f"{stage}_{''.join(word[0] for word in phase.removesuffix('_up').split('_')).upper()}"
