from datetime import timedelta

import pytest
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from sqlalchemy import func, select, update

from app.accounts import credentials
from app.accounts.models import Account, Login, OneTimeLink
from app.core.clock import now
from app.core.errors import Problem
from app.db.base import Base
from tests.pages import HTMX, KNESER_NEY, filled, soup, succeeded, words
from tests.sites import PASSWORD, sullam


@pytest.fixture(autouse=True)
def _cheap_hashes(monkeypatch):
    monkeypatch.setattr(credentials, "_argon2", PasswordHash([Argon2Hasher(time_cost=1, memory_cost=64)]))
    monkeypatch.setattr(credentials, "_decoy", lambda: credentials._argon2.hash("decoy"))


def who(client):
    return words(soup(client.get("/en/about")).select_one(".who:not(.to-search)"))


def sign_up(client, name="learner", **more):
    return client.post("/en/account/sign-up", data={"name": name, "password": PASSWORD, **more})


def sign_in(client, name="learner", password=PASSWORD, **more):
    return client.post("/en/account/sign-in", data={"name": name, "password": password, **more})


def secret(response):
    return words(soup(response).select_one(".secret"))


def answer_one(client, typed="0.123"):
    form = soup(client.get(f"/en{KNESER_NEY}")).select_one(".question:has(input.typed)")
    succeeded(client.post(form["hx-post"], data=filled(form) | {"typed": typed}, headers=HTMX))


def attempts(client):
    return [row["response"]["typed"] for row in client.get("/en/account/data.json").json()["answer"]]


def act_on(owner, site, name, action):
    with site.database.reading() as session:
        account_id = session.scalar(select(Account.id).where(Account.name == name))
    return owner.post(f"/en/studio/people/{account_id}/{action}")


def test_a_guest_keeps_their_work_on_signing_up_and_may_add_more_on_signing_in(client, new_client):
    answer_one(client, "1")
    sign_up(client, guest_work="keep")
    for choice, typed in (("keep", "2"), ("", "3")):
        phone = new_client()
        answer_one(phone, typed)
        succeeded(sign_in(phone, guest_work=choice))
    assert attempts(client) == ["1", "2"]
    client.post("/en/account/sign-out")
    assert (who(client), attempts(client)) == ("Sign in", [])


def test_a_name_is_found_however_it_is_typed_and_cannot_be_taken_twice(client, new_client):
    sign_up(client, "طالب  Seven 7")
    assert sign_up(new_client(), "طَالب seven ٧").status_code == 422
    assert sign_in(other := new_client(), " طـالب SEVEN ٧ ").status_code == 200
    assert who(other) == "طالب Seven 7"
    assert sign_up(new_client(), "<b>x</b>").status_code == 422


def test_keep_me_signed_in_decides_the_cookies_life(new_client):
    cookies = [
        next(line for line in response.headers.get_list("set-cookie") if "sullam_login" in line)
        for response in (sign_up(new_client(), "a"), sign_up(new_client(), "b", keep="1"))
    ]
    assert ["Max-Age" in cookie for cookie in cookies] == [False, True]
    assert all("HttpOnly" in cookie and "SameSite=lax" in cookie for cookie in cookies)


def test_logins_expire_and_can_be_revoked(client, new_client, site):
    sign_up(client)
    sign_in(phone := new_client())
    assert who(phone) == "learner"
    client.post("/en/account/sign-out-elsewhere")
    assert (who(client), who(phone)) == ("learner", "Sign in")
    with site.database.writing("test") as session:
        session.execute(update(Login).values(expires_at=now()))
    assert who(client) == "Sign in"


def test_a_recovery_code_works_once_as_people_type_it(client, new_client):
    code = secret(sign_up(client))
    form = {"name": "learner", "code": code.upper().replace("-", " "), "password": "a new password"}
    assert secret(new_client().post("/en/account/recover", data=form)) != code
    assert new_client().post("/en/account/recover", data=form).status_code == 422
    assert who(client) == "Sign in"
    assert sign_in(client, password="a new password").status_code == 200


