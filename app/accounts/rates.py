"""Moving windows. Limits by address leave room for a whole classroom behind one."""

import hmac
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from app.accounts.models import Hit
from app.core.clock import now
from app.core.errors import Problem, TooMany
from app.db.database import Database

log = logging.getLogger("sullam.rates")


class Rate(NamedTuple):
    times: int
    minutes: int


RATES = {
    "training by address": Rate(200, 1),
    "sign-ups by address": Rate(600, 60),
    "wrong guesses by address": Rate(600, 10),
    "wrong guesses by name and address": Rate(10, 5),
    "wrong guesses by name, in a storm": Rate(2, 5),
    "wrong guesses by name": Rate(200, 60),  # more than one address alone can use up
    "reports by visitor": Rate(20, 60),
    "reports by address": Rate(300, 60),
}


class Rates:
    def __init__(self, database: Database, secret: str) -> None:
        self._database, self._secret = database, secret.encode()

    def count(self, rate: str, *who: str) -> None:
        """Raises TooMany once the rate is used up."""
        with self._database.writing(self._key(rate, who)) as session:
            if not self._has_room(session, rate, who):
                raise TooMany("Too many requests. Wait a moment and try again.")
            self._use(session, rate, who)

    @contextmanager
    def guessing(self, address: str, name: str) -> Iterator[None]:
        """Around a check of a password or a code, and outside any transaction. Only failures count."""
        rates = {
            "wrong guesses by address": (address,),
            "wrong guesses by name, in a storm": (name, address),
            "wrong guesses by name and address": (name, address),
            "wrong guesses by name": (name,),
        }
        with self._database.reading() as session:
            calm, spared, *allowed = (self._has_room(session, rate, who) for rate, who in rates.items())
        # Many guesses from one address leave each name fewer tries there. They never lock the others out.
        if not ((calm or spared) and all(allowed)):
            log.warning("Too many wrong passwords or codes from %s.", address)
            raise TooMany("Too many wrong tries. Wait five minutes and try again.")
        try:
            yield
        except Problem:
            with self._database.writing(*(self._key(rate, who) for rate, who in rates.items())) as session:
                for rate, who in rates.items():
                    self._use(session, rate, who)
            raise

    def _has_room(self, session: Session, rate: str, who: tuple[str, ...]) -> bool:
        used = select(func.count()).where(Hit.key == self._key(rate, who), Hit.expires_at > now())
        return (session.scalar(used) or 0) < RATES[rate].times

    def _use(self, session: Session, rate: str, who: tuple[str, ...]) -> None:
        session.merge(
            Hit(key=self._key(rate, who), expires_at=now() + timedelta(minutes=RATES[rate].minutes))
        )

    def _key(self, rate: str, who: tuple[str, ...]) -> str:
        """People type their password where the name belongs, so no name is stored."""
        return hmac.digest(self._secret, ascii((rate, who)).encode(), "sha256").hex()[:32]


def forget_old_hits(database: Database) -> None:
    with database.writing("expired hits") as session:
        session.execute(delete(Hit).where(Hit.expires_at < now()))
