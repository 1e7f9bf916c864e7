"""`stridecoach simulate`."""

import json
import logging
from dataclasses import asdict

import click


@click.command("simulate")
@click.option("--patients", default=21, show_default=True, type=click.IntRange(1, 1000))
@click.option("--seed", default=0, show_default=True)
@click.option("--show", multiple=True, type=click.IntRange(1), metavar="N", help="Print patient N's texts.")
@click.option(
    "--json", "as_json", is_flag=True, help="One object for each kind of patient, then one for all."
)
def command(patients: int, seed: int, show: tuple[int, ...], as_json: bool) -> None:
    """Run simulated patients through a whole programme."""
    from rich.console import Console
    from rich.progress import Progress
    from rich.table import Table

    if max(show, default=0) > patients:
        raise click.BadParameter(f"there are only {patients} patients", param_hint="--show")

    from bot.agent.coach import load_coach
    from bot.simulator.clinic import open_clinic
    from bot.simulator.personas import KINDS
    from bot.simulator.trial import days_to_run, measure, run_trial

    logging.getLogger("bot.service.paging").disabled = True  # the simulated clinic has no one to page
    with open_clinic(load_coach()) as clinic, Progress(console=Console(stderr=True), transient=True) as bar:
        days = bar.add_task("Simulating", total=days_to_run())
        residents = run_trial(clinic, patients, seed, lambda: bar.advance(days))
    groups = {kind.name: [one for one in residents if one.persona.kind is kind] for kind in KINDS[:patients]}
    figures = {name: asdict(measure(group)) for name, group in (groups | {"all": residents}).items()}

    for number in show:
        resident = residents[number - 1]
        click.echo(f"\nPatient {number}: {resident.persona.kind.name}", err=as_json)
        for text in resident.log:
            who = "  Patient:" if text.is_patients else "Coach:"
            click.echo(f"{text.at:%a %d %b %H:%M}  {who} {text.text}", err=as_json)
    if as_json:
        for name, values in figures.items():
            click.echo(json.dumps({"kind": name, **values}))
        return
    table = Table("", *figures, box=None)
    for name in figures["all"]:
        shown = (
            "-" if (value := values[name]) is None else f"{round(value, 1):g}" for values in figures.values()
        )
        table.add_row(name.replace("_", " "), *shown)
    Console(width=max(Console().width, 120)).print(table)
