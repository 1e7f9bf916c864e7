"""Tracker accounts and links, and the source of each day."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "tracker_accounts",
        sa.Column("patient_id", sa.Integer(), nullable=False),
        sa.Column("google_user", sa.LargeBinary(), nullable=False),
        sa.Column("tokens", sa.LargeBinary(), nullable=False),
        sa.Column("sync_at", sa.DateTime(), nullable=False),
        sa.Column("claimed_until", sa.DateTime(), nullable=True),
        sa.Column("read_from", sa.DateTime(), nullable=True),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("fk_tracker_accounts_patient_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("patient_id", name=op.f("pk_tracker_accounts")),
        sa.UniqueConstraint("google_user", name=op.f("uq_tracker_accounts_google_user")),
    )
    op.create_index(op.f("ix_tracker_accounts_sync_at"), "tracker_accounts", ["sync_at"], unique=False)
    op.create_table(
        "tracker_links",
        sa.Column("patient_id", sa.Integer(), nullable=False),
        sa.Column("response", sa.String(), nullable=False),
        sa.Column("send_at", sa.DateTime(), nullable=True),
        sa.Column("secret", sa.LargeBinary(), nullable=True),
        sa.Column("expires_at", sa.DateTime(), nullable=True),
        sa.Column("state", sa.LargeBinary(), nullable=True),
        sa.Column("verifier", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(
            ["patient_id"], ["patients.id"], name=op.f("fk_tracker_links_patient_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("patient_id", name=op.f("pk_tracker_links")),
        sa.UniqueConstraint("secret", name=op.f("uq_tracker_links_secret")),
    )
    op.create_index(op.f("ix_tracker_links_send_at"), "tracker_links", ["send_at"], unique=False)
    op.add_column("activity_days", sa.Column("source", sa.String(), server_default="Tracker", nullable=False))
