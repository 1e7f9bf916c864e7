"""Columns of dates and date-times. Whether 4/5 is in April or May is settled by the whole column."""

from datetime import date, datetime
from enum import Enum

from bot.tables.date_spellings import Readings, readings
from bot.tables.table import Row, Table

DATE_ORDER_OPTION = "--date-order"


class DateOrder(str, Enum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def read_datetimes(
    table: Table, column: str, order: DateOrder | None = None, *, option: str = DATE_ORDER_OPTION
) -> list[datetime | None]:
    """One value a row: None for an empty cell, and with a zone only where the cell states one.

    `option` is what an error tells the user to set when the column does not settle the order.
    """
    cells = _column_readings(table, column)
    order = order or _settle(cells, option)
    moments = []
    for row, text, (day_first, month_first) in cells:
        moment = day_first if order is DateOrder.DAY_FIRST else month_first
        if text and moment is None:
            raise row.error(f"'{text}' is not a {order.value} date.")
        moments.append(moment)
    return moments


def read_dates(
    table: Table, column: str, order: DateOrder | None = None, *, option: str = DATE_ORDER_OPTION
) -> list[date | None]:
    return [
        moment.date() if moment else None for moment in read_datetimes(table, column, order, option=option)
    ]


def settle_date_order(table: Table, *columns: str, option: str = DATE_ORDER_OPTION) -> DateOrder:
    """The order that several columns share, so that a telling date in one settles the others."""
    return _settle([cell for column in columns for cell in _column_readings(table, column)], option)


def _column_readings(table: Table, column: str) -> list[tuple[Row, str, Readings]]:
    cells = []
    for row in table:
        text = row[column]
        both = readings(text) if text else (None, None)
        if text and not any(both):
            heading = table.headings[column]
            raise row.error(f"'{text[:40]}' under '{heading}' is not a date. Write it as 2027-01-31.")
        cells.append((row, text, both))
    return cells


def _settle(cells: list[tuple[Row, str, Readings]], option: str) -> DateOrder:
    only_day_first = next(((row, text) for row, text, both in cells if text and not both[1]), None)
    only_month_first = next(((row, text) for row, text, both in cells if text and not both[0]), None)
    if only_day_first and only_month_first:
        (row, text), (other_row, other_text) = only_day_first, only_month_first
        raise row.error(
            f"'{text}' has the day first, but '{other_text}' in row {other_row.number} has the month first."
        )
    if only_day_first:
        return DateOrder.DAY_FIRST
    if not only_month_first:
        for row, text, (day_first, month_first) in cells:
            if day_first != month_first:
                raise row.error(
                    f"'{text}' could have the day or the month first, and no other date settles it. "
                    f"Set {option} to day-first or month-first."
                )
    return DateOrder.MONTH_FIRST
