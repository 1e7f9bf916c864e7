"""The `[words](label.status)` markup that training texts are tagged in."""

import re
from collections.abc import Iterable

from bot.errors import UserError
from bot.language.reading import Label, Status, Tag

_MARK = re.compile(r"\[([^\[\]]+)\]\(([\w.]+)\)")


def parse_markup(marked: str) -> tuple[str, tuple[Tag, ...]]:
    """The text without its marks, and the tags that they stood for."""
    text, tags, position = "", [], 0
    for mark in _MARK.finditer(marked):
        text += marked[position : mark.start()]
        tags.append(Tag(len(text), len(text) + len(mark[1]), *_label_and_status(mark[2])))
        text += mark[1]
        position = mark.end()
    return text + marked[position:], tuple(tags)


def with_markup(text: str, tags: Iterable[Tag]) -> str:
    """The inverse of `parse_markup`."""
    for tag in sorted(tags, key=lambda tag: -tag.start):
        name = tag.label if tag.status is Status.CURRENT else f"{tag.label}.{tag.status}"
        text = f"{text[: tag.start]}[{text[tag.start : tag.end]}]({name}){text[tag.end :]}"
    return text


def _label_and_status(name: str) -> tuple[Label, Status]:
    label, _, status = name.lower().partition(".")
    try:
        return Label(label), Status(status or Status.CURRENT)
    except ValueError:
        raise UserError(
            f"'{name}' is not a tag. The labels are {', '.join(Label)}; the statuses are {', '.join(Status)}."
        ) from None
