"""A file's bytes as grids of text: one for each sheet of a workbook, or each separator a CSV might use."""

import csv
import io
import zipfile
from collections.abc import Callable, Iterator
from datetime import date, time
from functools import partial
from pathlib import Path
from typing import Any

from bot.errors import UserError

MAX_TABLE_BYTES = 50_000_000
MAX_UNPACKED_WORKBOOK_BYTES = 200_000_000
SEPARATORS = ",;\t|"

# Called afresh for each pass over the rows.
Sheet = Callable[[], Iterator[list[str]]]


class NumberCell(str):
    """A workbook's number, whose point can only be a decimal point."""


def load(source: Path | bytes, name: str) -> bytes:
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                source = file.read(MAX_TABLE_BYTES + 1)
        except OSError as error:
            raise UserError(f"{name}: cannot be read ({error.strerror}).") from error
    if len(source) > MAX_TABLE_BYTES:
        raise UserError(f"{name}: is over the limit of {MAX_TABLE_BYTES // 10**6} MB for a table.")
    return source


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def csv_sheets(content: bytes, name: str, quoted: bool) -> list[Sheet]:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UserError(f"{name}, line {line}: is not UTF-8 text. Save it as CSV UTF-8 or xlsx.") from error
    return [
        partial(_csv_rows, text, name, separator, spaced, quoted)
        for separator in SEPARATORS
        for spaced in (False, True)
    ]


def _csv_rows(text: str, name: str, separator: str, spaced: bool, quoted: bool) -> Iterator[list[str]]:
    # Strict, because a stray quote would otherwise swallow the rows after it without a word.
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        skipinitialspace=spaced,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        strict=True,
    )
    rows_read = 0
    try:
        for cells in reader:
            rows_read += 1
            yield cells
    except csv.Error as error:
        raise UserError(
            f"{name}, row {rows_read + 1}: is not valid CSV ({error}). Look for a stray quotation mark."
        ) from error


def workbook_sheets(content: bytes, name: str) -> list[Sheet]:
    import openpyxl  # Slow to import, and most tables are CSV.

    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if unpacked > MAX_UNPACKED_WORKBOOK_BYTES:
            limit = MAX_UNPACKED_WORKBOOK_BYTES // 10**6
            raise UserError(f"{name}: unpacks to more than the limit of {limit} MB for a workbook.")
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except UserError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise.
        raise UserError(f"{name}: is not a readable xlsx workbook.") from error
    return [partial(_workbook_rows, sheet, name) for sheet in workbook.worksheets]


def _workbook_rows(sheet: Any, name: str) -> Iterator[list[str]]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
    try:
        for values in sheet.iter_rows(values_only=True):
            yield [unescape(value) if isinstance(value, str) else _as_text(value) for value in values]
    except Exception as error:
        raise UserError(f"{name}: the sheet '{sheet.title}' is damaged.") from error


def _as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date | time):
        return value.isoformat().replace("T", " ")
    if isinstance(value, float):
        return NumberCell(int(value) if value.is_integer() else value)
    return str(value)
