"""The options that `serve` and `worker` share."""

import click

metrics_host = click.option("--metrics-host", default="127.0.0.1", show_default=True)
metrics_port = click.option(
    "--metrics-port", type=click.IntRange(0, 65535), help="Serve metrics for Prometheus on this port."
)
