import re

import pytest
from playwright.sync_api import expect

from tests.pages import KNESER_NEY

LADDER = "/en/lab/kn-ladder?corpus=reading-glasses"
ROYALTY = "/en/lab/analogy?vectors=toy-royalty"


def test_typing_updates_the_result_and_back_and_reload_keep_it(visit):
    page = visit(LADDER)
    page.get_by_label("Context").fill("her reading")
    expect(page.locator(".headline")).to_contain_text("0.7779")
    expect(page.get_by_label("Context")).to_be_focused()
    expect(page).to_have_url(re.compile(r"context=her\+reading"))
    page.reload()
    expect(page.locator(".headline")).to_contain_text("0.7779")
    page.get_by_role("link", name="Course").click()
    page.go_back()
    expect(page.get_by_label("Context")).to_have_value("her reading")
    page.locator(".languages").get_by_text("العربية").click()
    expect(page.locator("[dir=rtl] .headline")).to_contain_text("0.7779")


def test_text_too_long_for_a_link_survives_a_reload_in_a_page(visit):
    page = visit(f"/en{KNESER_NEY}")
    demo = page.locator(".is-demo").first
    demo.get_by_text("Your own text").click()
    demo.locator("textarea").fill("one two three\n" * 400)
    expect(demo.locator(".headline")).to_contain_text("P(three | one two)")
    page.wait_for_function("() => history.state?.demos")
    page.reload()
    expect(demo.locator(".headline")).to_contain_text("P(three | one two)")
    expect(demo.locator("textarea")).to_have_value("one two three\n" * 400)


def test_a_slider_moved_quickly_ends_on_its_last_value_and_keeps_the_focus(visit):
    page = visit(LADDER)
    slider = page.get_by_role("slider")
    slider.focus()
    for _ in range(25):
        page.keyboard.press("ArrowLeft")
    expect(page.locator(".ladder li").first).to_contain_text("(1 − 0.5) / 1")
    expect(slider).to_be_focused()


@pytest.mark.parametrize(
    ("failure", "said"),
    [(None, "could not be reached"), (429, "Too many requests"), (500, "went wrong"), (502, "went wrong")],
)
def test_a_failure_is_told_in_place_and_clears_when_it_passes(visit, failure, said):
    page = visit(LADDER)
    page.route(
        "**/lab/*",
        lambda route: route.fulfill(status=failure, body="<h1>x</h1>") if failure else route.abort(),
    )
    page.get_by_label("Context").fill("her")
    expect(page.get_by_role("alert")).to_contain_text(said)
    page.unroute("**/lab/*")
    page.get_by_label("Context").fill("her reading")
    expect(page.locator(".headline")).to_contain_text("0.7779")
    expect(page.locator(".message-slot")).to_be_empty()


def test_a_near_spelling_mends_the_input(visit):
    page = visit(ROYALTY)
    page.get_by_label("End of the arrow").fill("kinng")
    expect(page.get_by_label("End of the arrow")).to_have_attribute("aria-invalid", "true")
    page.get_by_role("alert").get_by_role("button", name="king").click()
    expect(page.get_by_label("End of the arrow")).to_have_value("king")
    expect(page.locator(".message-slot")).to_be_empty()
    expect(page.locator(".output")).not_to_have_attribute("inert", "")


def test_points_move_by_mouse_and_by_keyboard(visit):
    page = visit(ROYALTY)
    queen, princess = (page.locator(f"[data-word={word}]") for word in ("queen", "princess"))
    unit = queen.bounding_box()["y"] - princess.bounding_box()["y"]
    princess.hover()
    box = princess.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + 2 * unit, steps=8)
    page.mouse.up()
    expect(princess).to_have_attribute("data-y", "6.0")
    expect(page.locator(".headline")).to_contain_text("princess")
    princess.focus()
    for _ in range(2):
        page.keyboard.press("ArrowDown")
    expect(page.locator(".word-bars .marked").first).to_contain_text("0.0000")
    expect(princess).to_be_focused()


def test_presets_and_a_change_of_data_fill_the_form(visit):
    page = visit("/en/lab/window-neighbours")
    page.get_by_role("link", name="Poodle").click()
    expect(page.locator("[name=word]")).to_have_value("poodle")
    page.locator("[name=corpus]").select_option("teaching-ar")
    expect(page.locator("[name=word]")).to_have_value("الطبيب")
    third = page.locator(".neighbours button").nth(2)
    word = third.inner_text()
    third.click()
    expect(page.locator(".side-by-side")).to_contain_text(f"why {word}?")
    expect(third).to_be_focused()


def test_without_javascript_a_demo_runs_from_its_page(visit):
    page = visit(f"/en{KNESER_NEY}", java_script_enabled=False)
    demo = page.locator(".is-demo").first
    demo.locator("[name=corpus]").select_option("reading-glasses")
    demo.get_by_label("Context").fill("her reading")
    demo.get_by_label("Next word").fill("glasses")
    demo.get_by_role("button", name="Run").click()
    expect(page.locator(".headline")).to_contain_text("0.7779")
