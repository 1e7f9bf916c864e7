"""Finding the wanted columns in a file, and its rows under them."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from bot.errors import UserError
from bot.tables.sheets import Sheet, csv_sheets, is_workbook, load, workbook_sheets

MAX_ROWS = 1_048_576  # As many as a spreadsheet holds.
MAX_ROWS_ABOVE_HEADER = 1000
MAX_HEADING_LENGTH = 80


class MissingColumnsError(UserError):
    """No row of the file names all the required columns."""


@dataclass(frozen=True)
class Column:
    """Headings match whatever their case, spacing and punctuation. The name wins, then earlier aliases."""

    name: str
    aliases: tuple[str, ...] = ()
    required: bool = True


@dataclass(frozen=True, slots=True)
class Row:
    file: str
    number: int  # As a spreadsheet would show it.
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        """The cell without surrounding spaces; empty where the file lacks the column."""
        return self.cells.get(column, "").strip()

    def verbatim(self, column: str) -> str:
        return self.cells.get(column, "")

    def error(self, cause: str) -> UserError:
        return UserError(f"{self.file}, row {self.number}: {cause}")


@dataclass(frozen=True)
class Table:
    file: str
    headings: Mapping[str, str]  # Each column that was found, with its heading in the file.
    rows: Sequence[Row]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)


@dataclass(frozen=True)
class _Header:
    sheet: Sheet
    number: int
    cells: list[str]
    places: dict[str, int]


def read_table(
    source: Path | bytes,
    columns: Sequence[Column],
    *,
    name: str | None = None,
    quoted: bool = True,
    until: Callable[[list[str]], bool] | None = None,
) -> Table:
    """Read the rows under the first header that has every required column, leaving out blank ones.

    `name` is what errors call the file. With `quoted=False` a quotation mark is an ordinary character.
    `until` recognises a row that ends the table, in files that hold something else below it.
    """
    name = name or (str(source) if isinstance(source, Path) else "The file")
    content = load(source, name)
    workbook = is_workbook(content)
    sheets = workbook_sheets(content, name) if workbook else csv_sheets(content, name, quoted)
    header = _find_header(sheets, columns, name)

    rows = []
    for number, cells in enumerate(islice(header.sheet(), header.number, None), header.number + 1):
        if number > MAX_ROWS:
            raise UserError(f"{name}: has more than the limit of {MAX_ROWS:,} rows. Split it.")
        if not "".join(cells).strip() or cells == header.cells:
            continue
        if until and until(cells):
            break
        row = Row(
            name, number, {column: cells[at] for column, at in header.places.items() if at < len(cells)}
        )
        if not workbook and "".join(cells[len(header.cells) :]).strip():
            raise row.error(
                "has more cells than the header. Put quotes round a cell that holds the separator."
            )
        rows.append(row)
    return Table(name, {column: header.cells[at].strip() for column, at in header.places.items()}, rows)


def heading_key(heading: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", heading).casefold()))


def _find_header(sheets: list[Sheet], columns: Sequence[Column], name: str) -> _Header:
    keys = {column.name: [heading_key(text) for text in (column.name, *column.aliases)] for column in columns}
    required = [column.name for column in columns if column.required]

    def missing(header: _Header) -> list[str]:
        return [column for column in required if column not in header.places]

    candidates = []
    for sheet in sheets:
        for header in _possible_headers(sheet, keys):
            candidates.append(header)
            if not missing(header):
                break
    # A header typed as "a, b, c" shows that the space after each separator is no part of the cells.
    best = min(
        candidates,
        key=lambda header: (len(missing(header)), -len(header.places), _is_spaced(header.cells)),
        default=None,
    )
    if best is None:
        raise MissingColumnsError(f"{name}: has no header row with the columns {', '.join(required)}.")
    if missing(best):
        absent = " or ".join(f"'{column}'" for column in missing(best))
        raise MissingColumnsError(f"{name}, row {best.number}: the header has no {absent} column.")
    _refuse_doubled_headings(best, name)
    return best


def _possible_headers(sheet: Sheet, keys: Mapping[str, list[str]]) -> Iterator[_Header]:
    with suppress(UserError):  # Under the wrong separator, quoted cells are not valid CSV.
        for number, cells in enumerate(islice(sheet(), MAX_ROWS_ABOVE_HEADER + 1), 1):
            found = {
                heading_key(cell): at for at, cell in enumerate(cells) if len(cell) <= MAX_HEADING_LENGTH
            }
            places = {name: found[key] for name in keys for key in reversed(keys[name]) if key in found}
            if places:
                yield _Header(sheet, number, cells, places)


def _is_spaced(cells: list[str]) -> bool:
    return any(cell.startswith(" ") for cell in cells[1:])


def _refuse_doubled_headings(header: _Header, name: str) -> None:
    keys = [heading_key(cell) for cell in header.cells]
    for at in header.places.values():
        if keys.count(keys[at]) > 1:
            raise UserError(f"{name}, row {header.number}: two columns are headed '{header.cells[at]}'.")
