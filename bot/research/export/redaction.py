"""Replaces what could identify a person in a text with a word in brackets, such as [name]."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from bot.research.export.contacts import Found, contact_details
from bot.research.export.names import TEXTS_REMEMBERED, names_in, possible_names

_PLACEHOLDER = re.compile(r"\[(?:name|phone|email|link|number|date|address)\]", re.IGNORECASE)


@dataclass(frozen=True)
class Redacted:
    original: str
    removed: Sequence[Found] = ()  # in order, and apart

    @property
    def text(self) -> str:
        text = self.original
        for start, end, kind in reversed(self.removed):
            text = f"{text[:start]}[{kind}]{text[end:]}"
        return text

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where these characters now are. One that was removed stands for its whole placeholder."""
        new_start, new_end = start, end
        for first, stop, kind in self.removed:
            growth = len(kind) + 2 - (stop - first)
            new_start += growth if stop <= start else min(first - start, 0)
            new_end += growth + max(stop - end, 0) if first < end else 0
        return new_start, new_end


@dataclass(frozen=True)
class Redactor:
    known_names: frozenset[str] = frozenset()  # the words in the names of all staff and patients
    own_name: frozenset[str] = frozenset()
    chart_number: str | None = None

    def __call__(self, text: str) -> Redacted:
        charts = tuple(match.span() for match in self._chart.finditer(text)) if self.chart_number else ()
        return _redacted(text, self.known_names, self.own_name & possible_names(text), charts)

    @cached_property
    def _chart(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\w){re.escape(self.chart_number or '')}(?!\w)", re.IGNORECASE)


@lru_cache(maxsize=TEXTS_REMEMBERED)
def _redacted(
    text: str, known: frozenset[str], own: frozenset[str], charts: tuple[tuple[int, int], ...]
) -> Redacted:
    """Of the patient it knows only what the text holds, so one result serves all who were sent it."""
    found = [*contact_details(text), *names_in(text, own, known), *((*span, "number") for span in charts)]
    placeholders = {(match.start() + 1, match.end() - 1) for match in _PLACEHOLDER.finditer(text)}
    removed: list[Found] = []
    for start, end, kind in sorted(found, key=lambda item: (item[0], -item[1])):
        if (start, end) in placeholders:
            continue
        first, stop, last_kind = removed[-1] if removed else (0, 0, None)
        if start < stop or (kind == last_kind and text[stop:start] in ("", " ", "-")):
            removed[-1] = (first, max(stop, end), last_kind or kind)
        else:
            removed.append((start, end, kind))
    return Redacted(text, tuple(removed))
