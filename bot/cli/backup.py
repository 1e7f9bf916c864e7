"""`stridecoach backup`."""

from pathlib import Path

import click


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Copy the database to a new FILE. The service can keep running."""
    from bot.settings import load_settings
    from bot.store.backup import back_up
    from bot.store.database import open_database

    lengths = back_up(open_database(load_settings(), must_exist=True), file)
    click.echo(
        f"Backed up {lengths['patients']:,} patients and {lengths['messages']:,} texts to {file}.\n"
        "It cannot be read without the key, which is not in it."
    )
