"""Reads a coach-patient transcript from a table."""

import re
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from bot.coaching.vocabulary import Speaker
from bot.errors import UserError
from bot.language.reading import Message
from bot.tables import Column, DateOrder, Row, Table, read_datetimes, read_table
from bot.tables.table import heading_key

MAX_TEXT_LENGTH = 10_000  # characters: several times the longest SMS that a carrier delivers
COLUMNS = (
    Column("speaker", ("sender", "who", "role", "from")),
    Column("utterance", ("text", "message", "body")),
    Column("time", ("timestamp", "date time", "sent", "sent at", "date")),
    Column("id", ("message id",), required=False),
    Column("date", required=False),
)
_CLOCK_ALONE = re.compile(r"\d\d?:[\d:.]+\s*(?:[ap]\.?m\.?)?", re.I)
_SPEAKERS = {
    **dict.fromkeys(("coach", "healthcoach", "c"), Speaker.COACH),
    **dict.fromkeys(("patient", "participant", "client", "p"), Speaker.PATIENT),
}


def read_transcript(
    source: Path | bytes, order: DateOrder | None = None, name: str | None = None
) -> list[Message]:
    """The messages, oldest first. Without an `id` column they are numbered from 0 in that order."""
    return [message for _, message in messages_in(read_table(source, COLUMNS, name=name), order)]


def messages_in(table: Table, order: DateOrder | None = None) -> list[tuple[Row, Message]]:
    """Each message beside its row, for a table that was read with at least `COLUMNS`."""
    if not table.rows:
        raise UserError(f"{table.file}: has no messages under its header.")
    times = read_datetimes(replace(table, rows=[_with_date(row) for row in table]), "time", order)
    rows = [(row, _time(row, time)) for row, time in zip(table, times, strict=True)]
    if rows[0][1] > rows[-1][1] and all(first >= second for (_, first), (_, second) in pairwise(rows)):
        rows.reverse()  # so that texts of the same minute come out in the right order too
    rows.sort(key=lambda timed: timed[1])

    messages = []
    first_rows: dict[str, int] = {}
    for place, (row, time) in enumerate(rows):
        key = row["id"] if "id" in table.headings else str(place)
        if not key:
            raise row.error("has no id. Give every message one, or remove the column.")
        if first_rows.setdefault(key, row.number) != row.number:
            raise row.error(f"has the same id as row {first_rows[key]}.")
        messages.append((row, Message(key, _speaker(row), _text(row), time)))
    return messages


def _with_date(row: Row) -> Row:
    """Some exports keep the date and the time of day in two columns."""
    if not _CLOCK_ALONE.fullmatch(row["time"]) or not row["date"]:
        return row
    day = row["date"].removesuffix(" 00:00:00")  # as a workbook gives a date
    return replace(row, cells={**row.cells, "time": f"{day} {row['time']}"})


def _time(row: Row, time: datetime | None) -> datetime:
    if time is None:
        raise row.error("has no time.")
    return time.replace(tzinfo=None)  # "today" means the day on the clock as written


def _speaker(row: Row) -> Speaker:
    speaker = _SPEAKERS.get(heading_key(row["speaker"]))
    if speaker is None:
        raise row.error(f"the speaker is '{row['speaker'][:40]}', but must be coach or patient.")
    return speaker


def _text(row: Row) -> str:
    text = row.verbatim("utterance")
    if len(text) > MAX_TEXT_LENGTH:
        raise row.error(f"the utterance is over the limit of {MAX_TEXT_LENGTH:,} characters.")
    return text
