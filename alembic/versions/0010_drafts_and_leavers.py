"""Unsent answers to a class quiz, keys that stay released, and students who have left a class."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("answer", sa.Column("is_unsent", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column(
        "assignment", sa.Column("stays_released", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "leaver",
        sa.Column(
            "learner_id", sa.Integer, sa.ForeignKey("learner.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "classroom_id", sa.Integer, sa.ForeignKey("classroom.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("student_number", sa.String, nullable=False),
        sa.Column("mastery", sa.JSON, nullable=False),
        sa.Column("left_at", sa.DateTime, nullable=False),
    )