def test_an_invitation_works_once_expires_and_is_stored_hashed(owner, new_client, site):
    link = secret(owner.post("/en/studio/people/invite"))
    form = filled(soup(new_client().get(link)).select_one("main form")) | {"password": PASSWORD}
    with site.database.reading() as session:
        [stored] = session.execute(select(OneTimeLink.__table__))
    assert form["token"] not in repr(tuple(stored))
    assert form["token"].encode() not in b"".join(
        path.read_bytes() for path in site.settings.data_dir.glob("*.db*")
    )
    assert new_client().post("/en/account/link", data=form | {"name": "owner"}).status_code == 422
    (colleague := new_client()).post("/en/account/link", data=form | {"name": "colleague"})
    assert [colleague.get(f"/en/studio/{path}").status_code for path in ("", "people")] == [200, 403]
    assert new_client().post("/en/account/link", data=form | {"name": "another"}).status_code == 403

    link = secret(owner.post("/en/studio/people/invite"))
    with site.database.writing("test") as session:
        session.execute(update(OneTimeLink).values(expires_at=now() - timedelta(seconds=1)))
    assert new_client().get(link).status_code == 403


def test_the_holder_is_told_of_a_reset_link_and_of_being_disabled(owner, client, new_client, site):
    sign_up(client)
    link = secret(act_on(owner, site, "learner", "reset"))
    assert "issued a link" in words(soup(client.get("/en/")).select_one(".notices"))
    form = filled(soup(new_client().get(link)).select_one("main form"))
    new_client().post("/en/account/link", data=form | {"password": "a new password"})
    assert who(client) == "Sign in"
    sign_in(client, password="a new password")
    assert who(client) == "learner"
    act_on(owner, site, "learner", "disable")
    assert who(client) == "Sign in"
    assert "has disabled this account" in words(soup(sign_in(client, password="a new password")))
    act_on(owner, site, "learner", "enable")
    assert "disabled your account" in words(soup(sign_in(client, password="a new password")))
    assert act_on(owner, site, "owner", "disable").status_code == 404


def test_a_storm_of_guesses_from_one_address_leaves_its_other_users_a_way_in(client, site):
    sign_up(client)
    for number in range(700):
        with pytest.raises(Problem), site.rates.guessing("testclient", f"name {number}"):
            raise Problem("wrong")
    assert [sign_in(client, "another", "a guess").status_code for _ in range(3)] == [422, 422, 429]
    assert sign_in(client).status_code == 200


def test_guessing_is_throttled_without_locking_out_the_classroom(new_client):
    for number in range(30):
        assert sign_up(new_client(), f"student {number}").status_code == 200
        assert sign_in(new_client(), f"student {number}", "a slip").status_code == 422
    statuses = [sign_in(new_client(), "student 0", "a guess").status_code for _ in range(10)]
    assert statuses == [422] * 9 + [429]
    assert sign_in(new_client(), "student 1").status_code == 200


@pytest.mark.parametrize(
    "target", ["//other.example/", "https://other.example/en/", "/\\other.example", "/en/\r\nX: y"]
)
def test_signing_in_never_leads_off_the_site(client, target):
    sign_up(client)
    assert str(sign_in(client, next=target).url) == "http://127.0.0.1/en/"


def test_a_student_downloads_and_deletes_their_data(client, site):
    sign_up(client)
    answer_one(client)
    client.post(
        "/en/report/kneser-ney/" + soup(client.get(f"/en{KNESER_NEY}")).select_one(".block")["id"],
        data={"text": "x"},
    )
    download = client.get("/en/account/data.json")
    assert {name for name, rows in download.json().items() if rows} >= {
        "account",
        "answer",
        "mark",
        "login",
        "report",
    }
    assert "_hash" not in download.text
    assert client.post("/en/account/delete", data={"current": "a guess"}).status_code == 422
    client.post("/en/account/delete", data={"current": PASSWORD})
    with site.database.reading() as session:
        for name in ("learner", *download.json()):
            assert session.scalar(select(func.count()).select_from(Base.metadata.tables[name])) == 0, name


def test_the_command_line_makes_the_owner_with_argon2(client, site):
    command = ["user", "add", "teacher", "--role", "instructor", "--password-stdin"]
    assert "(owner)" in sullam(site.settings, *command, input=PASSWORD + "\n").stdout
    with site.database.reading() as session:
        assert session.scalar(select(Account.password_hash)).startswith("$argon2id$v=19$m=65536")
    assert sign_in(client, "teacher").url.path == "/en/studio/"
