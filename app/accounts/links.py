"""One-time links. Only a token's hash is stored, and it travels in the query, which is never logged."""

import secrets
from datetime import timedelta

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from app.accounts.identity import token_hash
from app.accounts.models import OneTimeLink, Purpose
from app.core.addresses import Url
from app.core.clock import now
from app.core.errors import Forbidden
from app.core.translations import Language

LIFETIMES: dict[Purpose, timedelta] = {
    "setup": timedelta(hours=24),
    "invite": timedelta(days=7),
    "reset": timedelta(hours=24),
}


def issue_link(
    session: Session, purpose: Purpose, account_id: int | None = None, language: Language = "en"
) -> str:
    """Returns the link's path. A new setup or reset link replaces the last; invitations add up."""
    session.execute(delete(OneTimeLink).where(OneTimeLink.expires_at < now()))
    if purpose != "invite":
        revoke_links(session, purpose, account_id)
    token, expiry = secrets.token_urlsafe(24), now() + LIFETIMES[purpose]
    session.add(
        OneTimeLink(token_hash=token_hash(token), purpose=purpose, account_id=account_id, expires_at=expiry)
    )
    return Url.ONE_TIME_LINK.at(language, token=token)


def revoke_links(session: Session, purpose: Purpose, account_id: int | None = None) -> None:
    session.execute(
        delete(OneTimeLink).where(OneTimeLink.purpose == purpose, OneTimeLink.account_id == account_id)
    )


def find_link(session: Session, token: str) -> OneTimeLink:
    valid = (OneTimeLink.token_hash == token_hash(token)) & (OneTimeLink.expires_at > now())
    if link := session.scalar(select(OneTimeLink).where(valid)):
        return link
    raise Forbidden("This link has been used, or has expired. Ask for a new one.")


def open_invitations(session: Session) -> int:
    waiting = (OneTimeLink.purpose == "invite") & (OneTimeLink.expires_at > now())
    return session.scalar(select(func.count()).where(waiting)) or 0
