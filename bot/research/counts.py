"""What a table is worked out from, in a form that adds up across conversations."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

Counts = defaultdict[str, Counter[Any]]  # for each thing counted, how often each of its values came up


def added(parts: Iterable[Counts] = ()) -> Counts:
    total: Counts = defaultdict(Counter)
    for part in parts:
        for name, counter in part.items():
            total[name].update(counter)
    return total
