"""`stridecoach worker`."""

import click

from bot.cli import _metrics


@click.command("worker")
@_metrics.metrics_host
@_metrics.metrics_port
def command(metrics_host: str, metrics_port: int | None) -> None:
    """Share the work of `serve`, with no web app."""
    from bot.server.process import work

    work(metrics_host, metrics_port)
