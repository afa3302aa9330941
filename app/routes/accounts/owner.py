"""The owner's list of people."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy import func, select

from app.accounts import people
from app.accounts.credentials import name_key
from app.accounts.links import issue_link, revoke_links
from app.accounts.models import Account, OneTimeLink
from app.core.clock import now
from app.core.errors import NotFound
from app.web.context import IN_A_LANGUAGE, Context, RequestContext, RowId
from app.web.guards import OWNER_ONLY

router = APIRouter(prefix=IN_A_LANGUAGE + "/studio/people", dependencies=OWNER_ONLY)
LISTED = 100


@router.get("")
def everyone(visit: Context, name: str = "") -> Response:
    return _people(visit, name)


@router.post("/invite")
def invite(visit: Context) -> Response:
    with visit.site.database.writing() as session:
        link = issue_link(session, "invite", language=visit.language)
    return _people(visit, link=link)


@router.post("/revoke-invitations")
def revoke_invitations(visit: Context) -> Response:
    with visit.site.database.writing() as session:
        revoke_links(session, "invite")
    return _people(visit)


@router.post("/{account_id}/{action}")
def act(account_id: RowId, action: Literal["disable", "enable", "reset"], visit: Context) -> Response:
    link = None
    with visit.site.database.writing() as session:
        account = session.get(Account, account_id)
        if account is None or account.is_owner:
            raise NotFound
        if action == "reset":
            link = people.issue_reset_link(session, account, visit.language)
        else:
            people.set_disabled(session, account, action == "disable")
    return _people(visit, account.name, link, account)


def _people(
    visit: RequestContext, name: str = "", link: str | None = None, holder: Account | None = None
) -> Response:
    matching = select(Account).where(Account.name_key.contains(name_key(name), autoescape=True))
    waiting = (OneTimeLink.purpose == "invite") & (OneTimeLink.expires_at > now())
    with visit.site.database.reading() as session:
        accounts = session.scalars(matching.order_by(Account.role, Account.name_key).limit(LISTED + 1)).all()
        invitations = session.scalar(select(func.count()).where(waiting))
    return visit.page(
        "accounts/people.html",
        accounts=accounts[:LISTED],
        has_more=len(accounts) > LISTED,
        invitations=invitations,
        name=name,
        link=link and visit.base_url + link,
        holder=holder,
    )
