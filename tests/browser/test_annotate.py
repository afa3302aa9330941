from playwright.sync_api import expect

from tests.browser.looking import faults_of


def test_a_student_labels_a_sentence_and_mends_a_mistake(visit):
    page = visit("/en/lab/annotate?sentence=tourists&layer=roles")
    headline = page.locator(".output .headline")
    for phrase, label in (("Tourists", "theme"), ("book", "verb"), ("cheap flights", "theme")):
        expect(headline).to_contain_text(phrase)
        page.locator(".palette button", has_text=label).click()
    expect(headline).to_have_text("Right: 2 of 3")
    expect(headline).to_be_focused()
    assert faults_of(page) == []
    page.locator(".to-label .tone-rose").click()
    page.locator(".palette button", has_text="agent").click()
    expect(headline).to_have_text("Right: 3 of 3")
    page.get_by_role("button", name="Another sentence").click()
    expect(headline).to_contain_text("The tomb")
