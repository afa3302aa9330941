"""Mastery and the review schedule follow from the marks, and from nothing else."""

import random

import pytest
from sqlalchemy import delete, event, select

from app.assessment.models import Answer
from app.study.items import study_items
from app.study.memories import memory_of, rebuild
from app.study.models import Memory
from tests.bench.inputs import answer_form
from tests.pages import HTMX, filled, soup, succeeded
from tests.sites import PASSWORD
from tests.studio import PAGE


def memories(site):
    with site.database.engine.connect() as connection:
        return connection.execute(select(Memory).order_by(Memory.learner_id, Memory.subject)).all()


def study(client, site, chance, steps):
    course = site.courses.current()
    cards = [it.subject for it in study_items(course).values() if it.is_card][:2]
    for _ in range(steps):
        question, occasion = chance.choice(course.pages[PAGE].questions), chance.choice("abc")
        form = answer_form(question, site.secret)
        form["ticket"] = f"{form['ticket'].rpartition('.')[0]}.{occasion}"
        form |= {"marking": "1"} if chance.random() < 0.5 else {}
        assert client.post(f"/en/quiz/{question.id}", data=form, headers=HTMX).is_success
        rating = {"occasion": occasion, "rating": chance.choice("1234")}
        assert client.post(f"/en/review/rate/{chance.choice(cards)}", data=rating).is_success


@pytest.mark.parametrize("seed", range(2))
def test_rebuilding_from_the_marks_gives_what_answering_gave(client, site, seed):
    study(client, site, random.Random(seed), 30)
    before = memories(site)
    with site.database.writing("test") as session:
        session.execute(delete(Memory))
        rebuild(session, map(memory_of, session.scalars(select(Answer))))
    assert len(before) > 8
    assert memories(site) == before


def test_a_guests_newer_result_counts_once_it_joins_an_account(signed_in, client, site):
    question = next(
        it for it in site.courses.current().pages[PAGE].questions if it.document.kind == "numeric"
    )
    right = next(option.value for option in question.document.answers if option.weight == 1)
    for who, typed in ((signed_in("student", "student"), right + 99), (client, right)):
        form = {"ticket": f"{question.revision}.0.{typed:.0f}x", "typed": typed}
        succeeded(who.post(f"/en/quiz/{question.id}", data=form, headers=HTMX))
    client.post("/en/account/sign-in", data={"name": "student", "password": PASSWORD, "guest_work": "keep"})
    assert [(it.first_score, it.last_score) for it in memories(site)] == [(0, 1)]


def test_a_get_writes_no_answer_and_no_mark(class_, site):
    student = class_.student("A", "1")
    study(student, site, random.Random(0), 5)
    exam = student.post("/en/exam/", data={"id": "a" * 24, "minutes": "60", "page": PAGE})
    forms = soup(exam).select(".in-exam:has([name=typed])")
    assert forms
    for form in forms:
        assert student.post(form["action"], data=filled(form) | {"typed": "1"}).is_success
    succeeded(student.post(f"{exam.url.path}/finish"))
    statements = []
    event.listen(site.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    for path in (
        exam.url.path,
        "/en/exam/",
        "/en/progress",
        "/en/review/",
        "/en/review/next",
        "/en/classes/",
    ):
        assert student.get(path).is_success
    for path in ("/mistakes", "/questions", f"/questions?page={PAGE}", "/students", "/results.csv"):
        assert class_.teacher.get(class_.url + path).is_success
    assert {statement.split()[0] for statement in statements} == {"SELECT"}
