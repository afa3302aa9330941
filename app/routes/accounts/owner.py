"""The owner's list of people."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy.orm import Session

from app.accounts import people
from app.accounts.links import issue_link, open_invitations, revoke_links
from app.accounts.models import Account
from app.core.addresses import Url
from app.core.errors import NotFound
from app.web.context import RequestContext
from app.web.dependencies import (
    Context,
    Reading,
    RowId,
    SiteDatabase,
)
from app.web.guards import OWNER_ONLY

router = APIRouter(dependencies=OWNER_ONLY)
LISTED = 100


@router.get(Url.PEOPLE)
def everyone(context: Context, session: Reading, name: str = "") -> Response:
    return _people(context, session, name)


@router.post(Url.INVITE)
def invite(context: Context, database: SiteDatabase, session: Reading) -> Response:
    with database.writing(people.ACCOUNT_LIST) as writing:
        link = issue_link(writing, "invite", language=context.language)
    return _people(context, session, link=link)


@router.post(Url.REVOKE_INVITATIONS)
def revoke_invitations(context: Context, database: SiteDatabase, session: Reading) -> Response:
    with database.writing(people.ACCOUNT_LIST) as writing:
        revoke_links(writing, "invite")
    return _people(context, session)


@router.post(Url.ACCOUNT_ACTION)
def act(
    account_id: RowId,
    action: Literal["disable", "enable", "reset"],
    context: Context,
    database: SiteDatabase,
    session: Reading,
) -> Response:
    link = None
    with database.writing(people.ACCOUNT_LIST) as writing:
        account = writing.get(Account, account_id)
        if account is None or account.is_owner:
            raise NotFound
        if action == "reset":
            link = people.issue_reset_link(writing, account, context.language)
        else:
            people.set_disabled(writing, account, action == "disable")
    return _people(context, session, account.name, link, account)


def _people(
    context: RequestContext,
    session: Session,
    name: str = "",
    link: str | None = None,
    recipient: Account | None = None,
) -> Response:
    accounts = people.accounts_matching(session, name, LISTED + 1)
    return context.page(
        "accounts/people.html",
        accounts=accounts[:LISTED],
        has_more=len(accounts) > LISTED,
        invitations=open_invitations(session),
        name=name,
        link=link and context.base_url + link,
        recipient=recipient,
    )
