"""`stridecoach export`: the clinic's data as CSV, for research."""

from pathlib import Path

import click


@click.command("export")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default="stridecoach-export")
@click.option("--identified", is_flag=True, help="Keep names, phone numbers and contact details.")
def command(folder: Path, identified: bool) -> None:
    """Write messages, labels, goals and daily steps as CSV files in a new FOLDER.

    Names, phone numbers and contact details are removed, from the texts too.
    """
    from bot.research.export.writing import export
    from bot.service.context import open_service

    for name, count in export(open_service(), folder, is_identified=identified).items():
        click.echo(f"{folder / name}.csv: {count:,} {'row' if count == 1 else 'rows'}")
