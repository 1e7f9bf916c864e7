"""Columns of numbers. Whether the comma or the point marks decimals is settled by the whole column."""

import math
import re
import unicodedata

from bot.tables.sheets import NumberCell
from bot.tables.table import Table

_NO_VALUE = frozenset({"", "-", "--", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"})
_GRAMMARS = {
    mark: re.compile(
        rf"""[+-]?
            (?: [1-9]\d{{0,2}} (?:[{thousands} '’]\d{{3}})+ | \d+ | (?=[{mark}]\d) )
            (?: [{mark}]\d+ )? (?: e[+-]?\d+ )?""",
        re.VERBOSE,
    )
    for mark, thousands in (".,", ",.")
}


def read_numbers(table: Table, column: str, *, decimal_mark: str | None = None) -> list[float | None]:
    """One value a row, None where there is none. `decimal_mark` decides if the column itself does not."""
    readings = _readings(table, column)
    if len(readings) == 1:
        return readings.popitem()[1]
    if decimal_mark:
        return readings[decimal_mark]
    for row, with_point, with_comma in zip(table, readings["."], readings[","], strict=True):
        if with_point != with_comma:
            raise row.error(
                f"'{row[column]}' under '{table.headings[column]}' could be {with_point:g} or "
                f"{with_comma:g}. Save the column without thousands marks, and not with three decimals."
            )
    return readings["."]


def read_integers(table: Table, column: str) -> list[int | None]:
    """As `read_numbers`, for counts: 1,234 and 1.234 can then only be thousands."""
    has_points = any("." in row[column] for row in table)
    numbers = read_numbers(table, column, decimal_mark="," if has_points else ".")
    for row, number in zip(table, numbers, strict=True):
        if number is not None and not number.is_integer():
            raise row.error(f"'{row[column]}' under '{table.headings[column]}' is not a whole number.")
    return [None if number is None else int(number) for number in numbers]


def _readings(table: Table, column: str) -> dict[str, list[float | None]]:
    """The column's values under each decimal mark that fits every cell."""
    readings: dict[str, list[float | None]] = {mark: [] for mark in _GRAMMARS}
    for row in table:
        cell = row.verbatim(column)
        if isinstance(cell, NumberCell) or (cell.isdecimal() and len(cell) < 16):
            for values in readings.values():
                values.append(float(cell))
            continue
        text = unicodedata.normalize("NFKC", cell).strip().lower()
        if text in _NO_VALUE:
            for values in readings.values():
                values.append(None)
            continue
        meanings = {mark: number for mark in _GRAMMARS if (number := _number(text, mark)) is not None}
        readings = {mark: values for mark, values in readings.items() if mark in meanings}
        if not readings:
            cause = "uses another decimal mark than the rows above" if meanings else "is not a number"
            raise row.error(f"'{row[column][:40]}' under '{table.headings[column]}' {cause}.")
        for mark, values in readings.items():
            values.append(meanings[mark])
    return readings


def _number(text: str, mark: str) -> float | None:
    if not _GRAMMARS[mark].fullmatch(text):
        return None
    number = float(re.sub(rf"[^\de+{mark}-]", "", text).replace(mark, "."))
    return number if math.isfinite(number) else None
