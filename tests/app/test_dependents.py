import pytest

from app.course.drafts import working
from tests.app.data.helpers import add
from tests.pages import KNESER_NEY, soup, words
from tests.studio import PAGE, Editor, add_block, confirm, create, publish, publish_after_review


def listed(response):
    return [words(row) for row in soup(response).select("#dependents li")]


@pytest.fixture
def linking(owner):
    """Publishes a page called Quagga with that text."""

    def make(text):
        page = create(owner, "word-embeddings", **{"title.en": "Quagga"})
        add_block(owner, "prose", page).save({"text.en": text})
        publish_after_review(owner, page)
        return page

    return make


def test_taking_a_page_or_its_lecture_away_first_lists_what_needs_it(owner, client, class_, linking):
    page = linking(f"See [the ladder](/en{KNESER_NEY})")
    owner.post(f"/en/studio/item/{PAGE}/place", data={"slug": "renamed"})
    owner.post(f"{class_.url}/assign", data={"page": PAGE, "due": "2100-01-01T09:00", "attempts": "1"})
    for item, action in ((PAGE, "delete"), ("n-grams", "delete"), (PAGE, "unpublish")):
        asked = owner.post(f"/en/studio/item/{item}/do/{action}")
        assert "Link Quagga Text: See the ladder" in listed(asked)
        assert [row for row in listed(asked) if row.startswith("Assignment") and "شعبة 1" in row]
        assert client.get(f"/en/page/{PAGE}").is_success
    confirm(owner, soup(asked))
    owner.post(f"/en/studio/item/{page}/do/delete")  # nothing needs it
    assert [client.get(f"/en/page/{it}").status_code for it in (PAGE, page)] == [404, 404]


def test_a_link_in_a_class_quiz_is_listed_without_its_words(owner, linking):
    quiz = linking(f"[Secret](page:{PAGE})")
    Editor(owner, quiz).save({"class_only": "true"})
    publish(owner, quiz)
    assert "Link Quagga" in listed(owner.post(f"/en/studio/item/{PAGE}/do/delete"))


def test_removing_a_block_first_lists_its_links_and_rereads(owner, site, linking):
    def has_block():
        with site.database.reading() as session:
            return block_id in [block.id for block in working(session, 1, PAGE).document.blocks]

    block_id = add_block(owner, "prose").action.rpartition("/")[2]
    Editor(owner, create(owner, PAGE, kind="true-false")).save({"prompt.en": "So?", "teaches": block_id})
    linking(f"[Here](page:{PAGE}#{block_id})")
    asked = owner.post(f"/en/studio/item/{PAGE}/blocks/{block_id}/remove")
    assert (listed(asked), has_block()) == (["Link Quagga Text: Here", "Reread link So?"], True)
    confirm(owner, soup(asked))
    assert not has_block()


def test_publishing_an_older_version_lists_the_links_to_blocks_that_it_lacks(owner, site, linking):
    older = site.courses.current().pages[PAGE].revision
    block = add_block(owner, "prose")
    block.save({"text.en": "New"})
    publish(owner)
    linking(f"[Here](page:{PAGE}#{block.action.rpartition('/')[2]})")
    owner.post(f"/en/studio/item/{PAGE}/history/{older}")
    assert listed(publish(owner)) == ["Link Quagga Text: Here"]


def test_removing_a_data_set_first_lists_its_demos_and_links(owner, site, linking):
    add(site.settings, b"The cat sat. The dog sat.")
    page = linking("[Try](lab:zipf?corpus=mine)")
    add_block(owner, "demo", page).save({"demo": "zipf", "inputs": "corpus=mine", "text.en": "Ours"})
    publish_after_review(owner, page)
    asked = owner.post("/en/studio/data/mine/remove")
    assert listed(asked) == ["Demo Quagga Demo: Ours", "Link Quagga Text: Try"]
    assert "mine" in site.library.shelf().data_sets
    confirm(owner, soup(asked))
    assert "mine" not in site.library.shelf().data_sets


def test_a_move_into_an_unpublished_lecture_is_announced(owner, client):
    lecture = create(owner, **{"title.en": "Later"})
    asked = owner.post(f"/en/studio/item/{PAGE}/place", data={"parent": lecture, "slug": "ladder"})
    assert "readers cannot open this" in words(soup(asked))
    assert client.get(f"/en{KNESER_NEY}").is_success
    confirm(owner, soup(asked))
    assert client.get(f"/en{KNESER_NEY}").status_code == 404
    publish(owner)
    assert client.get(f"/en{KNESER_NEY}").url.path == "/en/course/later/ladder"
