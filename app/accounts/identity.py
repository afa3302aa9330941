"""Finding the learner behind a request."""

import hashlib
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.orm import Session

from app.accounts.models import Learner

_GUEST = select(Learner.id).where(Learner.guest_hash == bindparam("hash"))


def token_hash(token: str) -> str:
    """Tokens are long and random, so a fast hash is enough to make a leaked table useless."""
    return hashlib.sha256(token.encode()).hexdigest()


def learner_lock(learner: int | str) -> str:
    """A guest goes by the hash of their token, since they may have no row yet."""
    return f"learner {learner}"


@dataclass(frozen=True)
class Identity:
    guest_token: str
    account_learner_id: int | None = None

    @property
    def lock(self) -> str:
        """For `Database.writing`: names all that this learner owns."""
        return learner_lock(self.account_learner_id or token_hash(self.guest_token))

    def find(self, session: Session | Connection) -> int | None:
        if self.account_learner_id:
            return self.account_learner_id
        return session.scalar(_GUEST, {"hash": token_hash(self.guest_token)})

    def find_or_create(self, session: Session) -> int:
        if learner_id := self.find(session):
            return learner_id
        learner = Learner(guest_hash=token_hash(self.guest_token))
        session.add(learner)
        session.flush()
        return learner.id
