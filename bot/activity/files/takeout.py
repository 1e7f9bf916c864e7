"""Fitbit's Takeout: a file a month for each measure, as JSON and again as CSV, with times in UTC."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from bot.activity.files.export import Export, Kind
from bot.activity.files.members import Advance, Member
from bot.activity.files.readings import Readings
from bot.activity.files.step_columns import without_summaries
from bot.activity.units import MILES_PER
from bot.coaching.goal import Unit
from bot.errors import UserError
from bot.tables import Column, DateOrder, Row, Table, read_datetimes, read_integers, read_numbers, read_table

# Every measure's JSON has the same shape, so only a file's name tells steps from calories.
_MONTHLY_FILE = re.compile(r"([a-z_]+)[-_]\d{4}-\d\d-\d\d.*\.(json|csv)")
_OTHER_MEASURE = re.compile("calor|distance|altitude|minutes|heart|sleep|weight")
_ACTIVE_MINUTES = ("moderately_active_minutes", "very_active_minutes")


def takeout_measure(member: Member) -> str | None:
    """What the file counts, if it is a part of a Takeout that we read."""
    named = _MONTHLY_FILE.fullmatch(member.name)
    if named and named[1] in ("steps", "distance", *_ACTIVE_MINUTES):
        # A clinic's own table may well be called steps_2027-01-04.csv.
        return named[1] if named[2] == "json" or b"timestamp" in member.head().lower() else None
    if member.is_chosen and _is_json(member) and not _OTHER_MEASURE.search(member.name):
        return "steps"
    return None


def profile_zone(members: Sequence[Member]) -> tzinfo | None:
    for member in members:
        if member.name == "profile.csv" and b"timezone" in member.head():
            for row in read_table(member.read(lambda _: None), [Column("timezone")], name=member.path):
                if row["timezone"] in available_timezones():
                    return ZoneInfo(row["timezone"])
    return None


def read_takeout(
    measures: dict[Member, str], zone: tzinfo, order: DateOrder | None, advance: Advance
) -> Export:
    readings = Readings(zone)
    minutes: dict[date, dict[str, float]] = defaultdict(dict)
    for member, measure in measures.items():
        miles_per_unit = MILES_PER["cm" if _is_json(member) else "m"]
        for source, moment, value in _entries(member, measure, order, advance):
            if measure == "steps":
                readings.add(Unit.STEPS, source, moment, value)
            elif measure == "distance":
                readings.add(Unit.MILES, source, moment, value * miles_per_unit)
            else:  # One entry a day, already in local time.
                minutes[moment.date()][measure] = value

    days = readings.days()
    for day, levels in minutes.items():
        if days.get(day):  # The minutes are padded with zeros past the day of the export.
            days[day][Unit.MINUTES] = sum(levels.values())
    return Export(Kind.FITBIT_TAKEOUT, {None: days}, zone)


def _is_json(member: Member) -> bool:
    return member.name.endswith(".json") or re.match(rb"\{|\[\s*[{\]]", member.head()) is not None


def _entries(
    member: Member, measure: str, order: DateOrder | None, advance: Advance
) -> Iterator[tuple[str, datetime, float]]:
    if _is_json(member):
        table, order = _json_table(member, advance), order or DateOrder.MONTH_FIRST
    else:
        columns = [
            Column("date", ("timestamp",)),
            Column("value", (measure,)),
            Column("data source", required=False),
        ]
        table = without_summaries(read_table(member.read(advance), columns, name=member.path))
    values = (
        read_integers(table, "value")
        if measure == "steps"
        else read_numbers(table, "value", decimal_mark=".")
    )
    for row, moment, value in zip(table, read_datetimes(table, "date", order), values, strict=True):
        if value is None:
            continue
        if moment is None or value < 0:
            raise row.error("has no time." if moment is None else f"{value:g} is below zero.")
        yield row["data source"], moment.replace(tzinfo=moment.tzinfo or timezone.utc), value


def _json_table(member: Member, advance: Advance) -> Table:
    try:
        entries = json.loads(member.read(advance))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{member.path}: is not valid JSON ({error}).") from error
    rows = []
    for number, entry in enumerate(entries if isinstance(entries, list) else [entries], 1):
        if not isinstance(entry, dict) or not {"dateTime", "value"} <= entry.keys():
            raise UserError(
                f"{member.path}, row {number}: lacks the 'dateTime' and 'value' that Fitbit writes."
            )
        cells = {"date": str(entry["dateTime"]), "value": str(entry["value"]), "data source": "JSON"}
        rows.append(Row(member.path, number, cells))
    return Table(member.path, {"date": "dateTime", "value": "value"}, rows)
