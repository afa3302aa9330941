"""`sullam backup` and `sullam restore`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.filesize import decimal

from app.backups.ownership import check_replaceable
from app.backups.restoring import restore_backup
from app.backups.saving import save_backup
from app.cli.data import try_to_fetch
from app.cli.setup import existing_database
from app.core.errors import Problem
from app.core.settings import Settings
from app.data.catalogue import all_data_sets


def backup(file: Annotated[Path, typer.Argument(dir_okay=False)]) -> None:
    """Save everything that users stored to one file. The site may go on serving."""
    settings = Settings()
    engine = existing_database().engine
    if not file.absolute().parent.is_dir():
        raise Problem("There is no folder %(folder)s.", folder=file.parent)
    check_replaceable(settings, engine, file)
    save_backup(settings, engine, file)
    typer.echo(f"Saved {file} ({decimal(file.stat().st_size)}), from the site in {settings.data_dir}.")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    force: Annotated[bool, typer.Option("--force", help="Replace the data that is there.")] = False,
) -> None:
    """Put a backup into SQLite or PostgreSQL, whichever it came from."""
    settings = Settings()
    if replaced := restore_backup(settings, file, force=force):
        typer.echo(f"The files that it replaced are in {replaced}")
    typer.echo(f"Restored {file}.")
    for data_set in all_data_sets(settings).values():
        if data_set.origin == "upload":
            try_to_fetch(settings, data_set)
