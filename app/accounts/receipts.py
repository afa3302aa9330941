"""What a form was last answered, so that the same request again can be answered the same.

A reply may hold a recovery code, a one-time link or a login cookie. It is encrypted with a key that comes
from the request itself, which is not stored: only the browser that can send that request again can open it.
"""

import hashlib
import secrets
from datetime import timedelta

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from sqlalchemy import delete, update

from app.accounts.identity import token_hash
from app.accounts.models import Receipt
from app.core.clock import now
from app.db.database import Database

LONGEST_WORK = timedelta(minutes=2)  # after which the worker that took a request is taken to have died
_NONCE_BYTES = 12


class Sending:
    """One request from one showing of a form. Only a form's last request counts as repeated."""

    def __init__(self, database: Database, showing: str, request: bytes) -> None:
        key = hashlib.sha256(showing.encode() + request).digest()
        self._database, self._cipher = database, AESGCM(key)
        self._form_hash, self._request_hash = token_hash(showing), token_hash(key.hex())
        self._lock = f"receipt {self._form_hash}"
        self._is_mine = (Receipt.form_hash == self._form_hash) & (Receipt.request_hash == self._request_hash)

    def claim(self) -> bool:
        """False if the same request is being answered, or has been."""
        with self._database.writing(self._lock) as session:
            last = session.get(Receipt, self._form_hash)
            if last and last.request_hash == self._request_hash and last.expires_at > now():
                return False
            receipt = last or Receipt(form_hash=self._form_hash)
            receipt.request_hash, receipt.reply = self._request_hash, None
            receipt.expires_at = now() + LONGEST_WORK
            session.add(receipt)
        return True

    def reply(self) -> bytes | None:
        with self._database.reading() as session:
            last = session.get(Receipt, self._form_hash)
        if not (last and last.reply and last.request_hash == self._request_hash):
            return None
        return self._cipher.decrypt(last.reply[:_NONCE_BYTES], last.reply[_NONCE_BYTES:], None)

    def keep(self, reply: bytes, lifetime: timedelta) -> None:
        nonce = secrets.token_bytes(_NONCE_BYTES)
        sealed = nonce + self._cipher.encrypt(nonce, reply, None)
        with self._database.writing(self._lock) as session:
            session.execute(
                update(Receipt).where(self._is_mine).values(reply=sealed, expires_at=now() + lifetime)
            )

    def release(self) -> None:
        with self._database.writing(self._lock) as session:
            session.execute(delete(Receipt).where(self._is_mine))


def forget_old_receipts(database: Database) -> None:
    with database.writing("expired receipts") as session:
        session.execute(delete(Receipt).where(Receipt.expires_at < now()))
