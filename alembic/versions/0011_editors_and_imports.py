"""What each open editor last saved, and which revisions came from course files."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "editor_save",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("edits", sa.Integer, nullable=False),
        sa.Column("fields", sa.JSON, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False, index=True),
    )
    op.add_column("revision", sa.Column("from_files", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("UPDATE revision SET from_files = true WHERE author_id IS NULL")
