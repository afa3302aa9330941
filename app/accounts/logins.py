"""Being signed in: a random token in a cookie, and a row that can be revoked."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Engine, String, bindparam, delete, exists, func, select
from sqlalchemy.orm import Session

from app.accounts.identity import token_hash
from app.accounts.models import Account, Instructorship, Login, Notice, Role
from app.core.clock import now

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
    course_ids: frozenset[int]  # of the courses that they teach


_TAUGHT = select(func.aggregate_strings(Instructorship.course_id.cast(String), " ")).where(
    Instructorship.account_id == Account.id
)
_FIND = (
    select(Account.id, Account.learner_id, Account.name, Account.role, Account.is_owner, Login.id)
    .add_columns(exists().where(Notice.account_id == Account.id), _TAUGHT.scalar_subquery())
    .join(Login, Login.account_id == Account.id)
    .where(Login.token_hash == bindparam("hash"), Login.expires_at > bindparam("now"))
    .where(Account.disabled_at.is_(None))
)


def find_login(engine: Engine, token: str) -> SignedIn | None:
    with engine.connect() as connection:
        row = connection.execute(_FIND, {"hash": token_hash(token), "now": now()}).first()
    if row is None:
        return None
    *columns, taught = row
    return SignedIn(*columns, frozenset(map(int, (taught or "").split())))  # type: ignore[call-arg]


def start_login(session: Session, account: Account, lifetime: timedelta) -> str:
    session.execute(delete(Login).where(Login.account_id == account.id, Login.expires_at < now()))
    token = secrets.token_urlsafe(32)
    session.add(Login(account_id=account.id, token_hash=token_hash(token), expires_at=now() + lifetime))
    return token


def end_login(session: Session, login_id: int) -> None:
    session.execute(delete(Login).where(Login.id == login_id))


def end_logins(session: Session, account_id: int, sparing: int = 0) -> None:
    session.execute(delete(Login).where(Login.account_id == account_id, Login.id != sparing))


def logins_of(session: Session, account_id: int) -> Sequence[Login]:
    own = select(Login).where(Login.account_id == account_id, Login.expires_at > now())
    return session.scalars(own.order_by(Login.created_at.desc())).all()
