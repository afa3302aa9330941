"""What people do with their own account, or a guest with their own answers."""

from fastapi import APIRouter
from fastapi.responses import Response
from pydantic_core import to_json
from sqlalchemy import delete, select

from app.accounts import credentials, logins, people, personal_data
from app.accounts.logins import SignedIn
from app.accounts.models import Account, Login, Notice
from app.core.clock import now
from app.core.errors import Problem
from app.core.translations import Message
from app.demos.training.requests import forget_trainings
from app.web.context import IN_A_LANGUAGE, Context, Form, RequestContext, as_attachment
from app.web.guards import HASHES, CurrentAccount

router = APIRouter(prefix=IN_A_LANGUAGE + "/account")


@router.get("/")
def overview(visit: Context) -> Response:
    return _overview(visit)


@router.post("/sign-out")
def sign_out(visit: Context) -> Response:
    if account := visit.account:
        with visit.site.database.writing() as session:
            logins.end_login(session, account.login_id)
    visit.set_login("")
    return visit.redirect(f"/{visit.language}/")


@router.post("/sign-out-elsewhere")
def sign_out_elsewhere(visit: Context, holder: CurrentAccount) -> Response:
    with visit.site.database.writing() as session:
        logins.end_logins(session, holder.id, sparing=holder.login_id)
    return _overview(visit, done=Message("You are now signed in on this device only."))


@router.post("/dismiss-notices")
def dismiss_notices(visit: Context, holder: CurrentAccount) -> Response:
    with visit.site.database.writing() as session:
        session.execute(delete(Notice).where(Notice.account_id == holder.id))
    return visit.redirect(f"/{visit.language}/account/")


@router.post("/password", dependencies=HASHES)
def change_password(visit: Context, holder: CurrentAccount, form: Form) -> Response:
    try:
        _confirm(visit, holder, form)
        password_hash = credentials.hash_password(form["password"])
    except Problem as problem:
        return _overview(visit, problem)
    with visit.site.database.writing() as session:
        people.set_password(session, session.get_one(Account, holder.id), password_hash, holder.login_id)
    return _overview(visit, done=Message("Your password is changed, and your other devices are signed out."))


@router.post("/recovery-code", dependencies=HASHES)
def new_recovery_code(visit: Context, holder: CurrentAccount, form: Form) -> Response:
    try:
        _confirm(visit, holder, form)
    except Problem as problem:
        return _overview(visit, problem)
    with visit.site.database.writing() as session:
        code = people.renew_recovery_code(session.get_one(Account, holder.id))
    return visit.page("accounts/recovery_code.html", code=code, onward=f"/{visit.language}/account/")


@router.get("/data.json")
def download(visit: Context) -> Response:
    with visit.site.database.reading() as session:
        data = personal_data.everything_of(session, visit.identity.find(session) or 0)
    return as_attachment(to_json(data, indent=1), "my-sullam-data.json", "application/json")


@router.post("/delete", dependencies=HASHES)
def erase(visit: Context, form: Form) -> Response:
    try:
        if holder := visit.account:
            _confirm(visit, holder, form)
            if holder.is_owner:
                raise Problem("The owner's account cannot be deleted.")
    except Problem as problem:
        return _overview(visit, problem)
    with visit.site.database.writing() as session:
        personal_data.erase(session, visit.identity.find(session) or 0)
    forget_trainings(visit.site.jobs, visit.identity)
    visit.set_login("")
    return _overview(visit, done=Message("Everything that was stored about you has been deleted."))


def _confirm(visit: RequestContext, holder: SignedIn, form: dict[str, str]) -> None:
    with visit.site.database.reading() as session:
        account = session.get_one(Account, holder.id)
    with visit.site.rates.guessing(visit.address, account.name_key):
        if not credentials.password_matches(form["current"], account.password_hash):
            raise Problem("That is not your current password.")


def _overview(visit: RequestContext, problem: Problem | None = None, done: Message | None = None) -> Response:
    own = (Login.account_id == (visit.account.id if visit.account else 0)) & (Login.expires_at > now())
    with visit.site.database.reading() as session:
        devices = session.scalars(select(Login).where(own).order_by(Login.created_at.desc())).all()
    status = problem.status if problem else 200
    return visit.page("accounts/account.html", status, devices=devices, problem=problem, done=done)
