"""CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_lines(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The header and each row as a line of CSV. Encode them as "utf-8-sig", or Excel garbles accents."""
    for row in chain([header], rows):
        line = io.StringIO()
        # All text is quoted, so that a spreadsheet that splits on ";" cannot start a cell inside it.
        csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_defused, row))
        yield line.getvalue()


def _defused(value: object) -> object:
    if isinstance(value, str) and (
        value.lstrip().startswith(_FORMULA_STARTS) or value.startswith(("\t", "\r"))
    ):
        return f"'{value}"
    return value
