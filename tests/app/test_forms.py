"""What every form inherits, without JavaScript. tests/browser/test_every_form.py tries each of them."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from sqlalchemy import func, select, update
from starlette.testclient import TestClient

from app.accounts import credentials
from app.accounts.models import Account, Learner, Login, Receipt
from app.accounts.receipts import LONGEST_WORK, Sending, forget_old_receipts
from app.classes.models import Classroom, Member
from app.core.clock import now
from app.main import create_app
from app.studio.archives import zipped
from app.study.models import Note
from tests.crawling import small_course
from tests.pages import HTMX, filled, soup, words
from tests.sites import PASSWORD
from tests.studio import PAGE, first_block


@pytest.fixture(autouse=True)
def _cheap_hashes(monkeypatch):
    monkeypatch.setattr(credentials, "_argon2", PasswordHash([Argon2Hasher(time_cost=1, memory_cost=64)]))
    monkeypatch.setattr("tests.sites._password_hash", lambda: credentials.hash_password(PASSWORD))


@pytest.fixture
def note(site):
    return f"/en/notes/{PAGE}/{first_block(site).id}"


def form_in(response, selector="main form", **typed):
    form = soup(response).select_one(selector)
    return {"url": form["action"], "data": filled(form) | typed}


def secret(response):
    return words(soup(response).select_one(".secret"))


def stored(site, column):
    with site.database.reading() as session:
        return session.scalars(select(column)).all()


def end_sign_ins(site):
    with site.database.writing("test") as session:
        session.execute(update(Login).values(expires_at=now()))


def sign_in(client, page, name="student", **typed):
    return client.post(**form_in(page, name=name, password=PASSWORD, **typed))


def test_two_sign_ups_at_once_on_two_servers_show_one_code_that_is_not_stored(client, site, site_settings):
    other = create_app(site_settings)
    taps = [client, TestClient(other, base_url="http://127.0.0.1")]
    form = form_in(client.get("/en/account/sign-up"), name="student", password=PASSWORD)
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda tap: secret(tap.post(**form)), taps)
    other.state.sullam.database.engine.dispose()
    assert first == second
    assert stored(site, Account.recovery_hash) == [credentials.recovery_hash(first)]
    assert taps[0].cookies["sullam_login"] == taps[1].cookies["sullam_login"]
    [receipt] = stored(site, Receipt)
    showing = form["data"]["_stamp"].partition(".")[0]
    assert showing not in receipt.form_hash + receipt.request_hash
    assert first.encode() not in receipt.reply

    client.post("/en/account/sign-out")
    assert first not in client.post(**form).text  # Back and a reload, by the next person


def test_recovery_an_invitation_and_a_reset_link_can_be_sent_again(owner, new_client, site):
    invitation, colleague = secret(owner.post("/en/studio/people/invite")), new_client()
    form = form_in(colleague.get(invitation), name="colleague", password=PASSWORD)
    code = secret(colleague.post(**form))
    assert secret(colleague.post(**form)) == code
    form = form_in(colleague.get("/en/account/recover"), name="colleague", code=code, password="another one")
    assert secret(colleague.post(**form)) == secret(colleague.post(**form)) != code

    row = soup(owner.get("/en/studio/people")).select_one(".rows form")
    reset = {"url": row.button["formaction"], "data": filled(row)}
    link = secret(owner.post(**reset))
    with time_machine.travel(now() + timedelta(hours=3)):
        assert secret(owner.post(**reset)) == link
        assert new_client().get(link).status_code == 200
    with time_machine.travel(now() + timedelta(hours=25)):
        forget_old_receipts(site.database)
    assert stored(site, Receipt) == []


def test_a_form_acts_once_until_it_is_changed_or_shown_again(owner, site):
    form = form_in(owner.get("/en/studio/classes"))
    for name in "AABA":
        owner.post(form["url"], data=form["data"] | {"name": name})
    owner.post(**form_in(owner.get("/en/studio/classes"), name="A"))
    assert sorted(stored(site, Classroom.name)) == list("AAAB")

    plan = owner.post("/en/studio/files", files={"file": zipped(small_course(site.courses.current()))})
    form = form_in(plan, "form#apply", agreed=soup(plan).select_one("[name=agreed]")["value"])
    assert all("The import is done" in owner.post(**form).text for _ in range(2))


def test_a_request_whose_worker_died_can_be_sent_again(database):
    sending = Sending(database, "a showing", b"a request")
    assert [sending.claim(), sending.claim(), sending.reply()] == [True, False, None]
    with time_machine.travel(now() + LONGEST_WORK):
        assert sending.claim()


def test_an_ended_sign_in_does_nothing_and_then_goes_on(signed_in, site, note):
    student = signed_in("student", "student")
    account, form = student.get("/en/account/"), form_in(student.get(note), text="mine")
    delete = form_in(account, "[action$=delete]", current=PASSWORD)
    download = soup(account).select_one("[href*='data.json']")["href"]
    end_sign_ins(site)
    assert student.post("/en/account/delete").status_code == 401
    assert student.get("/en/account/data.json").url.path == "/en/account/sign-in"
    assert "sullam_login" not in student.cookies  # as when the browser lets it expire

    refused = student.post(**delete)
    assert (refused.status_code, PASSWORD in refused.text) == (401, False)
    assert student.post(**form, headers=HTMX).status_code == 401
    asked, asked_to_download = student.post(**form), student.get(download)
    assert (len(stored(site, Learner.id)), stored(site, Note.text)) == (1, [])
    student.post(**form_in(sign_in(student, asked)))
    assert stored(site, Note.text) == ["mine"]
    onward = form_in(sign_in(student, asked_to_download))
    assert student.get(onward["url"]).json()["note"][0]["text"] == "mine"
    assert "Nothing was done yet" in sign_in(student, refused).text


def test_a_page_never_acts_as_another_account(owner, signed_in, site, note):
    form, files = form_in(owner.get(note), text="mine"), form_in(owner.get("/en/studio/files"), "[enctype]")
    colleague = signed_in("colleague", "instructor")
    assert colleague.post(**files, files={"file": b"x"}).status_code == 401
    asked = colleague.post(**form)
    assert "another account" in asked.text
    assert colleague.post(**form_in(sign_in(colleague, asked, "colleague"))).status_code == 401
    assert stored(site, Note.text) == []


def test_a_link_to_ones_exam_asks_to_sign_in_and_then_opens(signed_in, client):
    student = signed_in("student", "student")
    exam = student.post(**form_in(student.get("/en/exam/"), page=PAGE)).url
    opened = sign_in(client, client.get(exam))
    assert (opened.url, opened.status_code) == (exam, 200)


def test_a_second_tab_never_writes_over_a_note_and_removing_can_be_undone(client, site, note):
    first, empty, third = (form_in(client.get(note), text=text) for text in ("one", "", "three"))
    client.post(**first)
    client.post(**empty)
    assert stored(site, Note.text) == ["one"]
    assert "another tab" in client.post(**third).text
    assert stored(site, Note.text) == ["one\n\nthree"]
    client.post(**form_in(client.get(note), text="edited"))
    removed = client.post(**form_in(client.get(note), remove="1"))
    assert stored(site, Note.text) == []
    client.post(**form_in(removed))
    assert stored(site, Note.text) == ["edited"]


def test_a_guests_work_is_described_asked_about_and_added_whole(class_, signed_in, site, note):
    student, guest = signed_in("student", "student"), class_.student("a guest", "4417")
    student.post(note, data={"text": "older"})
    guest.post(note, data={"text": "newer"})
    box = words(soup(guest.get("/en/account/sign-in")).select_one(".guest-work"))
    assert all(part in box for part in ("4417", "Notes and bookmarks: 1", f"{now():%Y-%m-%d}"))
    sign_in(guest, guest.get("/en/account/sign-in"))
    assert sorted(stored(site, Note.text)) == ["newer", "older"]

    student.post("/en/classes/join", data={"code": class_.code, "name": "student", "number": "9"})
    refused = sign_in(guest, guest.get("/en/account/sign-in"), guest_work="keep")
    assert "4417" in words(soup(refused).select_one(".problem"))
    assert sorted(stored(site, Member.student_number)) == ["4417", "9"]

    *_, learner_id = stored(site, Account.learner_id)
    class_.teacher.post(f"{class_.url}/remove/{learner_id}")
    sign_in(guest, guest.get("/en/account/sign-in"), guest_work="keep")
    assert stored(site, Note.text) == ["older\n\nnewer"]
    assert stored(site, func.count(Learner.guest_hash)) == [0]
    assert "4417" in student.get("/en/account/data.json").text
