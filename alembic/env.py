"""Run by app/db/migrations.py, which supplies the connection and holds the transaction."""

from alembic import context

from app.backups.tables import metadata

context.configure(
    connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True
)
context.run_migrations()
