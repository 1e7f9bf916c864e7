"""Tables as people really save them: CSV with any usual separator, or xlsx."""

from bot.tables.dates import DateOrder, read_dates, read_datetimes, settle_date_order
from bot.tables.numbers import read_integers, read_numbers
from bot.tables.sheets import MAX_TABLE_BYTES
from bot.tables.table import Column, MissingColumnsError, Row, Table, heading_key, read_table
from bot.tables.writing import csv_lines

__all__ = [
    "MAX_TABLE_BYTES",
    "Column",
    "DateOrder",
    "MissingColumnsError",
    "Row",
    "Table",
    "csv_lines",
    "heading_key",
    "read_dates",
    "read_datetimes",
    "read_integers",
    "read_numbers",
    "read_table",
    "settle_date_order",
]
