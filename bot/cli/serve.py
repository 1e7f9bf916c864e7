"""`stridecoach serve`."""

import click


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
def command(host: str, port: int) -> None:
    """Run the service: webhooks, dashboard, workers and timers."""
    from bot.server.process import serve

    serve(host, port)
