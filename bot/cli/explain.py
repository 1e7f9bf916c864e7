"""`stridecoach explain`: shows how one text is read."""

from datetime import date, datetime

import click

from bot.coaching.goal import Unit
from bot.coaching.vocabulary import Asked, Speaker


@click.command("explain")
@click.argument("text")
@click.option(
    "--speaker",
    type=click.Choice([speaker.value for speaker in Speaker], case_sensitive=False),
    default=Speaker.PATIENT.value,
    show_default=True,
    help="Who sent the text.",
)
@click.option(
    "--asked",
    type=click.Choice([asked.value for asked in Asked], case_sensitive=False),
    help="The coach's question that the text answers.",
)
@click.option("--steps", type=click.IntRange(min=1), help="The step goal under discussion, if there is one.")
@click.option("--today", type=click.DateTime(["%Y-%m-%d"]), help="The day on which the text was sent.")
def command(text: str, speaker: str, asked: str | None, steps: int | None, today: datetime | None) -> None:
    """Show how TEXT is read: its tags, its intents and the values that it states."""
    from bot.language.explanation import explanation
    from bot.language.reader import load_reader
    from bot.language.reading import Context

    context = Context(
        today.date() if today else date.today(),
        Speaker(speaker),
        Asked(asked) if asked else None,
        Unit.STEPS if steps else None,
        steps,
    )
    for heading, line in explanation(text, load_reader().read(text, context)):
        click.echo(f"{click.style(heading.ljust(15), bold=True)}{line}")
