"""What a student has answered is still there after Back, a reload or a lost connection."""

import re

from playwright.sync_api import expect

from app.db.database import Database
from app.core.settings import Settings
from tests.app.test_class_quizzes import LATER
from tests.browser.looking import faults_of
from tests.pages import KNESER_NEY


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


def test_back_finds_the_exam_as_it_stands_and_offline_answers_outlast_its_time(visit):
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
    page.request.post(f"{page.url}/finish")
    expect(page.get_by_text("they will still count")).to_be_visible()
