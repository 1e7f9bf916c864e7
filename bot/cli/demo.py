"""`stridecoach demo`."""

import signal
import socket
import sys
from contextlib import suppress
from datetime import date

import click

from bot.errors import UserError

HOST = "127.0.0.1"


@click.command("demo")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one."
)
def command(port: int) -> None:
    """Open the dashboard on a simulated clinic. It uses no real data and sends no texts."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise UserError(
            f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the simulated clinic is deleted
    click.echo("Simulating two months of a clinic...", err=True)
    with listener, suppress(KeyboardInterrupt):
        _run(listener)


def _run(listener: socket.socket) -> None:
    import uvicorn

    from bot.agent.coach import load_coach
    from bot.simulator.clinic import open_clinic
    from bot.simulator.demo import Demo
    from bot.simulator.demo_clinic import LOGIN, fill, opening_time

    address = f"http://{HOST}:{listener.getsockname()[1]}"
    with open_clinic(load_coach(), opening_time(date.today())) as clinic:
        demo = Demo(clinic, fill(clinic))
        config = uvicorn.Config(
            demo.app(address), lifespan="off", ws="none", log_level="warning", access_log=False
        )
        click.echo(
            f"Dashboard: {address}\nLog-in name: {LOGIN}\nPassword: {demo.password}\nPress Ctrl+C to stop."
        )
        uvicorn.Server(config).run([listener])
