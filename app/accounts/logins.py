"""Being signed in: a random token in a cookie, and a row that can be revoked."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Engine, bindparam, delete, exists, select
from sqlalchemy.orm import Session

from app.accounts.identity import token_hash
from app.accounts.models import Account, Login, Notice, Role
from app.core.clock import now
from app.db.connections import QuickQuery

SHORT, KEPT = timedelta(hours=12), timedelta(days=90)


@dataclass(frozen=True)
class SignedIn:
    id: int
    learner_id: int
    name: str
    role: Role
    is_owner: bool
    login_id: int
    has_notices: bool


_FIND = QuickQuery(
    select(Account.id, Account.learner_id, Account.name, Account.role, Account.is_owner, Login.id)
    .add_columns(exists().where(Notice.account_id == Account.id))
    .join(Login, Login.account_id == Account.id)
    .where(Login.token_hash == bindparam("hash"), Login.expires_at > bindparam("now"))
    .where(Account.disabled_at.is_(None))
)


def find_login(engine: Engine, token: str) -> SignedIn | None:
    row = _FIND.first(engine, hash=token_hash(token), now=now())
    return SignedIn(*row) if row else None


def start_login(session: Session, account: Account, lifetime: timedelta) -> str:
    session.execute(delete(Login).where(Login.expires_at < now()))
    token = secrets.token_urlsafe(32)
    session.add(Login(account_id=account.id, token_hash=token_hash(token), expires_at=now() + lifetime))
    return token


def end_login(session: Session, login_id: int) -> None:
    session.execute(delete(Login).where(Login.id == login_id))


def end_logins(session: Session, account_id: int, sparing: int = 0) -> None:
    session.execute(delete(Login).where(Login.account_id == account_id, Login.id != sparing))
