"""The tree of commands."""

import typer

from app.cli import backup, course, data, quiz, serve, user, worker

commands = typer.Typer(
    help="Sullam: study natural language processing in Arabic and English.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
commands.command()(serve.serve)
commands.command()(worker.worker)
commands.command()(backup.backup)
commands.command()(backup.restore)
commands.add_typer(data.commands, name="data")
commands.add_typer(user.commands, name="user")
commands.add_typer(course.commands, name="course")
commands.add_typer(quiz.commands, name="quiz")
