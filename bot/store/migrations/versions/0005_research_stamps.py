"""What shows that a studied conversation has changed."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("conversations", sa.Column("revision", sa.Integer(), nullable=False, server_default="0"))
    is_lost = sa.text("progress IN ('failed', 'cancelled', 'expired')")
    op.create_index(
        "ix_messages_lost_of_patient",
        "messages",
        ["patient_id", "progress", "id"],
        unique=False,
        sqlite_where=is_lost,
        postgresql_where=is_lost,
    )
