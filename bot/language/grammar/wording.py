"""Looks in a run of respelt words for the wordings that `wordings.yml` names."""

from collections.abc import Iterator, Sequence
from functools import cache

from bot.language.grammar.spelling import grammar_file
from bot.language.grammar.templates import Phrase, spelt_out


def find(texts: Sequence[str], name: str) -> Iterator[range]:
    """Where the wording stands: the earliest first, and of those the longest."""
    phrases, lengths = _wordings()[name]
    for first in range(len(texts)):
        for stop in (first + length for length in lengths):
            if stop <= len(texts) and tuple(texts[first:stop]) in phrases:
                yield range(first, stop)


def has(texts: Sequence[str], name: str) -> bool:
    return any(find(texts, name))


def opens(texts: Sequence[str], name: str) -> bool:
    phrases, lengths = _wordings()[name]
    return any(tuple(texts[:length]) in phrases for length in lengths)


def closes(texts: Sequence[str], name: str) -> bool:
    phrases, lengths = _wordings()[name]
    return any(tuple(texts[-length:]) in phrases for length in lengths)


def is_exactly(texts: Sequence[str], name: str) -> bool:
    return tuple(texts) in _wordings()[name][0]


def has_only(texts: Sequence[str], name: str) -> bool:
    """Whether each word, if there is any, is one of the wording's."""
    return all(is_exactly([text], name) for text in texts)


def spoken(texts: Sequence[str]) -> list[str]:
    """Without the marks and emoji."""
    return [text for text in texts if text.isalpha()]


@cache
def _wordings() -> dict[str, tuple[frozenset[Phrase], list[int]]]:
    listed = grammar_file("wordings.yml")
    parts = listed.pop("parts")
    spelt = {name: frozenset(spelt_out(templates, parts)) for name, templates in listed.items()}
    return {name: (found, sorted({*map(len, found)}, reverse=True)) for name, found in spelt.items()}
