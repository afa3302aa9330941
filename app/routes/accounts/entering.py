"""Every way in: signing up, signing in, a recovery code, a one-time link."""

import hmac
import re

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy.orm import Session

from app.accounts import credentials, logins, people, personal_data
from app.accounts.identity import Identity
from app.accounts.links import find_link
from app.accounts.models import Account
from app.core.errors import Forbidden, Problem
from app.core.translations import Message
from app.web.context import IN_A_LANGUAGE, Context, Form, RequestContext
from app.web.guards import HASHES

router = APIRouter(prefix=IN_A_LANGUAGE + "/account")


@router.get("/sign-in")
def sign_in_form(visit: Context) -> Response:
    return _form(visit, "sign-in", dict(visit.request.query_params))


@router.post("/sign-in", dependencies=HASHES)
def sign_in(visit: Context, form: Form) -> Response:
    try:
        with visit.site.rates.guessing(visit.address, credentials.name_key(form["name"])):
            with visit.site.database.reading() as session:
                account = people.account_named(session, form["name"])
            matches = credentials.password_matches(
                form["password"], account.password_hash if account else None
            )
            if not (account and matches):
                raise Problem("The name or the password is wrong.").at("password")
        with visit.site.database.writing() as session:
            _enter(visit, session, account, form)
    except Problem as problem:
        return _form(visit, "sign-in", form, problem)
    return visit.redirect(_next(visit, form, account))


@router.get("/sign-up")
def sign_up_form(visit: Context) -> Response:
    return _form(visit, "sign-up", dict(visit.request.query_params))


@router.post("/sign-up", dependencies=HASHES)
def sign_up(visit: Context, form: Form) -> Response:
    try:
        visit.site.rates.count("sign-ups by address", visit.address)
        password_hash = credentials.hash_password(form["password"])
        with visit.site.database.writing() as session:
            account = people.create_account(session, form["name"], password_hash, "student")
            code = people.renew_recovery_code(account)
            _enter(visit, session, account, form)
    except Problem as problem:
        return _form(visit, "sign-up", form, problem)
    return _welcome(visit, form, account, code)


@router.get("/recover")
def recover_form(visit: Context) -> Response:
    return _form(visit, "recover", {})


@router.post("/recover", dependencies=HASHES)
def recover(visit: Context, form: Form) -> Response:
    try:
        password_hash = credentials.hash_password(form["password"])
        guessing = visit.site.rates.guessing(visit.address, credentials.name_key(form["name"]))
        with guessing, visit.site.database.writing() as session:
            account = people.account_named(session, form["name"])
            typed = credentials.recovery_hash(form["code"])
            if account is None or not hmac.compare_digest(account.recovery_hash or "", typed):
                raise Problem("The name or the recovery code is wrong.").at("code")
            people.set_password(session, account, password_hash)
            people.tell(session, account, Message("Your password was changed with your recovery code."))
            code = people.renew_recovery_code(account)
            _enter(visit, session, account, form)
    except Problem as problem:
        return _form(visit, "recover", form, problem)
    return _welcome(visit, form, account, code)


@router.get("/link")
def link_form(visit: Context, token: str = "") -> Response:
    """Opening a link does not use it up: a chat program may open it first."""
    with visit.site.database.reading() as session:
        link = find_link(session, token)
        name = session.get_one(Account, link.account_id).name if link.account_id else ""
    return _form(visit, link.purpose, {"token": token, "name": name})


@router.post("/link", dependencies=HASHES)
def use_link(visit: Context, form: Form) -> Response:
    with visit.site.database.reading() as session:
        purpose = find_link(session, form["token"]).purpose
    try:
        password_hash = credentials.hash_password(form["password"])
        with visit.site.database.writing() as session:
            link = find_link(session, form["token"])
            session.delete(link)
            session.flush()
            if link.account_id:
                account = session.get_one(Account, link.account_id)
                people.set_password(session, account, password_hash)
            else:
                account = people.create_account(session, form["name"], password_hash, "instructor")
            code = people.renew_recovery_code(account)
            _enter(visit, session, account, form)
    except Problem as problem:
        return _form(visit, purpose, form, problem)
    return _welcome(visit, form, account, code)


def _form(visit: RequestContext, way: str, form: dict[str, str], problem: Problem | None = None) -> Response:
    with visit.site.database.reading() as session:
        has_guest_work = Identity(visit.identity.guest_token).find(session) is not None
    context = {"way": way, "form": form, "problem": problem, "has_guest_work": has_guest_work}
    return visit.page("accounts/enter.html", problem.status if problem else 200, **context)


def _enter(visit: RequestContext, session: Session, account: Account, form: dict[str, str]) -> None:
    if account.disabled_at:
        raise Forbidden("The site's owner has disabled this account. Ask your instructor.")
    guest_id = Identity(visit.identity.guest_token).find(session)
    # On a shared computer the guest may have been someone else, so the form asks.
    if guest_id and form["guest_work"] != "leave":
        personal_data.hand_over(session, guest_id, account.learner_id)
    if earlier := visit.account:
        logins.end_login(session, earlier.login_id)
    lifetime = logins.KEPT if form["keep"] else logins.SHORT
    visit.set_login(logins.start_login(session, account, lifetime), lifetime if form["keep"] else None)


def _welcome(visit: RequestContext, form: dict[str, str], account: Account, code: str) -> Response:
    return visit.page("accounts/recovery_code.html", code=code, onward=_next(visit, form, account))


def _next(visit: RequestContext, form: dict[str, str], account: Account) -> str:
    """Only ever a page of ours."""
    if re.fullmatch(r"/(en|ar)/[!-~]{0,2000}", form["next"]):
        return form["next"]
    return f"/{visit.language}/{'studio/' if account.role == 'instructor' else ''}"
