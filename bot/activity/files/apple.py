"""Apple Health's export.xml, which can run to several gigabytes.

Only the records that we want reach the XML parser. That is several times faster, survives the broken DTD and
workouts that some iOS versions write, and leaves the parser no entities to expand.
"""

import math
import re
from collections.abc import Iterator
from datetime import datetime, tzinfo
from xml.parsers import expat

from bot.activity.files.export import Export, Kind
from bot.activity.files.members import CHUNK_BYTES, Advance, Member
from bot.activity.files.overlap import HourlyTally
from bot.activity.units import MILES_PER
from bot.coaching.goal import Unit
from bot.errors import UserError

_TYPES = {
    "HKQuantityTypeIdentifierStepCount": Unit.STEPS,
    "HKQuantityTypeIdentifierDistanceWalkingRunning": Unit.MILES,
    "HKQuantityTypeIdentifierFlightsClimbed": Unit.FLIGHTS,
    "HKQuantityTypeIdentifierAppleExerciseTime": Unit.MINUTES,
}
_WANTED_TYPE = re.compile("|".join(_TYPES).encode())
_CONTROL_CHARACTERS = bytes(set(range(32)) - set(b"\t\n\r"))
_LARGEST_VALUE = 1e6


def is_apple_export(head: bytes) -> bool:
    return head.startswith(b"<") and b"HealthData" in head


def read_apple(member: Member, zone: tzinfo | None, advance: Advance) -> Export:
    """With no zone, each record falls on the day that its own offset gives."""
    tally = HourlyTally()
    records: list[dict[str, str]] = []
    parser = expat.ParserCreate()
    parser.Parse(b"<Records>")
    parser.StartElementHandler = lambda _name, attributes: records.append(attributes)

    for first_line, block in _blocks(member, advance):
        for wanted in _WANTED_TYPE.finditer(block):
            start = block.rfind(b"<", 0, wanted.start())
            if not block.startswith(b"<Record", start):
                continue
            try:
                parser.Parse(_empty_element(block, start))
                _count(records.pop(), tally, zone)
            except (expat.ExpatError, KeyError, ValueError, OverflowError) as error:
                line = first_line + block.count(b"\n", 0, start)
                raise UserError(f"{member.path}, line {line}: {_cause(error)}.") from error
    return Export(Kind.APPLE_HEALTH, {None: tally.days()}, zone)


def _blocks(member: Member, advance: Advance) -> Iterator[tuple[int, bytes]]:
    """The file in pieces that end between tags, each with the number of its first line."""
    line, rest, is_closed = 1, b"", False
    for chunk in member.chunks(advance):
        text = rest + chunk.translate(None, _CONTROL_CHARACTERS)
        if b"<!ENTITY" in text:
            raise UserError(f"{member.path}: declares XML entities, which Apple Health's exports never do.")
        is_closed = is_closed or b"</HealthData" in text
        cut = max(text.rfind(b"<"), 0)
        block, rest = text[:cut], text[cut:]
        if len(rest) > 2 * CHUNK_BYTES:
            raise UserError(f"{member.path}, line {line}: an element is longer than the limit of 2 MB.")
        yield line, block
        line += block.count(b"\n")
    if not is_closed:
        raise UserError(f"{member.path}, line {line}: the export is cut short. Export or copy it again.")


def _empty_element(block: bytes, start: int) -> bytes:
    end = block.find(b"<", start + 1)
    tag = (block[start:end] if end > 0 else block[start:]).rstrip()
    return tag if tag.endswith(b"/>") else tag + b"</Record>"


def _count(record: dict[str, str], tally: HourlyTally, zone: tzinfo | None) -> None:
    unit = _TYPES.get(record["type"])
    if unit is None:
        return
    value = _value(record["value"])
    if unit is Unit.MILES:
        if record["unit"] not in MILES_PER:
            raise ValueError(f"'{record['unit'][:20]}' is not a known unit of distance")
        value *= MILES_PER[record["unit"]]
    start, end = _instant(record["startDate"]), _instant(record["endDate"])
    tally.add(
        unit, record.get("sourceName", ""), start.astimezone(zone) if zone else start, end - start, value
    )


def _value(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value <= _LARGEST_VALUE:
        raise ValueError(f"'{text[:40]}' is not a possible value")
    return value


def _instant(text: str) -> datetime:
    try:
        return datetime.fromisoformat(f"{text[:19]}{text[20:23]}:{text[23:]}")
    except ValueError:
        raise ValueError(f"'{text[:40]}' is not a time like 2027-01-31 08:00:00 -0600") from None


def _cause(error: Exception) -> str:
    if isinstance(error, expat.ExpatError):
        return "the record is not well-formed XML"
    return f"the record has no {error}" if isinstance(error, KeyError) else str(error)
