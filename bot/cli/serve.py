"""`stridecoach serve`."""

import click

from bot.cli import _metrics


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@_metrics.metrics_host
@_metrics.metrics_port
def command(host: str, port: int, metrics_host: str, metrics_port: int | None) -> None:
    """Run the service: webhooks, dashboard, workers and timers."""
    from bot.server.process import serve

    serve(host, port, metrics_host, metrics_port)
