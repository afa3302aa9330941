"""The browser's side of demos that train, with word2vec."""

import re

from playwright.sync_api import expect

from tests.sites import wait_until

QUICK = "/en/lab/word2vec?corpus=teaching-en&epochs=3"
SLOW = "/en/lab/word2vec?corpus=sotu&epochs=20&dimensions=64&window=8&negatives=15"  # always stopped early


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def state(page, name):
    expect(page.locator(".training")).to_have_class(re.compile(f"is-{name}"))


def drawing(page):
    return page.locator(".moving-map svg").inner_html()


def trained(page):
    press(page, "Train")
    state(page, "done")
    return page


def test_train_shows_progress_and_a_moving_picture_and_stop_keeps_the_focus(visit):
    page = visit(f"{SLOW}&seed=11")
    page.get_by_role("button", name="Train", exact=True).press("Enter")
    first = drawing(page)
    wait_until(lambda: drawing(page) != first, 60)
    state(page, "running")
    assert 0 < float(page.locator(".training progress").get_attribute("value")) < 1
    expect(page.get_by_role("button", name="Stop")).to_be_focused()

    page.keyboard.press("Enter")
    state(page, "stopped")
    expect(page.get_by_role("button", name="Train", exact=True)).to_be_focused()
    expect(page.locator(".outcome > [role=status]")).to_contain_text("Stopped at")
    expect(page.locator(".moving-map")).to_be_visible()
    page.get_by_label("Rewind").fill("0")
    expect(page.locator(".moving-map")).to_contain_text("at 0% of training")
    state(page, "stopped")


def test_a_slow_click_on_stop_is_not_lost_among_the_polls(visit):
    page = visit(f"{SLOW}&seed=12")
    press(page, "Train")
    page.locator(".moving-map").wait_for()
    page.get_by_role("button", name="Stop").click(delay=800)
    state(page, "stopped")


def test_a_changed_setting_dims_the_old_picture_and_offers_train(visit):
    page = trained(visit(f"{QUICK}&seed=13"))
    expect(page.locator(".training p")).to_be_focused()
    old = drawing(page)
    page.get_by_label("Random seed").fill("14")
    state(page, "untrained")
    expect(page.locator(".output")).to_have_css("opacity", "0.25")
    assert drawing(page) == old
    trained(page)
    expect(page.locator(".output")).to_have_css("opacity", "1")
    assert drawing(page) != old


def test_new_data_brings_its_example_before_any_training(visit):
    page = visit(f"{QUICK}&seed=15")
    page.get_by_label("Corpus").select_option("teaching-ar")
    expect(page.get_by_label("Words to watch")).to_have_value(re.compile("باريس"))


def test_a_preset_trains_even_while_another_training_is_followed(visit):
    page = visit(f"{SLOW}&seed=16")
    press(page, "Train")
    page.locator(".moving-map").wait_for()
    page.get_by_role("link", name="Animals, cities and colours in Arabic").click()
    state(page, "done")
    expect(page.locator(".moving-map")).to_contain_text("باريس")


def test_a_shared_link_reproduces_the_result(visit):
    page = trained(visit(f"{QUICK}&seed=17"))
    link = page.get_by_role("link", name="Link to this result").get_attribute("href")
    assert drawing(visit(link)) == drawing(page)


def test_it_trains_without_javascript(visit):
    page = visit(f"{QUICK}&seed=18", java_script_enabled=False)
    press(page, "Train")
    wait_until(lambda: press(page, "Run") or page.locator(".training.is-done").count(), 60)
    expect(page.locator(".moving-map")).to_contain_text("paris")


def test_a_demo_in_a_cached_page_fills_in_and_trains(visit):
    """The page's body is cached with no model in it, and a student's training does not renew it."""
    path = "/en/course/word-embeddings/cbow-glove-fasttext"
    demo = visit(path).locator("#unseen")
    expect(demo.locator(".is-untrained")).to_be_visible()
    demo.get_by_role("link", name="Loviiing").click()
    expect(demo.locator(".is-done")).to_be_visible()
    expect(demo.locator(".word-bars")).to_contain_text("loving")

    press(demo := visit(path).locator("#fit"), "Train")
    expect(demo.locator(".headline")).to_be_visible()
    later = visit(path).locator("#fit")
    expect(later.locator(".headline")).to_contain_text("The loss went from")
    demo.locator("[name=_stop]").evaluate_all("buttons => buttons.forEach(button => button.click())")
    expect(demo.locator(".is-stopped, .is-done")).to_be_visible()
