from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from io import BytesIO

from app.course.files import parse_course, read_folder
from app.course.shipped import SHIPPED_COURSE, apply_release
from app.data.incoming import put_aside, waiting_file
from app.data.upload_jobs import upload_job
from tests.jobs import run_jobs
from tests.pages import KNESER_NEY, opened, soup, succeeded, words
from tests.studio import CONFIRMED, PAGE, Editor, create, first_block, publish


def act(owner, item, action):
    assert owner.post(f"/en/studio/item/{item}/do/{action}", data=CONFIRMED).status_code == 200


def test_a_new_lecture_appears_with_its_first_page(owner, client):
    lecture = create(owner, **{"title.en": "Speech & Sound"})
    page = create(owner, lecture, **{"title.ar": "الصوت"})
    Editor(owner, page).save({"minutes": "٢٥", "priority": "must", "slides": "95–96"})
    assert client.get("/en/course/speech-sound/").status_code == 404
    publish(owner, page)
    assert "Speech & Sound" in words(soup(opened(client, "/en/course/speech-sound/")))
    facts = words(soup(client.get(f"/en/page/{page}")).select_one(".facts"))
    assert all(fact in facts for fact in ("Must know", "25 minutes", "Slides 95–96"))


def test_old_links_follow_a_page_through_renames_and_moves(owner, client):
    owner.post(f"/en/studio/item/{PAGE}/place", data={"slug": "Any Order"})
    owner.post("/en/studio/item/n-grams/place", data={"slug": "counting"})
    owner.post(f"/en/studio/item/{PAGE}/place", data={"slug": "ladder", "parent": "word-embeddings"})
    for old in (KNESER_NEY, "/course/n-grams/any-order", "/course/counting/any-order"):
        assert client.get(f"/ar{old}").url.path == "/ar/course/word-embeddings/ladder"
    assert client.get("/en/course/n-grams/").url.path == "/en/course/counting/"
    assert owner.post(f"/en/studio/item/{PAGE}/place", data={"slug": "analogies"}).status_code == 422


def test_reordering_and_renumbering_leave_no_two_with_one_number(owner, site):
    def numbers():
        return {page.id: page.number for page in site.courses.current().lecture_at("word-embeddings").pages}

    act(owner, "analogies", "up")
    assert (numbers()["analogies"], numbers()["window-size"]) == ("4.4", "4.5")
    owner.post("/en/studio/item/window-size/place", data={"slug": "window-size", "number": "4"})
    assert (numbers()["window-size"], numbers()["analogies"]) == ("4.4", "4.5")
    assert len(set(numbers().values())) == len(numbers())


def test_unpublishing_and_deleting_can_be_undone(owner, client, site):
    def is_shown():
        return client.get(f"/en{KNESER_NEY}").is_success

    question = site.courses.current().pages[PAGE].questions[0].id
    act(owner, question, "unpublish")
    act(owner, PAGE, "unpublish")
    assert not is_shown()
    publish(owner)
    assert is_shown()
    assert question not in site.courses.current().questions
    act(owner, "n-grams", "delete")
    assert not is_shown()
    act(owner, "n-grams", "restore")
    assert is_shown()


def test_an_upgrade_brings_new_content_and_leaves_edits_and_deletions_alone(owner, site):
    Editor(owner, part=first_block(site).id).save({"text.en": "Ours"})
    publish(owner)
    act(owner, "analogies", "delete")
    release = [
        replace(entry, document=entry.document.model_copy(update={"minutes": 99}))
        if entry.kind == "page"
        else entry
        for entry in parse_course(read_folder(SHIPPED_COURSE))
    ]
    newcomer = replace(
        next(entry for entry in release if entry.id == PAGE), id="new", slug="new", position=99
    )
    with site.database.writing("test") as session:
        apply_release(session, [*release, newcomer])
    pages = site.courses.current().pages
    assert (pages["window-size"].document.minutes, pages["new"].document.minutes) == (99, 99)
    assert first_block(site).text.en == "Ours"
    assert "analogies" not in pages


def test_an_uploaded_corpus_is_built_in_the_background_and_offered_in_demos(owner, client, site):
    def upload(name, content):
        fields = {"name": name, "kind": "corpus", "language": "ar"}
        return owner.post("/en/studio/data", data=fields, files={"file": ("x.txt", content)})

    waiting = soup(upload("My Poems", "قرأ الشاعر القصيدة.\nكتب الشاعر القصيدة.".encode("cp1256")))
    assert waiting.select(".rows[hx-trigger] progress")
    upload("broken", b"<html>Sign in</html>")
    assert upload("sotu", b"x").status_code == 422
    run_jobs(site.jobs, upload=partial(upload_job, site.settings))
    assert "This is a web page" in words(soup(owner.get("/en/studio/data")))
    assert soup(client.get("/en/lab/kn-ladder")).select("option[value=my-poems]")
    assert (
        client.get("/api/lab/kn-ladder?corpus=my-poems&context=الشاعر&word=القصيدة").json()["rungs"][0][
            "count"
        ]
        == 2
    )
    for name in ("my-poems", "broken"):
        assert name not in words(soup(succeeded(owner.post(f"/en/studio/data/{name}/remove"))))
    assert not any(site.settings.folder("incoming").iterdir())


def test_uploads_that_come_and_go_at_once_do_not_trip_each_other(offline_settings):
    def upload(number):
        file = waiting_file(offline_settings, put_aside(offline_settings, BytesIO(b"%d" % number)))
        content = file.read_bytes()
        file.unlink()
        return int(content)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(upload, range(100))) == list(range(100))


def test_a_page_that_is_given_a_later_number_stands_there(owner, site):
    def pages():
        return [(page.id, page.number) for page in site.courses.current().lecture_at("n-grams").pages]

    ids, numbers = zip(*pages(), strict=True)
    owner.post(f"/en/studio/item/{ids[0]}/place", data={"slug": "moved", "number": "4"})
    assert pages() == list(zip((*ids[1:4], ids[0], *ids[4:]), numbers, strict=True))
