"""`stridecoach annotate`: label coach-patient transcripts."""

import io
import json
import sys
from pathlib import Path

import click


@click.command("annotate")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a message.")
@click.option(
    "--date-order",
    type=click.Choice(["day-first", "month-first"]),
    help="How to read a date such as 4/5/2027, where no other date in the file settles it.",
)
def command(files: tuple[Path, ...], as_json: bool, date_order: str | None) -> None:
    """Label coach-patient transcripts.

    Each file is one patient's conversation, as CSV or xlsx, with the columns speaker, utterance, time and,
    optionally, id.
    """
    from bot.language.conversation.transcript import read_transcript
    from bot.tables import DateOrder

    # Every file is checked first, so that a bad one is named at once and nothing is half printed.
    transcripts = [read_transcript(file, DateOrder(date_order) if date_order else None) for file in files]

    from bot.language.conversation.annotate import annotate
    from bot.language.conversation.display import show_transcript

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal can show every emoji
    for file, messages in zip(files, transcripts, strict=True):
        annotations = annotate(messages)
        if not as_json:
            show_transcript(file.name, annotations)
            continue
        for annotation in annotations:
            click.echo(json.dumps({"file": str(file), **annotation.as_json()}))
