"""Every way in: signing up, signing in, a recovery code, a one-time link."""

import re
from contextlib import AbstractContextManager

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy.orm import Session

from app.accounts import credentials, entering, logins, people
from app.accounts.identity import learner_lock
from app.accounts.links import find_link
from app.accounts.models import Account
from app.classes import guests
from app.core.addresses import Url
from app.core.errors import Forbidden, Problem
from app.db.database import Database
from app.study import ownership
from app.web.context import RequestContext
from app.web.dependencies import (
    Context,
    Form,
    SiteDatabase,
    SiteRates,
)
from app.web.guards import HASHES
from app.web.held import OUR_PAGE, HeldRequest
from app.web.views.accounts import entering_page

router = APIRouter()


@router.get(Url.SIGN_IN)
def sign_in_form(context: Context, next: str = "") -> Response:
    return entering_page(context, "sign-in", {"next": next})


@router.post(Url.SIGN_IN, dependencies=HASHES)
def sign_in(context: Context, database: SiteDatabase, rates: SiteRates, form: Form) -> Response:
    try:
        with rates.guessing(context.client_address, credentials.name_key(form["name"])):
            account = entering.with_password(database, form["name"], form["password"])
        with _entering(context, database, account) as session:
            _enter(context, session, account, form)
    except Problem as problem:
        return entering_page(context, "sign-in", form, problem)
    if form["held"]:
        held = HeldRequest.read(form["held"])
        return context.page("accounts/go_on.html", held=held, back=_next(context, form, account))
    return context.redirect(_next(context, form, account))


@router.get(Url.SIGN_UP)
def sign_up_form(context: Context, next: str = "") -> Response:
    return entering_page(context, "sign-up", {"next": next})


@router.post(Url.SIGN_UP, dependencies=HASHES)
def sign_up(context: Context, database: SiteDatabase, rates: SiteRates, form: Form) -> Response:
    try:
        rates.count("sign-ups by address", context.client_address)
        password_hash = credentials.hash_password(form["password"])
        with _entering(context, database, None, people.ACCOUNT_LIST) as session:
            account = people.create_account(session, form["name"], password_hash)
            code = people.renew_recovery_code(account)
            _enter(context, session, account, form)
    except Problem as problem:
        return entering_page(context, "sign-up", form, problem)
    return _welcome(context, form, account, code)


@router.get(Url.RECOVER)
def recover_form(context: Context) -> Response:
    return entering_page(context, "recover", {})


@router.post(Url.RECOVER, dependencies=HASHES)
def recover(context: Context, database: SiteDatabase, rates: SiteRates, form: Form) -> Response:
    with database.reading() as session:
        named = people.account_named(session, form["name"])
    try:
        password_hash = credentials.hash_password(form["password"])
        guessing = rates.guessing(context.client_address, credentials.name_key(form["name"]))
        with guessing, _entering(context, database, named) as session:
            account = entering.with_recovery_code(session, form["name"], form["code"], password_hash)
            code = people.renew_recovery_code(account)
            _enter(context, session, account, form)
    except Problem as problem:
        return entering_page(context, "recover", form, problem)
    return _welcome(context, form, account, code)


@router.get(Url.ONE_TIME_LINK)
def link_form(context: Context, database: SiteDatabase, token: str = "") -> Response:
    """Opening a link does not use it up: a chat program may open it first."""
    with database.reading() as session:
        link = find_link(session, token)
        name = session.get_one(Account, link.account_id).name if link.account_id else ""
    return entering_page(context, link.purpose, {"token": token, "name": name})


@router.post(Url.ONE_TIME_LINK, dependencies=HASHES)
def use_link(context: Context, database: SiteDatabase, form: Form) -> Response:
    with database.reading() as session:
        link = find_link(session, form["token"])
        to_reset = session.get(Account, link.account_id) if link.account_id else None
    try:
        password_hash = credentials.hash_password(form["password"])
        with _entering(context, database, to_reset, people.ACCOUNT_LIST) as session:
            account = entering.with_link(
                session, form["token"], form["name"], password_hash, context.course_id
            )
            code = people.renew_recovery_code(account)
            _enter(context, session, account, form)
    except Problem as problem:
        return entering_page(context, link.purpose, form, problem)
    return _welcome(context, form, account, code)


def _entering(
    context: RequestContext, database: Database, account: Account | None, *locks: str
) -> AbstractContextManager[Session]:
    """A transaction on the guest's work, and on the account if it exists yet."""
    own = [learner_lock(account.learner_id)] if account else []
    return ownership.writing_all_work(database, context.guest.lock, *own, *locks)


def _enter(context: RequestContext, session: Session, account: Account, form: dict[str, str]) -> None:
    if account.disabled_at:
        raise Forbidden("The site's owner has disabled this account. Ask your instructor.")
    guest_id = context.guest.find(session)
    # On a shared computer the guest may have been someone else, so the form asks.
    if guest_id and form["guest_work"] == "keep":
        guests.check_same_student(session, guest_id, account.learner_id)
        ownership.hand_over(session, guest_id, account.learner_id)
    if earlier := context.account:
        logins.end_login(session, earlier.login_id)
    lifetime = logins.KEPT if form["keep"] else logins.SHORT
    context.set_login(logins.start_login(session, account, lifetime), lifetime if form["keep"] else None)


def _welcome(context: RequestContext, form: dict[str, str], account: Account, code: str) -> Response:
    return context.page("accounts/recovery_code.html", code=code, onward=_next(context, form, account))


def _next(context: RequestContext, form: dict[str, str], account: Account) -> str:
    """Only ever a page of ours."""
    if re.fullmatch(OUR_PAGE, form["next"]) and len(form["next"]) <= 2000:
        return form["next"]
    return context.url(Url.STUDIO if account.role == "instructor" else Url.HOME)
