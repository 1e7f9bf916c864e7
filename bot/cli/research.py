"""`stridecoach research`: agreement between two people's labels, and tables that describe conversations."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.errors import UserError

if TYPE_CHECKING:
    from bot.research.agreement import Pair
    from bot.research.labels import Conversation
    from bot.research.reports import Report

_PATHS = click.Path(exists=True, path_type=Path)
_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a table.")
_out = click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="Also write the results to this folder."
)
_date_order = click.option(
    "--date-order",
    type=click.Choice(["day-first", "month-first"]),
    help="How to read a date such as 4/5/2027, where no other date in the file settles it.",
)


@click.group("research")
def command() -> None:
    """Study labelled conversations."""


@command.command("agreement")
@click.argument("paths", nargs=-1, type=_PATHS, metavar="[FIRST SECOND]")
@click.option("--staff", "logins", nargs=2, metavar="LOGIN LOGIN", help="Whose dashboard labels to compare.")
@_json
@_out
@_date_order
def agreement_command(
    paths: tuple[Path, ...],
    logins: tuple[str, str] | None,
    as_json: bool,
    out: Path | None,
    date_order: str | None,
) -> None:
    """Measure how far two people's labels agree.

    FIRST and SECOND are each one person's file, or folder of files: labelled tables or GATE inline XML.
    Without them, it compares the labels that staff gave on the dashboard.
    """
    from bot.research.agreement import agreement
    from bot.research.matching import paired

    if paths and logins:
        raise click.UsageError("Give files or --staff, not both.")
    if not paths:
        return _give(agreement(_staff_pairs(logins)), as_json, out)
    if len(paths) != 2:
        raise UserError("Agreement needs two people's labels. Give one file or folder for each person.")
    if paths[0].samefile(paths[1]):
        raise UserError("Agreement needs a second person's labels, but both paths are the same.")
    pairs = paired(*(_read([path], date_order) for path in paths))
    if not pairs:
        raise UserError(f"{paths[0]} and {paths[1]} have no conversation in common.")
    return _give(agreement(pairs), as_json, out)


@command.command("describe")
@click.argument("paths", nargs=-1, type=_PATHS)
@_json
@_out
@_date_order
def describe_command(
    paths: tuple[Path, ...], as_json: bool, out: Path | None, date_order: str | None
) -> None:
    """Tabulate phase transitions, tags per phase, messages per week and reply distances.

    PATHS are labelled tables, GATE inline XML files, or folders of them. Without any, it describes the
    clinic's own conversations. --out also draws the plots.
    """
    from bot.research.description import describe

    reports = describe(_read(paths, date_order) if paths else _stored())
    _give(reports, as_json, out)
    if out:
        from bot.research.plots import plot

        for report in reports:
            if report.rows:
                _write(out / f"{report.name}.png", plot(report))


def _read(paths: Sequence[Path], date_order: str | None) -> "list[Conversation]":
    from bot.research.files import read_conversations
    from bot.tables import DateOrder

    return read_conversations(paths, DateOrder(date_order) if date_order else None)


def _stored() -> "Iterator[Conversation]":
    from bot.research.conversations import every_source, load
    from bot.service.context import open_service

    with open_service().reading() as tx:
        yield from (load(tx.conn, source).standing for source in every_source(tx.conn))


def _staff_pairs(logins: tuple[str, str] | None) -> "list[Pair]":
    from sqlalchemy import select

    from bot.research.conversations import labelled_by_all, labellers, load
    from bot.service.context import open_service
    from bot.store.tables import staff

    with open_service().reading() as tx:
        login_of = dict(tx.conn.execute(select(staff.c.id, staff.c.login)).all())
        people = {login_of[staff_id].lower(): staff_id for staff_id in labellers(tx.conn)}
        chosen = {people.get(login.lower()) for login in logins or people}
        if len(people) < 2:
            raise UserError(f"Agreement needs two people's labels. So far: {', '.join(people) or 'no one'}.")
        if len(chosen) != 2 or None in chosen:
            raise UserError(f"Name two of those who have given labels with --staff: {', '.join(people)}.")
        both = list(filter(None, chosen))
        return [
            pair for source in labelled_by_all(tx.conn, both) for pair in load(tx.conn, source).pairs(*both)
        ]


def _give(reports: "Sequence[Report]", as_json: bool, out: Path | None) -> None:
    from bot.research.reports import print_report
    from bot.tables import csv_lines

    if not any(report.rows for report in reports):
        needs = (f"{report.title}: {need}" for report in reports for need in report.missing)
        raise UserError("\n".join(["There are too few labels.", *needs]))
    for report in reports:
        if as_json:
            rows = [dict(zip(report.header, row, strict=True)) for row in report.rows]
            click.echo(json.dumps({"table": report.name, "rows": rows, "missing": report.missing}))
        else:
            print_report(report)
        if out and report.rows:
            _write(
                out / f"{report.name}.csv", "".join(csv_lines(report.header, report.rows)).encode("utf-8-sig")
            )


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise UserError(f"{path}: cannot be written ({error.strerror}).") from error
