"""`stridecoach activity`: tracker exports, and linking a tracker."""

import json
from collections.abc import Callable
from datetime import tzinfo
from pathlib import Path
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo, available_timezones

import click

from bot.coaching.goal import Unit

if TYPE_CHECKING:
    from bot.activity.files import Export

PROGRESS_FROM_BYTES = 5_000_000


@click.group("activity", help="Bring in steps from trackers.")
def command() -> None:
    pass


def _zone(_context: click.Context, _option: click.Parameter, name: str | None) -> tzinfo | None:
    if name is None:
        return None
    zones = {zone.lower(): zone for zone in available_timezones()}
    if name.lower() not in zones:
        raise click.BadParameter(f"'{name}' is not a time zone such as America/Chicago.")
    return ZoneInfo(zones[name.lower()])


def _file_options(function: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)),
        click.option("--timezone", "zone", metavar="ZONE", callback=_zone, help="Whose midnight ends a day."),
        click.option(
            "--date-order",
            type=click.Choice(["day-first", "month-first"]),
            help="How to read 4/5/2027, where the file does not settle it.",
        ),
    )
    for option in options:
        function = option(function)
    return function


@command.command(help="Preview a tracker export, storing nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a day.")
@_file_options
def show(files: tuple[Path, ...], zone: tzinfo | None, date_order: str | None, as_json: bool) -> None:
    export = _read(files, zone, date_order)
    if zone is None and export.zone:
        click.echo(f"Days end at midnight {export.zone}. Set --timezone for another zone.", err=True)
    for line in _json_lines(export) if as_json else _table_lines(export):
        print(line, flush=as_json)


def _read(files: tuple[Path, ...], zone: tzinfo | None, date_order: str | None) -> "Export":
    from rich.console import Console
    from rich.progress import Progress

    from bot.activity.files import read_export
    from bot.tables import DateOrder

    bar = Progress(console=Console(stderr=True), redirect_stdout=False, refresh_per_second=4)

    def start_progress(total: int) -> Callable[[int], None]:
        task = bar.add_task("Reading", total=total)
        if total >= PROGRESS_FROM_BYTES:
            bar.start()
        return lambda count: bar.advance(task, count)

    try:
        return read_export(files, zone, DateOrder(date_order) if date_order else None, start_progress)
    finally:
        bar.live.stop()


def _json_lines(export: "Export") -> list[str]:
    return [
        json.dumps(
            {"person": person, "date": day.isoformat(), "steps": None}
            | {unit.value: amount for unit, amount in amounts.items()}
            | ({} if amounts else {"worn": False})
        )
        for person, days in export.people.items()
        for day, amounts in days.items()
    ]


def _table_lines(export: "Export") -> list[str]:
    units = (Unit.STEPS, Unit.MILES, Unit.FLIGHTS, Unit.MINUTES)
    lines = []
    for person, days in export.people.items():
        lines.append(export.kind.value if person is None else f"{export.kind.value}, person {person!r}")
        lines.append("Date      " + "".join(f"{unit.value.title():>10}" for unit in units))
        for day, amounts in days.items():
            cells = [f"{amounts[unit]:,}" if unit in amounts else "-" for unit in units]
            lines.append(f"{day}" + "".join(f"{cell:>10}" for cell in (cells if amounts else ["not worn"])))
        counts = [amounts[Unit.STEPS] for amounts in days.values() if Unit.STEPS in amounts]
        lines.append(f"{sum(counts):,} steps on {len(counts):,} of {len(days):,} days\n")
    return lines
