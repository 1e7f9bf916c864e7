"""`stridecoach train`: build every model now, so that no patient waits for one."""

import time
from collections.abc import Callable
from pathlib import Path

import click

from bot.errors import UserError


@click.command("train")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of the clinic's own labelled transcripts to learn from too, from now on.",
)
@click.option("--forget-data", is_flag=True, help="Delete the clinic's own models and use the standard ones.")
def command(data: Path | None, forget_data: bool) -> None:
    """Train the models that read texts.

    They also learn from the corrections made on the dashboard. Models trained on the clinic's own labels are
    compared with those in use, and replace them only if they are no worse on safety.
    """
    from bot.language.trained import clinic_data, forget_clinic_models
    from bot.research.learning import learn
    from bot.research.reports import print_report

    if data and forget_data:
        raise click.UsageError("Give --data or --forget-data, not both.")
    if forget_data:
        forget_clinic_models()
    _build_all()
    if forget_data or learn(data or clinic_data(), print_report):
        click.echo("Restart `stridecoach serve` to use these models.", err=True)


def _build_all() -> None:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    from bot.agent.training import trained_model
    from bot.language.activation import load_activation
    from bot.language.conversation.model import load_conversation_model
    from bot.language.reader import load_reader
    from bot.language.safety import load_triage

    # The slowest goes first, so that the others share the second core while it trains.
    models = {
        "safety": load_triage,
        "reader": load_reader,
        "conversation": load_conversation_model,
        "dialogue": trained_model,
        "activation": load_activation,
    }
    with ProcessPoolExecutor(2, get_context("spawn")) as workers:
        list(workers.map(_build, models, models.values()))


def _build(name: str, load: Callable[[], object]) -> None:
    from threadpoolctl import threadpool_limits

    started = time.monotonic()
    threadpool_limits(1)  # each core has a model to train
    if load() is False:  # triage answers this, and logs the cause, rather than raise
        raise UserError(f"The {name} model could not be trained.")
    click.echo(f"The {name} model is ready ({time.monotonic() - started:.0f} s).", err=True)
