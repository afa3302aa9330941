"""What a student has answered is still there after Back, a reload or a lost connection."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect
from sqlalchemy import delete, update

from app.accounts.models import Login
from app.assessment.models import Exam
from app.core.clock import now
from app.core.settings import Settings
from app.db.database import Database
from tests.browser.looking import faults_of
from tests.classes import Class, Quiz
from tests.pages import KNESER_NEY, succeeded
from tests.sites import PASSWORD, login_for, wait_until
from tests.studio import CONFIRMED, Editor, create, publish


@pytest.fixture(scope="module")
def database(server):
    return Database(Settings(data_dir=server.log.with_name("data")))


def test_back_finds_an_exercises_numbers_and_a_questions_feedback(visit):
    page = visit(f"/en{KNESER_NEY}")
    exercise, question = page.locator(".exercise").first, page.locator(".quiz .question:has(.typed)").first
    with page.expect_response("**/practice/*"):
        exercise.get_by_role("link", name="New numbers").click()
    expect(exercise.locator("header [autofocus]")).to_be_focused()
    for form in (exercise, question):
        form.locator(".typed").fill("77")
        form.locator(".typed").press("Enter")
        expect(form.locator(".feedback")).to_be_visible()
    before = exercise.inner_text()
    page.goto("/en/about")
    page.go_back()
    expect(question.locator(".feedback")).to_be_visible()
    expect(exercise.locator(".feedback")).to_be_visible()
    assert exercise.inner_text() == before


def test_back_from_rereading_finds_the_exercise_that_was_in_review(visit):
    page = visit("/en/review/drill?page=exercise.kn-rung&page=exercise.cosine")
    page.locator(".typed").fill("77")
    page.locator(".typed").press("Enter")
    expect(page.locator(".feedback")).to_be_visible()
    before = page.locator(".exercise").inner_text()
    with page.expect_navigation():
        page.get_by_role("link", name="Reread").click()
    page.go_back()
    expect(page.locator(".feedback")).to_be_visible()
    assert page.locator(".exercise").inner_text() == before


def test_back_finds_the_exam_as_it_stands_and_offline_answers_outlast_its_time(visit, database):
    page = visit("/en/exam/")
    page.get_by_role("button", name="Start the exam").click()
    first, second = (page.locator(".in-exam:has(.option > input)").nth(index) for index in (0, 1))
    first.locator("input").first.check()
    expect(first.locator(".done")).to_contain_text("Saved")
    page.goto("/en/about")
    page.clock.install()
    page.go_back()
    expect(first.locator(".done")).to_contain_text("Saved")
    page.route("**/answer/*", lambda route: route.abort())
    second.locator("input").first.check()
    expect(second.get_by_role("status")).to_have_text("Not saved")
    page.clock.fast_forward("31:00")
    expect(second.locator("input").first).to_be_disabled()
    expect(page.get_by_text("they will still count")).to_be_visible()
    with database.writing("test") as session:
        ended = update(Exam).filter_by(id=page.url.rpartition("/")[2])
        session.execute(ended.values(ends_at=now() - timedelta(minutes=1)))
    page.reload()
    expect(page.get_by_role("heading", name="Your mock exam, marked")).to_be_visible()
    expect(page.locator(".question :checked")).to_have_count(1)
    page.unroute("**/answer/*")
    expect(page.locator(".question :checked")).to_have_count(2)


def signed_in(visit, database, name, path):
    login_for(database, name, "student")
    page = visit(f"/en/account/sign-in?next={path}")
    sign_in(page, name)
    page.wait_for_url(lambda address: "sign-in" not in address)
    return page


def sign_in(page, name):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()


def test_back_after_signing_out_shows_no_one_what_was_typed_into_an_exercise_or_a_demo(visit, database):
    page = signed_in(visit, database, "student who left", f"/en{KNESER_NEY}")
    typed = page.locator(".exercise .typed").first
    typed.fill("77")
    word = page.locator(".is-demo [name=word]").first
    word.fill("umbrella")
    wait_until(lambda: "umbrella" in page.evaluate("JSON.stringify(history.state)"))
    page.goto("/en/about")
    page.go_back()
    expect(word).to_have_value("umbrella")
    expect(typed).to_have_value("77")
    page.goto("/en/account/")
    with page.expect_navigation():
        page.get_by_role("button", name="Sign out", exact=True).click()
    page.go_back()
    page.go_back(wait_until="networkidle")
    expect(typed).to_have_value("")
    expect(word).not_to_have_value("umbrella")


def test_handing_in_after_the_sign_in_ended_asks_for_it_on_screen_and_goes_on(visit, database):
    page = signed_in(visit, database, "student in an exam", "/en/exam/")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start the exam").click()
    expect(page.get_by_role("timer")).to_be_visible()
    with database.writing("test") as session:
        session.execute(delete(Login))
    page.locator(".in-exam .option > input").first.check()
    page.get_by_role("button", name="Hand in").click()
    prompt = page.locator(".page-messages .problem a")
    expect(prompt).to_be_in_viewport()
    with page.expect_popup() as opened:
        prompt.click()
    sign_in(opened.value, "student in an exam")
    expect(page.get_by_role("heading", name="Your mock exam, marked")).to_be_visible()
    expect(page.locator(".question :checked")).to_have_count(1)


def test_a_class_quiz_saves_as_the_student_goes(visit, server, database):
    teacher = server.client(login_for(database, "quiz instructor", "instructor"), follow_redirects=True)
    quiz = Quiz(Class(teacher, lambda: server.client(follow_redirects=True), None), questions=2)
    page = visit(f"/en/classes/join?code={quiz.class_.code}")
    page.get_by_label("Your full name").fill("Student two")
    page.get_by_label("Student number").fill("2")
    page.get_by_role("button", name="join the class").click()
    page.get_by_role("link", name="Closed test").click()
    question = page.locator(".question").first
    typed, status = question.locator(".typed"), question.get_by_role("status")
    typed.fill("1")
    typed.press("Enter")
    expect(status).to_have_text("Recorded. Tries used: 1 of 2.")
    expect(page.locator(".unanswered a:visible")).to_have_text(["2"])
    page.route("**/*save=1", lambda route: route.abort())
    typed.fill("4242")
    expect(status).to_have_text("Not saved")
    page.unroute("**/*save=1")
    page.reload()
    expect(status).to_have_text("Saved, not sent. Tries used: 1 of 2.")
    expect(typed).to_have_value("4242")
    assert faults_of(page) == []
    quiz.close()
    page.reload()
    expect(question.locator(".feedback.is-right")).to_be_visible()


def test_an_unsent_order_outlasts_a_reload_on_a_page_and_in_an_exam(visit, server, database):
    teacher = server.client(login_for(database, "order instructor", "instructor"), follow_redirects=True)
    steps, lesson = ("Count", "Smooth", "Score"), create(teacher, "n-grams", **{"title.en": "Steps"})
    items = {f"answers.{index}.text.en": step for index, step in enumerate(steps)}
    Editor(teacher, create(teacher, lesson, kind="ordering")).save({"prompt.en": "In order?", **items})
    publish(teacher, lesson)
    page = visit(f"/en/page/{lesson}")

    def order_and_reload(times):
        for place, step in enumerate(steps, 1):
            page.locator(".question").get_by_label(step).select_option(str(place))
        for _ in range(times):
            page.reload()
            for place, step in enumerate(steps, 1):
                expect(page.locator(".question").get_by_label(step)).to_have_value(str(place))

    order_and_reload(3)  # each visit deals the items anew
    page.goto("/en/exam/")
    page.locator("[name=page]").evaluate_all(
        "(boxes, lesson) => boxes.forEach((box) => (box.checked = box.value === lesson))", lesson
    )
    page.route("**/answer/*", lambda route: route.abort())
    page.get_by_role("button", name="Start the exam").click()
    order_and_reload(1)
    succeeded(teacher.post(f"/en/studio/item/{lesson}/do/delete", data=CONFIRMED))  # the server is shared
