"""Any table of dates and steps: Fitbit's CSV, Fitabase, Google Fit, or a clinic's own."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timezone, tzinfo

from bot.activity.files.export import MAX_DAILY_STEPS, Days, Export, Kind, keep_fuller
from bot.activity.files.readings import Readings
from bot.activity.files.step_columns import (
    ACTIVE_COLUMNS,
    COLUMNS,
    DISTANCE_COLUMNS,
    is_next_section,
    kind_of,
    without_summaries,
)
from bot.activity.units import MILES_PER
from bot.coaching.goal import Unit
from bot.tables import (
    DateOrder,
    Row,
    Table,
    heading_key,
    read_datetimes,
    read_integers,
    read_numbers,
    read_table,
)

MINUTES_A_DAY = 1440
_NUMERIC_ID = re.compile(r"(\d{1,3}(?:[,.\s]\d{3}){2,}|\d+)(?:[.,]00?)?")
_SHORTENED_ID = re.compile(r"\d[.,]\d{1,5}[eE]\+\d+")


@dataclass(frozen=True, slots=True)
class _Entry:
    row: Row
    moment: datetime
    amounts: dict[Unit, float]
    sedentary_minutes: float | None


def read_step_table(content: bytes, name: str, zone: tzinfo | None, order: DateOrder | None) -> Export:
    table = without_summaries(read_table(content, COLUMNS, name=name, until=is_next_section))
    kind = kind_of(table)
    entries = _entries(table, order)

    by_person: dict[str | None, list[_Entry]] = defaultdict(list)
    has_people = _names_people(table)
    for entry in entries:
        by_person[_person(entry.row) if has_people else None].append(entry)

    if kind is Kind.FITBIT_TAKEOUT:
        zone = zone or timezone.utc
    elif not any(_has_several_times_a_day(own) for own in by_person.values()):
        return Export(kind, {person: _daily(own, kind, zone) for person, own in by_person.items()})
    return Export(kind, {person: _summed(own, kind, zone) for person, own in by_person.items()}, zone)


def _person(row: Row) -> str:
    """The person's name or id, without what a spreadsheet adds to an id that it takes for a number."""
    person = row["person"]
    if not person:
        raise row.error("names no person, though other rows do.")
    if _SHORTENED_ID.fullmatch(person):
        raise row.error(f"a spreadsheet has shortened the id to {person}. Use the original file.")
    number = _NUMERIC_ID.fullmatch(person)
    return re.sub(r"\D", "", number[1]) if number else person


def _names_people(table: Table) -> bool:
    people = [row["person"] for row in table]
    counts_rows = people == [str(number) for number in range(1, len(people) + 1)] and (
        heading_key(table.headings.get("person", "")) == "id"
        and len({row["date"] for row in table}) == len(people) > 1
    )
    return any(people) and not counts_rows


def _entries(table: Table, order: DateOrder | None) -> list[_Entry]:
    amounts: list[dict[Unit, float]] = [{} for _ in table]

    def add(unit: Unit, column: str, scale: float = 1) -> None:
        for row, own, value in zip(table, amounts, _numbers(table, column), strict=False):
            if value is not None and value < 0:
                raise row.error(f"'{row[column]}' under '{table.headings[column]}' is below zero.")
            if value is not None:
                own[unit] = own.get(unit, 0) + value * scale

    add(Unit.STEPS, "steps")
    add(Unit.FLIGHTS, "floors")
    for column in (
        ["active minutes"] if "active minutes" in table.headings else [c.name for c in ACTIVE_COLUMNS]
    ):
        add(Unit.MINUTES, column)
    for unit, distance in DISTANCE_COLUMNS.items():
        if distance.name in table.headings:
            add(Unit.MILES, distance.name, MILES_PER[unit])
            break

    entries = []
    moments, sedentary = read_datetimes(table, "date", order), _numbers(table, "sedentary minutes")
    for row, moment, own, minutes in zip(table, moments, amounts, sedentary, strict=True):
        if own.get(Unit.STEPS, 0) > MAX_DAILY_STEPS:
            raise row.error(f"{row['steps']} steps is over the limit of {MAX_DAILY_STEPS:,} for one day.")
        if Unit.STEPS not in own and not any(own.values()):  # Zeros beside a blank count are only padding.
            continue
        if not moment:
            raise row.error("has no date.")
        entries.append(_Entry(row, moment, own, minutes))
    return entries


def _numbers(table: Table, column: str) -> Sequence[float | None]:
    if column not in table.headings:
        return [None] * len(table.rows)
    if column == "steps":
        return read_integers(table, column)
    # Where the column leaves it open, 4.610 is a few miles or kilometres, but thousands of anything else.
    has_points = any("." in row[column] for row in table)
    is_small = column in (DISTANCE_COLUMNS["km"].name, DISTANCE_COLUMNS["mi"].name)
    return read_numbers(table, column, decimal_mark="." if has_points == is_small else ",")


def _has_several_times_a_day(entries: list[_Entry]) -> bool:
    times = {(entry.row["source"], entry.moment.date(), entry.moment.time()) for entry in entries}
    return len(times) > len({(source, day) for source, day, _ in times})


def _summed(entries: list[_Entry], kind: Kind, zone: tzinfo | None) -> Days:
    readings = Readings(zone)
    for entry in entries:
        is_utc = kind is Kind.FITBIT_TAKEOUT and not entry.moment.tzinfo
        moment = entry.moment.replace(tzinfo=timezone.utc) if is_utc else entry.moment
        for unit, value in entry.amounts.items():
            readings.add(unit, entry.row["source"], moment, value)
    return readings.days()


def _daily(entries: list[_Entry], kind: Kind, zone: tzinfo | None) -> Days:
    days: Days = {}
    first_seen: dict[tuple[str, date], _Entry] = {}
    for entry in entries:
        day = _day(entry.moment, zone)
        first = first_seen.setdefault((entry.row["source"], day), entry)
        # Trackers' exports overlap when joined. In other tables, the rows may be two walks or two people.
        if kind is Kind.TABLE and first.amounts.get(Unit.STEPS) != entry.amounts.get(Unit.STEPS):
            raise entry.row.error(
                f"{day} has another count in row {first.row.number}. "
                "Keep one, or add a 'person' or 'source' column that tells them apart."
            )
        keep_fuller(days, day, {} if _was_not_worn(entry, kind) else entry.amounts)
    return days


def _day(moment: datetime, zone: tzinfo | None) -> date:
    """A day's total that is stamped with midnight belongs to the date as written, in any zone."""
    return (moment.astimezone(zone) if zone and moment.tzinfo and moment.time() != time() else moment).date()


def _was_not_worn(entry: _Entry, kind: Kind) -> bool:
    """Fitbit writes an unworn day as 0 steps. Only its sedentary minutes can show that a zero is real."""
    if entry.amounts.get(Unit.STEPS) != 0:
        return False
    if entry.sedentary_minutes is None:
        return kind in (Kind.FITABASE, Kind.FITBIT_CSV)
    return entry.sedentary_minutes in (0, MINUTES_A_DAY)
