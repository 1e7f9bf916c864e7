"""Spells out the phrase templates of `phrases.yml` and `cues.yml`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, product

Phrase = tuple[str, ...]


def spelt_out(templates: Iterable[str], parts: Mapping[str, list[str]]) -> Iterator[Phrase]:
    for template in templates:
        for choice in product(*(_choices(slot, parts) for slot in template.split())):
            yield tuple(chain.from_iterable(choice))


def _choices(slot: str, parts: Mapping[str, list[str]]) -> Iterator[Phrase]:
    if slot.endswith("?"):
        yield ()
    for choice in slot.removesuffix("?").split("|"):
        if choice.startswith("<"):
            yield from spelt_out(parts[choice.strip("<>")], parts)
        else:
            yield tuple(choice.split("_"))
