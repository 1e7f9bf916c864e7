"""Telling which kind of export some files are, and reading it."""

from collections.abc import Callable, Sequence
from datetime import timezone, tzinfo
from pathlib import Path

from bot.activity.files.apple import is_apple_export, read_apple
from bot.activity.files.export import MAX_DAILY_STEPS, Days, Export, keep_fuller
from bot.activity.files.members import Advance, Member, open_members
from bot.activity.files.step_table import read_step_table
from bot.activity.files.takeout import profile_zone, read_takeout, takeout_measure
from bot.coaching.goal import Unit
from bot.errors import UserError
from bot.tables import DateOrder, MissingColumnsError

_GOOGLE_FIT_SUMMARIES = ("daily activity metrics.csv", "daily summaries.csv")


def read_export(
    paths: Sequence[Path],
    zone: tzinfo | None = None,
    order: DateOrder | None = None,
    start_progress: Callable[[int], Advance] = lambda _total: lambda _count: None,
) -> Export:
    """Read one export, which may span several files, folders or zips. Timed readings fall on `zone`'s days.

    `start_progress` is given the number of bytes to be read, and returns the function to tell as they are.
    """
    name = ", ".join(map(str, paths))
    with open_members(paths) as members:
        apple = [member for member in members if _is_apple(member)]
        takeout = {member: measure for member in members if (measure := takeout_measure(member))}
        others = [member for member in members if member not in takeout and member not in apple]
        tables = _likely_tables(others, is_tracker_export=bool(apple or takeout))
        advance = start_progress(sum(member.size for member in (*apple, *takeout, *tables)))

        parts = [read_apple(member, zone, advance) for member in apple]
        if takeout:
            parts.append(read_takeout(takeout, zone or profile_zone(members) or timezone.utc, order, advance))
        for member in tables:
            try:
                parts.append(read_step_table(member.read(advance), member.path, zone, order))
            except MissingColumnsError:
                if member.is_chosen:
                    raise
    return _joined(parts, name)


def _is_apple(member: Member) -> bool:
    return (member.is_chosen or member.name.endswith(".xml")) and is_apple_export(member.head())


def _likely_tables(members: list[Member], is_tracker_export: bool) -> list[Member]:
    chosen = [member for member in members if member.is_chosen]
    for member in chosen:
        if member.head().startswith((b"<", b"{", b"[{", b"[\n", b"[\r")):
            raise UserError(
                f"{member.path}: is neither Apple Health's export.xml nor Fitbit's JSON of steps."
            )
    found = [m for m in members if not m.is_chosen and not m.name.endswith((".xml", ".json"))]
    summaries = [member for member in found if member.name in _GOOGLE_FIT_SUMMARIES]
    if summaries or is_tracker_export:
        return chosen + summaries
    # Fitabase gives the same days again by the hour and the minute.
    return chosen + ([member for member in found if "daily" in member.name] or found)


def _joined(parts: list[Export], name: str) -> Export:
    unnamed = [part.kind for part in parts if None in part.people]
    if len(unnamed) > len(set(unnamed)):
        raise UserError(
            f"{name}: holds several exports, which may be different people's. Name one at a time."
        )
    people: dict[str | None, Days] = {}
    for part in parts:
        for person, days in part.people.items():
            joined = people.setdefault(person, {})
            for day, amounts in days.items():
                if amounts.get(Unit.STEPS, 0) > MAX_DAILY_STEPS:
                    raise UserError(f"{name}: {day} adds up to over the limit of {MAX_DAILY_STEPS:,} steps.")
                keep_fuller(joined, day, {unit: _rounded(unit, amount) for unit, amount in amounts.items()})
    if not any(Unit.STEPS in amounts or not amounts for days in people.values() for amounts in days.values()):
        raise UserError(f"{name}: holds no step counts.")
    return Export(
        parts[0].kind, {person: dict(sorted(days.items())) for person, days in people.items()}, parts[0].zone
    )


def _rounded(unit: Unit, amount: float) -> float:
    return round(amount, 2) if unit is Unit.MILES else round(amount)
