"""Exporting and erasing one patient. Both follow the foreign keys, so a new table needs no change here."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Table, delete, or_, select, update
from sqlalchemy.engine import Connection
from sqlalchemy.sql import ColumnElement

from bot.store.columns import Digest, metadata
from bot.store.patients import lock_patient
from bot.store.tables import alerts, audit_log, messages, patients

# These open the patient's Google account, and say nothing about them.
_NOT_EXPORTED = ("tokens", "verifier")


def export_patient(conn: Connection, patient_id: int) -> dict[str, list[dict[str, Any]]]:
    """Each table's rows, decrypted."""
    export = {}
    for table, is_theirs in (*_their_rows(patient_id), (audit_log, audit_log.c.patient_id == patient_id)):
        columns = (c for c in table.c if not isinstance(c.type, Digest) and c.name not in _NOT_EXPORTED)
        rows = conn.execute(select(*columns).where(is_theirs).order_by(*table.primary_key))
        export[str(table.name)] = [
            {str(name): value for name, value in row.items()} for row in rows.mappings()
        ]
    return export


def erase_patient(conn: Connection, patient_id: int) -> None:
    """The audit log keeps who did what and when, without the details."""
    lock_patient(conn, patient_id)
    their_alerts = select(alerts.c.id).where(alerts.c.patient_id == patient_id)
    conn.execute(delete(messages).where(messages.c.due_at.isnot(None), messages.c.alert_id.in_(their_alerts)))
    for table, is_theirs in reversed(list(_their_rows(patient_id))):
        conn.execute(delete(table).where(is_theirs))
    conn.execute(update(audit_log).where(audit_log.c.patient_id == patient_id).values(detail=None))


def _their_rows(patient_id: int) -> Iterator[tuple[Table, ColumnElement]]:
    """Every table that leads to `patients`, parents first, with the condition for this patient's rows."""
    theirs = {patients: patients.c.id == patient_id}
    for table in metadata.sorted_tables:
        links = [
            key.parent.in_(select(key.column).where(theirs[key.column.table]))
            for key in table.foreign_keys
            if key.column.table in theirs
        ]
        if links and table is not patients:
            theirs[table] = or_(*links)
    yield from theirs.items()
