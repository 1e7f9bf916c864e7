"""Time and memory of `activity import` on large exports, which this writes and then deletes.

    python benchmarks/imports.py [--megabytes 1000] [CASE...]

Each case runs at a tenth of its size and then in full. Exits with 1 if a target is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path

MAX_SECONDS_PER_GB = 60
MAX_MEGABYTES = 300
MAX_RATIO = 12
PHONE = "+13125550142"
LAST_DAY = date(2026, 12, 31)
DEVICE = "&lt;&lt;HKDevice: 0x283a1c0f0&gt;, name:Apple Watch, manufacturer:Apple Inc., model:Watch&gt;"


def apple_day(types: list[str]) -> str:
    """A day of records, a minute apart from each of two sources, with DAY in place of the date."""
    records = []
    for minute in range(7 * 60, 17 * 60):
        at = f"DAY {minute // 60:02}:{minute % 60:02}"
        records += [
            f' <Record type="HKQuantityTypeIdentifier{types[minute % len(types)]}" sourceName="{source}" '
            f'sourceVersion="11.2" device="{DEVICE}" unit="km" creationDate="{at}:59 -0600" '
            f'startDate="{at}:00 -0600" endDate="{at}:50 -0600" value="{minute % 31}"/>\n'
            for source in ("Watch", "Phone")
        ]
    return "".join(records)


def apple_text(types: list[str], size: int) -> Iterator[str]:
    day = apple_day(types)
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_US">\n'
    for back in range(size // len(day.replace("DAY", str(LAST_DAY))) + 1):
        yield day.replace("DAY", str(LAST_DAY - timedelta(back)))
    yield "</HealthData>\n"


def write_apple(types: list[str], path: Path, size: int) -> None:
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("apple_health_export/export.xml", "w", force_zip64=True) as file,
    ):
        for text in apple_text(types, size):
            file.write(text.encode())


def write_takeout(path: Path, size: int) -> None:
    """Three years of minutes at full size."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for month in range(1, size // 25_000_000 + 1):
            start = datetime(2026, 12, 31) - timedelta(30 * month)
            minutes = [
                {
                    "dateTime": f"{start + timedelta(minutes=n):%m/%d/%y %X}",
                    "value": str(n % 90 * (n % 6 == 0)),
                }
                for n in range(30 * 1440)
            ]
            archive.writestr(f"Takeout/Fitbit/steps-{start:%Y-%m-%d}.json", json.dumps(minutes, indent=2))


def write_table(path: Path, size: int) -> None:
    """200,000 rows at full size, 1,000 days to a person."""
    with path.open("w") as file:
        file.write("Id;Date;Steps\n")
        for row in range(size // 5000):
            file.write(f"{row // 1000};{LAST_DAY - timedelta(row % 1000):%d/%m/%Y};{row % 20_000:,}\n")


USUAL_MIX = ["StepCount", "DistanceWalkingRunning", *["HeartRate", "ActiveEnergyBurned"] * 3]
CASES: dict[str, Callable[[Path, int], None]] = {
    "apple": partial(write_apple, USUAL_MIX),
    "apple-all-steps": partial(write_apple, ["StepCount"]),
    "takeout": write_takeout,
    "table": write_table,
}


def run(folder: Path, *arguments: str) -> tuple[float, float]:
    """Seconds and peak megabytes of one command."""
    environment = os.environ | {"STRIDECOACH_HOME": str(folder), "STRIDECOACH_DATABASE_URL": ""}
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "bot", *arguments], env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"stridecoach {' '.join(arguments)} failed")
    return time.perf_counter() - started, usage.ru_maxrss / (10**6 if sys.platform == "darwin" else 1000)


def measure(case: str, size: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        CASES[case](folder / "export", size)
        (folder / "patients.csv").write_text(f"name,phone,timezone\nPat,{PHONE},America/Chicago\n")
        run(folder, "patients", "import", str(folder / "patients.csv"))
        person = ["--person", "0"] if case == "table" else []
        return run(folder, "activity", "import", "--patient", PHONE, *person, str(folder / "export"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=1000)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    options = parser.parse_args()
    missed = []
    for case in options.cases or CASES:
        tenth, _ = measure(case, options.megabytes * 10**5)
        seconds, megabytes = measure(case, options.megabytes * 10**6)
        print(f"{case}: {seconds:.1f} s, {megabytes:.0f} MB; {seconds / tenth:.1f} times a tenth of the rows")
        allowed = MAX_SECONDS_PER_GB * options.megabytes / 1000
        is_too_costly = case.startswith("apple") and (seconds > allowed or megabytes > MAX_MEGABYTES)
        if is_too_costly or seconds / tenth > MAX_RATIO:
            missed.append(case)
    if missed:
        sys.exit(f"Missed a target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
