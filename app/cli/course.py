"""`sullam course`: the course as text files."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.setup import ready_database
from app.core.errors import Problem
from app.core.settings import Settings
from app.course.files import COURSE_PATH, MEDIA_FOLDER, CourseFaults, read_files
from app.course.models import FIRST_COURSE
from app.course.published import PublishedCourses
from app.data.library import Library
from app.studio.exporting import export_course
from app.studio.importing import apply_import, never_imported, plan_import
from app.studio.marking import publishing_to

commands = typer.Typer(help="The course as text files.", no_args_is_help=True)


@commands.command()
def export(
    folder: Annotated[Path, typer.Argument(file_okay=False)],
    force: Annotated[bool, typer.Option("--force", help="Overwrite edits that were never imported.")] = False,
) -> None:
    """Write the published course. An earlier export in the folder is replaced."""
    database = ready_database(with_course=True)
    earlier = read_files(folder)
    with database.reading() as session:
        files = export_course(session, PublishedCourses(database).current())
        if not force and (unknown := never_imported(session, FIRST_COURSE, earlier)):
            raise Problem(
                "%(file)s has edits that were never imported. Import them, or add --force to overwrite them.",
                file=folder / unknown,
            )
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in earlier.keys() - files.keys():
        if COURSE_PATH.fullmatch(name):
            (folder / name).unlink()
    typer.echo(f"Wrote {len(files)} files to {folder}. Drafts and unpublished items are not exported.")


@commands.command("import")
def import_(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only print what would change.")] = False,
    anyway: Annotated[
        bool, typer.Option("--anyway", help="Import although a check before publishing fails.")
    ] = False,
) -> None:
    """Make the published course match the folder. What it deletes can be restored in the studio."""
    database = ready_database(with_course=True)
    try:
        with database.reading() as session:
            course, shelf = PublishedCourses(database).current(), Library(Settings()).shelf()
            plan = plan_import(session, course, read_files(folder), shelf)
        for change in plan.changes:
            aside = " (its draft stays in the history)" * change.has_draft
            typer.echo(f"{change.action} {change.entry.kind} {change.entry.id}{aside}")
        for picture in plan.new_media:
            typer.echo(f"store {MEDIA_FOLDER}/{picture.name}")
        for question_id, marks in plan.marks.items():
            if marks.certain.total:
                typer.echo(f"mark question {question_id} again (marks that change: {marks.certain.total})")
            if kept := sum(effect.total for effect in marks.doubtful.values()):
                typer.echo(
                    f"Warning: both the wording and the key of question {question_id} change, so its "
                    f"marks stay (marks that differ: {kept}). If it is the same question, mark it again in "
                    "the studio.",
                    err=True,
                )
        for link in plan.dead_links:
            typer.echo(f"Warning: {link}", err=True)
        if plan.findings and not anyway:
            raise CourseFaults(plan.findings)
    except CourseFaults as error:
        typer.echo(f"{error}\nNothing was imported.", err=True)
        raise typer.Exit(1) from None
    if not dry_run:
        with publishing_to(database, FIRST_COURSE) as session:
            apply_import(session, plan, {})
    has_changes = plan.changes or plan.new_media
    typer.echo(
        "No changes." if not has_changes else "Nothing was changed (--dry-run)." if dry_run else "Imported."
    )
