"""One page of a long list."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

ROWS_A_SHEET = 50

T = TypeVar("T")


@dataclass(frozen=True)
class Sheet(Generic[T]):
    rows: Sequence[T]
    number: int
    count: int
    start: int
    total: int


def sheet_of(rows: Sequence[T], number: int | None) -> Sheet[T]:
    """A number past the end gives the last sheet, since lists shrink while they are being read."""
    count = max(ceil(len(rows) / ROWS_A_SHEET), 1)
    number = min(number or 1, count)
    start = (number - 1) * ROWS_A_SHEET
    return Sheet(rows[start : start + ROWS_A_SHEET], number, count, start, len(rows))
