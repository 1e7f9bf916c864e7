"""Prints an annotated transcript for a person to read."""

import re
from collections.abc import Sequence
from itertools import groupby

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from bot.coaching.goal import Goal
from bot.coaching.phrases import goal_phrase
from bot.coaching.vocabulary import Speaker
from bot.language.conversation.annotate import Annotation
from bot.language.reading import Label, Status

_COLOURS = {
    Label.ACTIVITY: "green",
    Label.TIME: "blue",
    Label.LOCATION: "blue",
    Label.AMOUNT: "yellow",
    Label.DISTANCE: "yellow",
    Label.DURATION: "yellow",
    Label.DAYS_NAME: "cyan",
    Label.DAYS_NUMBER: "cyan",
    Label.REPETITION: "cyan",
    Label.SCORE: "magenta",
}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")  # a text must not be able to drive the terminal


def show_transcript(title: str, annotations: Sequence[Annotation]) -> None:
    console = Console(highlight=False)
    console.print(Text(_plain(title), "bold underline"))
    for number, grouped in groupby(annotations, key=lambda annotation: annotation.week):
        week = list(grouped)
        console.print(Text(f"\nWeek {number}, from {week[0].message.time:%a %d %b %Y}", "bold reverse"))
        for before, annotation in zip([None, *week], week, strict=False):
            if before is None or annotation.phase is not before.phase:
                console.print(Text(annotation.phase, "bold"))
            console.print(_heading(annotation))
            console.print(Padding(_body(annotation, before), (0, 0, 0, 4), expand=False))
        console.print(Text(f"Week {number} goal: {_described(week[-1].goal)}", "bold green"))
    console.print()


def _heading(annotation: Annotation) -> Text:
    message = annotation.message
    link = f" to #{annotation.reply_to}" if annotation.reply_to else ""
    return Text.assemble(
        (
            f"  {message.speaker.title()}",
            "bright_blue" if message.speaker is Speaker.COACH else "bright_magenta",
        ),
        (_plain(f"  #{message.id}  {message.time:%a %H:%M}  {annotation.relation}{link}"), "dim"),
        (f"  flag: {annotation.flag}" if annotation.flag else "", "bold red"),
    )


def _body(annotation: Annotation, before: Annotation | None) -> Text:
    text = Text(_plain(annotation.message.text))
    for tag in annotation.reading.tags:
        emphasis = "bold" if tag.status in (Status.CURRENT, Status.UPDATE) else "italic"
        text.stylize(f"{emphasis} {_COLOURS[tag.label]}", tag.start, tag.end)
    if before and annotation.goal != before.goal:
        text.append(f"\n> goal now: {_described(annotation.goal)}", "green")
    return text


def _described(goal: Goal | None) -> str:
    if goal is None:
        return "none set"
    confidence = "" if goal.confidence is None else f" (confidence {goal.confidence}/10)"
    return _plain(goal_phrase(goal, in_full=True)) + confidence


def _plain(text: str) -> str:
    return _CONTROL.sub(" ", text)
