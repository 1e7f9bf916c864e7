"""`stridecoach patients`."""

from pathlib import Path

import click


@click.group("patients")
def command() -> None:
    """Enrol patients, or extend a programme."""


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--date-order", type=click.Choice(["day-first", "month-first"]), help="For dates such as 1/2/2027."
)
@click.option("--preview", is_flag=True, help="Show how the table is read, and enrol no one.")
def import_(file: Path, date_order: str | None, preview: bool) -> None:
    """Enrol from a CSV or xlsx table.

    It needs name, phone and timezone. It may have chart_number, and the dates on which the clinic
    consented and screened each patient in person.
    """
    from bot.service.context import open_service
    from bot.service.roster import enrol_all, read_roster
    from bot.tables import DateOrder

    enrolments = read_roster(file, order=DateOrder(date_order) if date_order else None)
    if preview:
        for new in enrolments:
            dates = f"consented {new.consented or 'no'}, screened {new.screened or 'no'}"
            click.echo(f"{new.name}, {new.phone}, {new.timezone}, {dates}")
        return
    count = enrol_all(open_service(), None, enrolments)
    click.echo(
        f"Enrolled {count.new:,}. Already enrolled: {count.updated:,} updated, {count.unchanged:,} unchanged."
    )


@command.command("extend")
@click.argument("phone")
@click.argument("weeks", type=int)
def extend(phone: str, weeks: int) -> None:
    """Add WEEKS to the programme of the patient with this PHONE."""
    from bot.service import staff
    from bot.service.context import open_service
    from bot.service.enrolment import find_patient

    with open_service().writing() as tx:
        staff.extend(tx, None, find_patient(tx, phone).id, weeks)
    click.echo(f"Extended by {weeks} {'week' if weeks == 1 else 'weeks'}.")
