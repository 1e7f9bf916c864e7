"""`stridecoach restore`."""

from pathlib import Path

import click

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("restore")
@click.argument("file", type=_FILE)
@click.option("--key-file", type=_FILE, help="The key that the backup was made under, if not today's.")
@click.option("--replace", is_flag=True, help="Go on even if the database holds patients, and lose them.")
def command(file: Path, key_file: Path | None, replace: bool) -> None:
    """Fill the database from a backup FILE."""
    from bot.settings import load_settings
    from bot.store.backup import restore

    lengths = restore(load_settings(), file, key_file, may_replace=replace)
    click.echo(
        f"Restored {lengths['patients']:,} patients and {lengths['messages']:,} texts.\n"
        "The service will fetch from Twilio, and answer, what patients have texted since the backup.\n"
        "What staff have done since is lost: check pauses, holds, erasures and log-ins."
    )
