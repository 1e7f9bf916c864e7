"""`stridecoach worker`."""

import click


@click.command("worker")
def command() -> None:
    """Share the work of `serve`, with no web app."""
    from bot.server.process import work

    work()
