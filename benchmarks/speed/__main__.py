"""Measures the service against its targets, and fails if one is missed.

python -m benchmarks.speed [NAME...]
"""

import click

from benchmarks.speed.conversations import beside_stock, late_turn, memory
from benchmarks.speed.starting import starting
from benchmarks.speed.timers import idle_tick, opening_weeks
from bot.simulator.twilio import open_stand_in

BENCHMARKS = {
    "stock": beside_stock,
    "late-turn": late_turn,
    "start": starting,
    "tick": idle_tick,
    "openings": opening_weeks,
    "memory": memory,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    """Run these benchmarks, or all of them."""
    missed = 0
    for name in names or BENCHMARKS:
        click.secho(name, bold=True)
        with open_stand_in() as twilio:
            for figure in BENCHMARKS[name](twilio):
                click.echo(f"  {figure}")
                missed += figure.is_missed
    if missed:
        raise click.ClickException(f"Targets missed: {missed}.")


main()
