"""The replies to forms, which make a second click do what the first did."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "receipt",
        sa.Column("form_hash", sa.String, nullable=False),
        sa.Column("request_hash", sa.String, nullable=False),
        sa.Column("reply", sa.LargeBinary),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("form_hash", name="pk_receipt"),
    )
    op.create_index("ix_receipt_expires_at", "receipt", ["expires_at"])
