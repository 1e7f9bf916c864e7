"""`stridecoach evaluate`: how well activation is read, and what its explanations cost."""

import json
from dataclasses import asdict
from pathlib import Path

import click

PICTURE_KINDS = (".svg", ".png", ".pdf")


@click.command("evaluate")
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--folds", type=click.IntRange(2, 20), default=5, show_default=True, help="Groups of patients.")
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Draw the ROC curves here.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object for each model.")
def command(folder: Path | None, folds: int, plot: Path | None, as_json: bool) -> None:
    """Cross-validate the activation tree against an opaque model.

    FOLDER holds labelled transcripts, one for each patient. The default is the project's own dialogues.
    """
    if plot and plot.suffix.lower() not in PICTURE_KINDS:
        raise click.BadParameter(f"must end in one of {', '.join(PICTURE_KINDS)}", param_hint="--plot")

    from rich.console import Console

    from bot.language.activation.examples import examples_in, load_examples
    from bot.language.dialogues import load_dialogues
    from bot.research.evaluation import evaluate
    from bot.research.evaluation_report import draw_curves, price_of_explaining, tables

    bundled = load_dialogues()
    tested = load_dialogues(folder) if folder else bundled
    background = load_examples() + examples_in(dialogue for dialogue in bundled if dialogue not in tested)
    results = evaluate([examples_in([dialogue]) for dialogue in tested], background, folds)
    if as_json:
        for result in results:
            click.echo(json.dumps(asdict(result)))
    else:
        whose = "" if folder else " These are model-written dialogues, not real patients."
        click.echo(
            f"{sum(map(sum, results[0].confusion)):,} texts in {folds} folds, split by patient.{whose}\n"
        )
        Console().print(*tables(results))
        click.echo(price_of_explaining(results))
    if plot:
        draw_curves(results, plot)
