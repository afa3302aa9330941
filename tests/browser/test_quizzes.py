import re

import pytest
from playwright.sync_api import expect

from tests.browser.looking import faults_of
from tests.pages import KNESER_NEY


def test_by_keyboard_the_focus_moves_to_the_feedback_and_on(visit):
    page = visit(f"/ar{KNESER_NEY}")
    question = page.locator(".quiz .question:has(.option > [type=radio])").first
    control, text = (
        question.locator(part).first.bounding_box() for part in ("[type=radio]", ".option .pair")
    )
    assert control["x"] > text["x"]
    question.locator("[type=radio]").first.focus()
    for key in ("Space", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(question.locator(".feedback")).to_be_focused()
    # The verdict on an option is in its name, and not in its colour alone.
    expect(question.locator(":checked")).to_have_accessible_name(re.compile("إجابة (صحيحة|خاطئة)$"))


def test_every_kind_of_feedback_passes_axe(visit):
    page = visit(f"/ar{KNESER_NEY}", phone=True)
    questions = page.locator(".quiz .question").all()
    assert questions
    for question in questions:
        for field in question.locator("[name=typed]").all():
            field.fill("٠٫١٢٣")
        for group in question.locator(".to-match").all() or [question]:
            for option in group.locator("[type=radio], [type=checkbox]").all()[:1]:
                option.check()
        question.locator("button").first.click()
        expect(question.locator(".feedback")).to_be_visible()
    assert faults_of(page) == []


@pytest.mark.parametrize("scripts", [True, False])
def test_a_format_error_keeps_the_answer_and_arabic_digits_are_read(visit, scripts):
    page = visit(f"/en{KNESER_NEY}", java_script_enabled=scripts)
    question = page.locator(".quiz .question:has(input.typed[dir=ltr])").first
    question.locator(".typed").fill("1_0")
    question.locator(".typed").press("Enter")
    expect(question.get_by_role("alert")).to_contain_text("not a number")
    expect(question.locator(".typed")).to_have_value("1_0")
    question.locator(".typed").fill("٠٫١٢٣")
    question.locator(".typed").press("Enter")
    expect(question.locator(".feedback")).to_be_in_viewport()
    expect(question.get_by_role("alert", include_hidden=True)).to_be_empty()
