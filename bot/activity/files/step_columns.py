"""The columns of step tables as each maker heads them. Any other column, such as location, is never read."""

from dataclasses import replace

from bot.activity.files.export import Kind
from bot.tables import Column, Table, heading_key

# A distance is read only where its heading settles the unit. Fitabase's is in kilometres.
DISTANCE_COLUMNS = {
    "m": Column("distance (m)", ("distance (meters)", "distance (metres)"), required=False),
    "km": Column("distance (km)", ("km", "kilometers", "kilometres", "TrackerDistance"), required=False),
    "mi": Column("distance (mi)", ("distance (miles)", "miles"), required=False),
}
# Light activity is left out: minutes in a goal mean moderate or harder, as in activity guidelines.
ACTIVE_COLUMNS = (
    Column(
        "moderate",
        ("Minutes Fairly Active", "FairlyActiveMinutes", "moderately active minutes"),
        required=False,
    ),
    Column("vigorous", ("Minutes Very Active", "VeryActiveMinutes"), required=False),
)
COLUMNS = (
    Column(
        "date",
        (
            *("ActivityDate", "ActivityDay", "ActivityHour", "ActivityMinute"),
            *("calendar date", "start date", "date time", "timestamp", "day", "time"),
        ),
    ),
    Column(
        "steps",
        (
            *("TotalSteps", "StepTotal", "step count", "steps count", "daily steps"),
            *("steps taken", "steps per day", "number of steps", "actual"),
        ),
    ),
    Column(
        "person",
        (
            *("person id", "patient id", "participant id", "subject id", "user id"),
            *("patient", "participant", "subject", "user", "id", "name"),
        ),
        required=False,
    ),
    Column("source", ("data source", "source name", "device"), required=False),
    Column("floors", ("flights", "flights climbed", "floors climbed"), required=False),
    Column("active minutes", ("Heart Minutes", "exercise minutes"), required=False),
    Column("sedentary minutes", ("Minutes Sedentary",), required=False),
    *DISTANCE_COLUMNS.values(),
    *ACTIVE_COLUMNS,
)

_SUMMARIES = {"total", "totals", "grand total", "sum", "average"}
_TELLING_HEADINGS = {
    Kind.FITABASE: ("TotalSteps", "ActivityDate"),
    Kind.FITBIT_CSV: ("Minutes Sedentary",),
    Kind.FITBIT_TAKEOUT: ("timestamp", "data source"),
    Kind.GOOGLE_FIT: ("Step count", "Distance (m)"),
}


def kind_of(table: Table) -> Kind:
    headings = {heading_key(heading) for heading in table.headings.values()}
    if "steptotal" in headings:
        return Kind.FITABASE
    telling = (kind for kind, texts in _TELLING_HEADINGS.items() if headings >= set(map(heading_key, texts)))
    return next(telling, Kind.TABLE)


def without_summaries(table: Table) -> Table:
    """Leave out the totals that people add below their rows."""
    rows = [
        row
        for row in table
        if not {row["date"].lower().rstrip(":"), row["person"].lower().rstrip(":")} & _SUMMARIES
    ]
    return replace(table, rows=rows)


def is_next_section(cells: list[str]) -> bool:
    """Whether the row is the title of another part of Fitbit's CSV export."""
    title = "" if cells[0][:1].isdigit() else heading_key(next(filter(str.strip, cells)))
    return title in ("body", "foods", "sleep") or title.startswith("foodlog")
