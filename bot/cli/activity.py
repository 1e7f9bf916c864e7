"""`stridecoach activity`: tracker exports, and linking a tracker."""

import json
from collections.abc import Callable
from datetime import tzinfo
from pathlib import Path
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

import click

from bot.coaching.goal import Unit
from bot.errors import UserError

if TYPE_CHECKING:
    from bot.activity.files import Days, Export
    from bot.service.context import Service
    from bot.store.patients import Patient

PROGRESS_FROM_BYTES = 5_000_000

_patient_option = click.option(
    "--patient", "phone", metavar="PHONE", required=True, help="The patient's number."
)


@click.group("activity", help="Bring in steps from trackers.")
def command() -> None:
    pass


def _zone(_context: click.Context, _option: click.Parameter, name: str | None) -> tzinfo | None:
    if name is None:
        return None
    from bot.service.enrolment import parse_zone

    return ZoneInfo(parse_zone(name))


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


@command.command("import", help="Store a tracker export for a patient.")
@_patient_option
@click.option("--person", help="Whose rows to take, in a file that holds several people.")
@click.option("--replace", is_flag=True, help="Put the file's counts in place of earlier, higher ones.")
@_file_options
def import_(
    files: tuple[Path, ...],
    zone: tzinfo | None,
    date_order: str | None,
    phone: str,
    person: str | None,
    replace: bool,
) -> None:
    from bot.activity.recording import import_days

    service, patient = _open_patient(phone)
    export = _read(files, zone or ZoneInfo(patient.timezone), date_order)
    days = _days_of(export, person, ", ".join(map(str, files)))
    with service.writing() as tx:
        done = import_days(tx, None, patient.id, days, export.kind, replace=replace)
    click.echo(
        f"{export.kind.value}. Days stored: {done.changed:,}. Already held as fully: {done.unchanged:,}."
    )
    if done.not_worn:
        click.echo(f"Left unknown, as the tracker was not worn: {done.not_worn:,}.")
    if done.in_the_future:
        click.echo(f"Left out, as they are dated in the future: {done.in_the_future:,}.")


@command.command(help="Text a patient a link that connects their Fitbit, through Google Health.")
@_patient_option
def link(phone: str) -> None:
    from bot.activity.google.links import offer_link

    service, patient = _open_patient(phone, to_text=True)
    with service.writing() as tx:
        is_queued = offer_link(tx, None, patient.id)
    click.echo(
        "The link is in the outbox." if is_queued else "The link will go when the patient may next be texted."
    )


@command.command(help="Stop reading a patient's Google Health account. Their stored days are kept.")
@_patient_option
def unlink(phone: str) -> None:
    from bot.activity.google import linking
    from bot.activity.google.client import configured_google

    service, patient = _open_patient(phone)
    is_revoked = linking.unlink(service, configured_google(service.settings), None, patient.id)
    click.echo("Unlinked." if patient.has_tracker_link else "No account was linked.")
    if not is_revoked:
        click.echo(
            "Google did not confirm it. The patient can remove the app in their Google account.", err=True
        )


def _open_patient(phone: str, to_text: bool = False) -> tuple["Service", "Patient"]:
    from bot.service.context import open_service
    from bot.service.enrolment import find_patient

    service = open_service(to_text=to_text)
    with service.reading() as tx:
        return service, find_patient(tx, phone)


def _days_of(export: "Export", person: str | None, name: str) -> "Days":
    if person is None and len(export.people) == 1:
        return next(iter(export.people.values()))
    if person in export.people and person is not None:
        return export.people[person]
    named = [repr(known) for known in export.people if known is not None]
    if not named:
        raise UserError(f"{name}: names no people, so leave out --person.")
    listed = ", ".join(named[:5]) + (f" and {len(named) - 5} more" if len(named) > 5 else "")
    raise UserError(f"{name}: holds the days of {listed}. Set --person to the one who is this patient.")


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
        if bar.live.is_started:
            bar.stop()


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
