"""The ways that one date or date-time is written."""

import re
from datetime import date, datetime, time, timedelta, timezone
from functools import lru_cache

from dateutil.parser import parserinfo

# What a text means with the day first, and with the month first.
Readings = tuple[datetime | None, datetime | None]

_NAMES = parserinfo()  # English months and weekdays, whatever the server's locale.
_FIELD = re.compile(r"(\d+)(?:st|nd|rd|th)?|([a-z]+)|[^\s,./-]")
_CLOCK = re.compile(
    r"""(?:t|,?\s+(?:at\s+)?)
        (?P<hour>\d\d?) (?=:|\s*[ap]\.?m) (?::(?P<minute>\d\d))? (?::(?P<second>\d\d) (?:[.,](?P<part>\d+))?)?
        \s* (?:(?P<half>[ap])\.?m\.?)?
        \s* (?P<utc>z|utc|gmt)? (?:(?P<sign>[+-]) (?P<zone_hours>\d\d?) :? (?P<zone_minutes>\d\d)?)? $""",
    re.VERBOSE,
)
_COUNT = re.compile(r"\d{5}(?:[.,]\d+)?|\d{10}|\d{13}")
_SPREADSHEET_DAY_ZERO = datetime(1899, 12, 30)
_SPREADSHEET_DAYS = range(32_874, 73_051)  # 1990 to 2099
_YEARS = range(1900, 2200)


def readings(text: str) -> Readings:
    text = text.lower()
    if _COUNT.fullmatch(text):
        moment = _from_count(float(text.replace(",", ".")))
        return moment, moment
    clock = _CLOCK.search(text)
    try:
        at = _time(clock) if clock else time()
    except ValueError:
        return None, None
    day_first, month_first = _days(text[: clock.start()] if clock else text)
    return (
        datetime.combine(day_first, at) if day_first else None,
        datetime.combine(month_first, at) if month_first else None,
    )


def _from_count(count: float) -> datetime | None:
    """A spreadsheet's day number, or Unix time in seconds or milliseconds."""
    if count >= 10**9:
        return datetime.fromtimestamp(count / 1000 if count >= 10**12 else count, timezone.utc)
    if int(count) in _SPREADSHEET_DAYS:
        return _SPREADSHEET_DAY_ZERO + timedelta(seconds=round(count * 86_400))
    return None


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    zone = timezone.utc if clock["utc"] else None
    if clock["sign"]:
        offset = timedelta(hours=int(clock["zone_hours"]), minutes=int(clock["zone_minutes"] or 0))
        zone = timezone(-offset if clock["sign"] == "-" else offset)
    microsecond = int((clock["part"] or "")[:6].ljust(6, "0"))
    return time(hour, int(clock["minute"] or 0), int(clock["second"] or 0), microsecond, zone)


@lru_cache(maxsize=8192)
def _days(text: str) -> tuple[date | None, date | None]:
    numbers, months = [], []
    for digits, word in _FIELD.findall(text):
        if digits:
            numbers.append(digits)
        elif month := _NAMES.month(word):
            months.append(str(month))
        elif _NAMES.weekday(word) is None:
            return None, None
    match numbers, months:
        case [first, second, year], [] if len(first) <= 2:
            return _date(year, second, first), _date(year, first, second)
        case [year, month_number, day], []:
            only = _date(year, month_number, day)
        case [packed], [] if len(packed) == 8:
            only = _date(packed[:4], packed[4:6], packed[6:])
        case [first, second], [month_number]:
            day, year = (second, first) if len(first) == 4 else (first, second)
            only = _date(year, month_number, day)
        case _:
            only = None
    return only, only


def _date(year: str, month: str, day: str) -> date | None:
    try:
        full_year = datetime.strptime(year, "%y").year if len(year) == 2 else int(year)
        return date(full_year, int(month), int(day)) if full_year in _YEARS else None
    except (ValueError, OverflowError):
        return None
