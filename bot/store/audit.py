"""The audit log."""

from datetime import datetime

from sqlalchemy import insert
from sqlalchemy.engine import Connection

from bot.store.tables import audit_log

_ADD = insert(audit_log)


def audit(
    conn: Connection,
    at: datetime,
    staff_id: int | None,
    action: str,
    patient_id: int | None = None,
    detail: str | None = None,
) -> None:
    conn.execute(
        _ADD, {"at": at, "staff_id": staff_id, "action": action, "patient_id": patient_id, "detail": detail}
    )
