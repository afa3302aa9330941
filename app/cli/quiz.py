"""`sullam quiz`: quiz files, with no database."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from app.cli.output import Output, write_out
from app.core.translations import Language
from app.importers.quizzes.reading import MAX_BYTES, read_quiz
from app.importers.quizzes.writing import as_json, grouped, write_quiz

commands = typer.Typer(
    help="Quiz files.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
_PLACES_NAMED = 10


@commands.command()
def convert(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    to: Annotated[Literal["json", "gift", "xml", "csv", "xlsx"], typer.Option(help="The format to print.")],
    language: Annotated[
        Language | None, typer.Option(help="Of unmarked text. By default, each prompt's letters tell.")
    ] = None,
    output: Output = None,
) -> None:
    """Print a GIFT, Aiken, Moodle XML, CSV or XLSX file in another format."""
    with file.open("rb") as opened:
        quiz = read_quiz(opened.read(MAX_BYTES + 1), language)
    if to == "json":
        write_out(as_json(quiz), output)
        return
    export = write_quiz(quiz.questions, to)
    write_out(export.content, output)
    for skipped in quiz.skipped + export.skipped:
        typer.echo(f"Skipped {skipped.where.plain()}: {skipped.reason.plain()}", err=True)
    for reason, places in grouped(quiz.all_notes() + export.notes):
        named = ", ".join(place.plain() for place in places[:_PLACES_NAMED])
        more = f" and {len(places) - _PLACES_NAMED} more" * (len(places) > _PLACES_NAMED)
        typer.echo(f"Note on {named}{more}: {reason.plain()}", err=True)
