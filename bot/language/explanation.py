"""A reading in words, for someone who wants to know why a text was taken as it was."""

from dataclasses import fields, is_dataclass
from datetime import time
from typing import Any

from bot.language.markup import with_markup
from bot.language.reading import Reading


def explanation(text: str, reading: Reading) -> list[tuple[str, str]]:
    """A heading and a line for each thing that was found."""
    found = {
        "Tags": with_markup(text, reading.tags),
        "Intents": reading.intents,
        "Certainty": reading.intents and f"{reading.certainty:.0%}",
        "Coach's act": reading.act,
        "Asks": reading.asks,
        "Slots asked": reading.slots_asked,
        "Realism": reading.judges_realism and "judges how realistic the goal is",
        "Goal": reading.revision or "no change",
        "Unsure": reading.is_unsure and "the coach would check this before keeping it",
        "Next week": reading.next_week,
        "Done": reading.done,
        "Days reported": reading.days_mentioned,
        "Barrier": reading.barrier,
        "Time of day": reading.clock,
        "Text after": reading.text_after,
        "Text before": reading.text_before,
        "From": reading.since,
        "Until": reading.until,
    }
    return [(heading, _in_words(value)) for heading, value in found.items() if value]


def _in_words(value: Any) -> str:
    if is_dataclass(value):
        stated = [(f.name, held) for f in fields(value) if (held := getattr(value, f.name)) is not f.default]
        return ", ".join(_named(name, held) for name, held in stated if held != ())
    if isinstance(value, tuple):
        return ("; " if is_dataclass(value[0]) else " ").join(map(_in_words, value))
    if isinstance(value, time):
        return f"{value:%H:%M}"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _named(name: str, value: Any) -> str:
    name = name.replace("_", " ")
    return _in_words(value) if name == "parts" else name if value is True else f"{name} {_in_words(value)}"
