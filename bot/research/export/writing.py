"""Writes an export: every file, or none."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import select
from sqlalchemy.engine import Connection

from bot.errors import UserError
from bot.research.conversations import every_source, load
from bot.research.export.names import name_words
from bot.research.export.redaction import Redacted, Redactor
from bot.research.export.tables import HEADERS, Rows, Subject
from bot.service.context import Service
from bot.store.tables import patients, staff
from bot.tables import csv_lines

_PATIENTS = {"patients": ("conversation", "name", "phone", "chart_number")}


def export(service: Service, folder: Path, *, is_identified: bool = False) -> dict[str, int]:
    """Returns the number of rows in each file. Only its owner can open the folder."""
    try:
        if folder.exists() and any(folder.iterdir()):
            raise UserError(f"{folder} is not empty. Name a new folder.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        partial = Path(tempfile.mkdtemp(prefix=".export-", dir=folder.resolve().parent))
        try:
            with service.reading() as tx:
                counts = _write(tx.conn, partial, is_identified)
            with service.writing() as tx:
                tx.audit(
                    None, "exported", detail="identified" if is_identified else "with identifiers removed"
                )
            partial.replace(folder.resolve())
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise UserError(f"{folder}: cannot be written ({error.strerror}).") from error
    return counts


def _write(conn: Connection, folder: Path, is_identified: bool) -> dict[str, int]:
    headers = HEADERS | (_PATIENTS if is_identified else {})
    counts = dict.fromkeys(headers, 0)
    with ExitStack() as stack:
        files = {
            name: stack.enter_context((folder / f"{name}.csv").open("w", encoding="utf-8-sig", newline=""))
            for name in headers
        }
        for name, header in headers.items():
            files[name].writelines(csv_lines(header, ()))
        for conversation, name, rows in _tables(conn, is_identified):
            lines = list(csv_lines((), ((conversation, *row) for row in rows)))[1:]
            files[name].writelines(lines)
            counts[name] += len(lines)
    return counts


def _tables(conn: Connection, is_identified: bool) -> Iterator[tuple[str, str, Rows]]:
    columns = (patients.c.id, patients.c.name, patients.c.phone, patients.c.chart_number)
    people = {row.id: row for row in conn.execute(select(*columns))}
    known = name_words([*conn.scalars(select(staff.c.name)), *(row.name for row in people.values())])
    for source in every_source(conn):
        person = people.get(source.patient_id)
        conversation = f"patient {source.patient_id}" if source.patient_id else f"transcript {source.id}"
        redactor = (
            Redactor(known, name_words([person.name]), person.chart_number) if person else Redactor(known)
        )
        redact: Callable[[str], Redacted] = Redacted if is_identified else redactor
        for name, rows in Subject(conn, load(conn, source), redact).rows().items():
            yield conversation, name, rows
        if is_identified and person:
            yield conversation, "patients", iter([person[1:]])
