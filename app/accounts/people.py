"""Making accounts, and what the owner or the command line may do to them."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.accounts import credentials
from app.accounts.links import issue_link, revoke_links
from app.accounts.logins import end_logins
from app.accounts.models import Account, Instructorship, Learner, Notice, Role
from app.core.clock import now
from app.core.errors import Problem
from app.core.translations import Language, Message

ACCOUNT_LIST = "accounts"  # the lock on which accounts and one-time links exist


def account_named(session: Session, name: str) -> Account | None:
    return session.scalar(select(Account).where(Account.name_key == credentials.name_key(name)))


def has_owner(session: Session) -> bool:
    return session.scalar(select(Account.id).where(Account.is_owner)) is not None


def create_account(session: Session, name: str, password_hash: str, teaches: int | None = None) -> Account:
    """An instructor's if it `teaches` a course, and the first such is the owner.

    Hash the password beforehand: it is too slow for a transaction.
    """
    role: Role = "instructor" if teaches else "student"
    name = credentials.checked_name(name)
    if account_named(session, name):
        raise Problem("The name “%(name)s” is taken. Choose another, or sign in.", name=name).at("name")
    is_owner = role == "instructor" and not has_owner(session)
    if is_owner:
        revoke_links(session, "setup")
    session.add(learner := Learner())
    session.flush()
    account = Account(
        learner_id=learner.id,
        name=name,
        name_key=credentials.name_key(name),
        role=role,
        is_owner=is_owner,
        password_hash=password_hash,
    )
    session.add(account)
    session.flush()
    if teaches:
        session.add(Instructorship(account_id=account.id, course_id=teaches))
    return account


def set_password(session: Session, account: Account, password_hash: str, sparing_login: int = 0) -> None:
    account.password_hash = password_hash
    end_logins(session, account.id, sparing_login)
    revoke_links(session, "reset", account.id)


def renew_recovery_code(account: Account) -> str:
    code = credentials.new_recovery_code()
    account.recovery_hash = credentials.recovery_hash(code)
    return code


def set_disabled(session: Session, account: Account, disabled: bool) -> None:
    """While it lasts, the holder is told when they try to sign in; afterwards, by this notice."""
    if disabled and not account.disabled_at:
        tell(session, account, Message("The site's owner disabled your account for a time."))
        end_logins(session, account.id)
        revoke_links(session, "reset", account.id)
    account.disabled_at = now() if disabled else None


def issue_reset_link(session: Session, account: Account, language: Language = "en") -> str:
    tell(session, account, Message("The site's owner issued a link that resets your password."))
    return issue_link(session, "reset", account.id, language)


def tell(session: Session, account: Account, message: Message) -> None:
    session.add(Notice(account_id=account.id, message=message.to_json()))


def instructors_of(session: Session, course_id: int) -> Sequence[Account]:
    teaching = select(Account).join(Instructorship).where(Instructorship.course_id == course_id)
    return session.scalars(teaching.order_by(Account.id)).all()


def accounts_matching(session: Session, name: str, limit: int) -> Sequence[Account]:
    matching = select(Account).where(Account.name_key.contains(credentials.name_key(name), autoescape=True))
    return session.scalars(matching.order_by(Account.role, Account.name_key).limit(limit)).all()


def notices_of(session: Session, account_id: int) -> list[tuple[Message, datetime]]:
    found = session.scalars(select(Notice).filter_by(account_id=account_id).order_by(Notice.id))
    return [(Message.from_json(notice.message), notice.created_at) for notice in found]


def dismiss_notices(session: Session, account_id: int) -> None:
    session.execute(delete(Notice).filter_by(account_id=account_id))
