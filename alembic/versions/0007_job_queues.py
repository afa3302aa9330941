"""A job names its queue, its task and those who want it. The job process queues waiting jobs again."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.execute("UPDATE job SET state = 'cancelled' WHERE cancel_requested AND state IN ('queued', 'running')")
    op.execute("UPDATE job SET state = 'queued', stage = NULL, progress = 0 WHERE state = 'running'")
    # These rows hold what students pasted.
    op.execute("DELETE FROM job WHERE kind = 'training' AND state != 'queued'")
    with op.batch_alter_table("job") as table:
        for column in ("runs", "cancel_requested", "heartbeat_at"):
            table.drop_column(column)
        table.add_column(sa.Column("task_id", sa.String, nullable=False, server_default=""))
        table.add_column(sa.Column("queue", sa.String, nullable=False, server_default="builds"))
        table.add_column(sa.Column("requesters", sa.JSON, nullable=False, server_default='[""]'))
        table.add_column(sa.Column("crashes", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE job SET queue = 'uploads' WHERE kind = 'upload'")
    op.execute("UPDATE job SET queue = 'trainings', priority = 0 WHERE kind = 'training'")

    connection = op.get_bind()
    job = sa.table(
        "job",
        sa.column("key"),
        sa.column("kind"),
        sa.column("arguments", sa.JSON),
        sa.column("requesters", sa.JSON),
    )
    trainings = sa.select(job.c.key, job.c.arguments).where(job.c.kind == "training")
    for key, arguments in connection.execute(trainings).all():
        connection.execute(job.update().where(job.c.key == key).values(requesters=[arguments["asker"]]))
