"""Names, passwords and recovery codes, read as people type them."""

import re
import secrets
import unicodedata
from functools import cache

from pwdlib import PasswordHash

from app.accounts.identity import token_hash
from app.core.errors import Problem
from engine.text.tokens import normalise

MIN_PASSWORD, MAX_PASSWORD, MAX_NAME = 8, 1_000, 60
CODE_LETTERS = "23456789abcdefghjkmnpqrstvwxyz"  # none that can be mistaken for another
_argon2 = PasswordHash.recommended()


def name_key(name: str) -> str:
    return " ".join(normalise(name[: 4 * MAX_NAME].replace("\0", "")).split())


def checked_name(name: str) -> str:
    if len(name) > 4 * MAX_NAME or not re.fullmatch(rf"\w[\w .@'+-]{{0,{MAX_NAME - 1}}}", name_key(name)):
        raise Problem(
            "A name has up to %(limit)s letters and digits. Spaces, dots, hyphens and @ may join them.",
            limit=MAX_NAME,
        ).at("name")
    return " ".join("".join(c for c in name if unicodedata.category(c) not in ("Cf", "Cc")).split())


def hash_password(password: str) -> str:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise Problem(
            "A password needs from %(least)s to %(most)s characters.", least=MIN_PASSWORD, most=MAX_PASSWORD
        ).at("password")
    return _argon2.hash(_one_spelling(password))


def password_matches(password: str, stored: str | None) -> bool:
    """With no account the same work is done, so that the time taken does not tell which names exist."""
    return _argon2.verify(_one_spelling(password[: MAX_PASSWORD + 1]), stored or _decoy())


def new_recovery_code() -> str:
    return "-".join("".join(secrets.choice(CODE_LETTERS) for _ in range(5)) for _ in range(4))


def recovery_hash(code: str) -> str:
    return token_hash(re.sub(r"[\W_]", "", normalise(code[:200])))


def _one_spelling(password: str) -> str:
    """Keyboards differ in how they compose the same letter."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return _argon2.hash(secrets.token_hex())
