"""`sullam user`: accounts."""

import sys
from typing import Annotated

import typer
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts import credentials, people
from app.accounts.models import Account, Role
from app.cli.setup import existing_database, ready_database
from app.core.errors import Problem
from app.core.settings import Settings
from app.course.models import FIRST_COURSE

commands = typer.Typer(help="Accounts.", no_args_is_help=True)


@commands.command()
def add(
    name: str,
    role: Annotated[Role, typer.Option()],
    password_stdin: Annotated[
        bool, typer.Option("--password-stdin", help="Read the password from standard input.")
    ] = False,
) -> None:
    """Make an account. The first instructor is the site's owner."""
    if password_stdin:
        password = _first_line_of_input()
    else:
        password = typer.prompt("Password", hide_input=True, confirmation_prompt=True)
    password_hash = credentials.hash_password(password)
    with ready_database().writing(people.ACCOUNT_LIST) as session:
        account = people.create_account(
            session, name, password_hash, FIRST_COURSE if role == "instructor" else None
        )
        code = people.renew_recovery_code(account)
    typer.echo(f"Added {_described(account)}. Their recovery code: {code}")


@commands.command("list")
def list_users() -> None:
    """Show every account."""
    with existing_database().reading() as session:
        for account in session.scalars(select(Account).order_by(Account.role, Account.name_key)):
            typer.echo(_described(account))


@commands.command()
def disable(name: str) -> None:
    """Sign an account out everywhere and keep it out. Nothing is deleted."""
    with existing_database().writing(people.ACCOUNT_LIST) as session:
        people.set_disabled(session, account := _named(session, name), True)
    typer.echo(_described(account))


@commands.command()
def enable(name: str) -> None:
    """Let a disabled account in again."""
    with existing_database().writing(people.ACCOUNT_LIST) as session:
        people.set_disabled(session, account := _named(session, name), False)
    typer.echo(_described(account))


@commands.command("reset-link")
def reset_link(name: str) -> None:
    """Print a one-time link that sets a new password. It lasts 24 hours."""
    with existing_database().writing(people.ACCOUNT_LIST) as session:
        link = people.issue_reset_link(session, _named(session, name))
    typer.echo(str(Settings().public_url or "http://127.0.0.1:8000").rstrip("/") + link)


def _first_line_of_input() -> str:
    """As UTF-8 whatever the system's code page, since a browser sends the password as that."""
    try:
        return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise Problem("Send the password as UTF-8.") from None


def _named(session: Session, name: str) -> Account:
    if account := people.account_named(session, name):
        return account
    raise Problem("There is no account called %(name)s.", name=name)


def _described(account: Account) -> str:
    role = "owner" if account.is_owner else account.role
    return f"{account.name} ({role}{', disabled' * bool(account.disabled_at)})"
