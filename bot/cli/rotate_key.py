"""`stridecoach rotate-key`."""

from pathlib import Path

import click


@click.command("rotate-key")
@click.option(
    "--new-key-file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Holds the new key, 32 bytes in base64. By default one is made.",
)
def command(new_key_file: Path | None) -> None:
    """Encrypt every record again under a new key. Stop the service first."""
    from bot.settings import load_settings
    from bot.store.keys import KEY_FILE, read_key
    from bot.store.rotation import rotate_key

    settings = load_settings()
    if retired := rotate_key(settings, read_key(new_key_file) if new_key_file else None):
        click.echo(f"The new key is {settings.home / KEY_FILE}. Keep a copy of it, and make a new backup.")
        click.echo(f"Earlier backups need the old key. Move it off this machine: {retired}")
    else:
        click.echo(f"Now set STRIDECOACH_KEY, on every machine, to the key in {new_key_file}.")
        click.echo("Make a new backup. Earlier ones need the old key.")
