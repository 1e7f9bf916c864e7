import json
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from bot.activity.files import read_export
from bot.coaching.goal import Unit
from bot.errors import UserError

CHICAGO = ZoneInfo("America/Chicago")
CSV = """timestamp,steps,data source
2026-03-04T15:00:00Z,60,Charge 6
2026-03-04T15:00:00.5Z,55,Phone Health Connect
2026-03-05T02:00:00Z,40,Charge 6
"""


def minutes(*entries):
    return json.dumps([{"dateTime": at, "value": str(value)} for at, value in entries])


JSON = minutes(("03/04/26 15:00:00", 60), ("03/05/26 02:00:00", 40))


@pytest.mark.parametrize("name", ["renamed", "steps_2026-03-01.{}"])
@pytest.mark.parametrize(("text", "suffix"), [(JSON, "json"), (CSV, "csv")])
def test_minutes_in_utc_fall_on_the_patients_days(steps_in, text, suffix, name):
    assert steps_in(text, name.format(suffix), zone=CHICAGO) == {"2026-03-04": 100}
    assert steps_in(text, name.format(suffix)) == {"2026-03-04": 60, "2026-03-05": 40}


def test_a_whole_takeout_counts_each_minute_once_in_the_profiles_zone(saved):
    first = {
        "Takeout/Fitbit/Your Profile/Profile.csv": "id,timezone\nA1,America/Chicago\n",
        "Takeout/Fitbit/Global Export Data/steps-2026-02-03.json": JSON,
        "Takeout/Fitbit/Global Export Data/calories-2026-02-03.json": minutes(("03/04/26 15:00:00", 999)),
        "Takeout/Fitbit/Global Export Data/distance-2026-02-03.json": minutes(("03/04/26 15:00:00", 160934)),
        "Takeout/Fitbit/Physical Activity_GoogleData/steps_2026-03-01.csv": CSV,
        "__MACOSX/._steps-2026-02-03.json": "\0\5",
    }
    second = {
        "steps-2026-03-05.json": minutes(("03/05/26 02:00:00", 40), ("03/05/26 02:01:00", 5)),
        "very_active_minutes-2026-03-01.json": minutes(("03/04/26 00:00:00", 12), ("03/20/26 00:00:00", 0)),
    }
    export = read_export([saved(first, "1.zip"), saved(second, "2.zip")])
    assert export.people == {None: {date(2026, 3, 4): {Unit.STEPS: 105, Unit.MILES: 1, Unit.MINUTES: 12}}}


def test_an_unzipped_folder_is_read(saved):
    folder = saved(JSON, "steps-2026-03-01.json").parent
    assert read_export([folder], CHICAGO).people == {None: {date(2026, 3, 4): {Unit.STEPS: 100}}}


def test_a_day_of_zeros_is_not_worn(steps_in):
    assert steps_in(minutes(("03/04/26 15:00:00", 0))) == {"2026-03-04": None}


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (JSON, "calories-2026-03-01.json", "is neither"),
        (JSON[:-9], "steps.json", "is not valid JSON"),
        ('[{"value": 1}]', "steps.json", "row 1: lacks"),
        (minutes(("03/04/26 15:00:00", "x")), "steps.json", "row 1: 'x' under 'value' is not a number"),
    ],
)
def test_other_json_is_refused(steps_in, text, name, message):
    with pytest.raises(UserError, match=message):
        steps_in(text, name)
