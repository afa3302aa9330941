"""Proving whose account it is: with a password, a recovery code or a one-time link."""

import hmac

from sqlalchemy.orm import Session

from app.accounts import credentials, people
from app.accounts.links import find_link
from app.accounts.models import Account
from app.core.errors import Problem
from app.core.translations import Message
from app.db.database import Database


def with_password(database: Database, name: str, password: str) -> Account:
    with database.reading() as session:
        account = people.account_named(session, name)
    matches = credentials.password_matches(password, account.password_hash if account else None)
    if not (account and matches):
        raise Problem("The name or the password is wrong.").at("password")
    return account


def with_recovery_code(session: Session, name: str, code: str, new_password_hash: str) -> Account:
    account = people.account_named(session, name)
    if account is None or not hmac.compare_digest(
        account.recovery_hash or "", credentials.recovery_hash(code)
    ):
        raise Problem("The name or the recovery code is wrong.").at("code")
    people.set_password(session, account, new_password_hash)
    people.tell(session, account, Message("Your password was changed with your recovery code."))
    return account


def with_link(session: Session, token: str, name: str, password_hash: str, course_id: int) -> Account:
    """Uses the link up. It resets a password, or else makes an instructor of the course."""
    link = find_link(session, token)
    session.delete(link)
    session.flush()
    if link.account_id is None:
        return people.create_account(session, name, password_hash, teaches=course_id)
    account = session.get_one(Account, link.account_id)
    people.set_password(session, account, password_hash)
    return account
