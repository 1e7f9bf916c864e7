"""The word lists in `words.yml`."""

import re
from collections.abc import Iterable
from pathlib import Path

import yaml

_LISTS = yaml.safe_load(Path(__file__).with_suffix(".yml").read_text(encoding="utf-8"))


def words(*lists: str) -> frozenset[str]:
    return frozenset(word for name in lists for word in _LISTS[name])


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of the phrases that stands at a place."""
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return rf"(?:{'|'.join(map(re.escape, longest_first))})\b"


def finder(name: str) -> re.Pattern[str]:
    """A pattern for any whole phrase of a list, in either case."""
    return re.compile(rf"\b{any_of(words(name))}", re.I)
