"""`stridecoach test`."""

from pathlib import Path

import click


@click.command("test")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE...")
def command(files: tuple[Path, ...]) -> None:
    """Run scripted conversations."""
    from bot.errors import UserError
    from bot.simulator.clinic import open_clinic
    from bot.simulator.script import read_script, run_script
    from bot.simulator.session import Session

    scripts = [(path, read_script(path)) for path in files]

    from bot.agent.coach import load_coach

    failed = 0
    with open_clinic(load_coach()) as clinic:
        for path, lines in scripts:
            fault = run_script(Session(clinic), lines)
            click.echo(f"FAIL {fault}" if fault else f"ok   {path}")
            failed += bool(fault)
    if failed:
        raise UserError(f"{failed} of {len(scripts)} conversations failed.")
    click.echo(f"{len(scripts)} passed.")
