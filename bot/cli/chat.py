"""`stridecoach chat`."""

import sys
from contextlib import redirect_stdout
from datetime import date

import click


@click.command("chat")
@click.option(
    "--json", "as_json", is_flag=True, help="Read one step a line, and answer each with a line of JSON."
)
def command(as_json: bool) -> None:
    """Text the coach as a simulated patient."""
    from rich.console import Console

    from bot.simulator.chat import Terminal, answer_lines
    from bot.simulator.clinic import open_clinic
    from bot.simulator.session import Session

    output = sys.stdout
    if not as_json:
        click.echo("Waking the coach...", err=True)
    with redirect_stdout(
        sys.stderr if as_json else output
    ):  # whatever a library prints is no part of the JSON
        from bot.agent.coach import load_coach

        with open_clinic(load_coach()) as clinic:
            if not as_json:
                Terminal(Session(clinic), Console()).run(date.today())
                return
            for line in answer_lines(Session(clinic), sys.stdin.buffer):
                print(line, file=output, flush=True)
