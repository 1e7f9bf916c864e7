"""How long each command takes, from start to exit, on a small input and on one ten times the size.

    python -m benchmarks.commands [--size 1000] [NAME...]

The clinics are those of `pages.py`, with --size patients in the large one. Exits with 1 if any command's time
grows faster than its input.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta
from pathlib import Path
from shutil import copytree, rmtree

import click

from benchmarks.annotate import transcript
from benchmarks.pages import NOW, fill
from benchmarks.speed.ours import environment_of
from bot.service.context import Service
from bot.settings import Settings
from bot.simulator.twilio import open_stand_in
from bot.store.backup import back_up
from bot.store.database import open_database
from bot.tables import csv_lines

GROWTH = 10
MOST_GROWTH = 12
PHONE = "+12005550100"  # the first patient's

COMMANDS = {
    "backup": "backup new.db",
    "restore": "restore backup.db --replace",
    "rotate-key": "rotate-key",
    "export": "export exported",
    "doctor": "doctor",
    "patients-import": "patients import roster.csv",
    "patients-extend": f"patients extend {PHONE} 2",
    "programme-show": "programme show",
    "programme-set": "programme set last_text=7pm",
    "users-list": "users list",
    "activity-show": "activity show steps.csv",
    "activity-import": f"activity import --patient {PHONE} steps.csv",
    "research-describe": "research describe",
    "research-agreement": "research agreement first second",
    "annotate": "annotate --json first/transcript.csv",
    "explain": "explain {text}",
    "chat": "chat --json",
    "test": "test script.yml",
    "simulate": "simulate --patients {few}",
}


def prepare(folder: Path, size: int) -> None:
    settings = Settings(folder)
    service = Service(open_database(settings, is_disposable=True), settings, lambda: NOW)
    with service.writing() as tx:
        fill(tx, size)
    back_up(service.database, folder / "backup.db")
    service.database.close()

    roster = ((f"Ana Diaz{n}", f"+1773{2_000_000 + n}", "Central", "2020-01-01") for n in range(size))
    _write(folder / "roster.csv", ("name", "phone", "timezone", "consented"), roster)
    days = ((str(NOW.date() - timedelta(100 + n)), 3000 + n % 4000) for n in range(size))
    _write(folder / "steps.csv", ("date", "steps"), days)
    messages = transcript(size, "x")
    for person, phase in (("first", "gs.refining"), ("second", "gi.follow_up")):
        rows = [
            (m.id, m.speaker, m.text, str(m.time), phase if "?" in m.text else "gs.identification")
            for m in messages
        ]
        _write(folder / person / "transcript.csv", ("id", "speaker", "utterance", "time", "phase"), rows)
    (folder / "script.yml").write_text(json.dumps(_steps(size)))


def _write(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(csv_lines(header, rows)))


def _steps(size: int) -> list[dict[str, object]]:
    """A new patient every ten texts, so that none meets the reply cap."""
    start: dict[str, object] = {"start": "2027-01-04 10:00", "timezone": "UTC"}
    return [{"text": f"make it {4000 + n} steps"} if n % 10 else start for n in range(size // 5)]


def seconds(name: str, prepared: Path, size: int, environment: Callable[[Path], Mapping[str, str]]) -> float:
    """Each command has a copy of the clinic to itself."""
    home = copytree(prepared, prepared.with_name("home"))
    values = {"few": max(size // 100, 1), "text": "I will walk 5000 steps on Monday. " * max(size // 25, 1)}
    command = [sys.executable, "-m", "bot", *(word.format(**values) for word in COMMANDS[name].split())]
    typed = "\n".join(map(json.dumps, _steps(size)))
    began = time.perf_counter()
    ended = subprocess.run(
        command, cwd=home, env=environment(home), input=typed, capture_output=True, text=True
    )
    took = time.perf_counter() - began
    rmtree(home)
    if ended.returncode and not ended.stderr.startswith("Not ready:"):  # no `serve` runs for `doctor` to find
        raise click.ClickException(f"{name} failed:\n{ended.stderr}")
    return took


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(COMMANDS)), metavar="[NAME...]")
@click.option("--size", default=1000, type=click.IntRange(100))
def main(names: tuple[str, ...], size: int) -> None:
    sizes, missed = (size // GROWTH, size), []
    with tempfile.TemporaryDirectory() as scratch, open_stand_in() as twilio:
        folders = {each: Path(scratch, str(each)) for each in sizes}
        for each, folder in folders.items():
            prepare(folder, each)
        click.echo(f"{'':<22}{f'{sizes[0]:,}: s':>12}{f'{size:,}: s':>12}{'ratio':>8}")
        for name in names or COMMANDS:
            small, large = (
                seconds(name, folder, each, lambda home: environment_of(home, twilio, twilio.url))
                for each, folder in folders.items()
            )
            click.echo(f"{name:<22}{small:>12.1f}{large:>12.1f}{large / small:>8.1f}")
            missed += [name] * (large / small > MOST_GROWTH)
    if missed:
        raise click.ClickException(f"These grow faster than their input: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
