import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.course.published import PublishedCourses
from app.db.database import Database
from app.search.finding import search
from app.search.index import SearchIndex
from tests.pages import HTMX, KNESER_NEY, opened, soup, words
from tests.sites import copy_of
from tests.studio import CONFIRMED, PAGE, add_block, create, publish


def found(client, query, language="en"):
    return soup(opened(client, f"/{language}/search", params={"q": query}, headers=HTMX)).select(".results a")


def test_spellings_and_clitics_do_not_hide_a_word(owner, client):
    cases = {
        "كتب": "كَتَبَ",
        "اكل": "أكل",
        "الدورى": "الدوري",
        "كلمه": "كلمة",
        "كتاب": "الكتاب",
        "نافذة": "وبالنافذة",
        "وزير": "الوزير",
        "قلم": "بقلم",
    }
    page = create(owner, "n-grams", **{"title.en": "Spellings"})
    add_block(owner, "prose", page).save({"text.ar": "زرقون " + " ".join(cases.values())})
    publish(owner, page)
    for query, written in cases.items():
        [result] = found(client, f"{query} زرقون", "ar")
        assert written in map(words, result.select("mark")), query
        assert result["href"].startswith("/ar/course/n-grams/spellings#prose-")


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def searching(course_settings, tmp_path_factory, request):
    url = None
    if request.param == "postgresql":
        url = request.getfixturevalue("postgresql").create(request.getfixturevalue("course_in_postgresql"))
    database = Database(copy_of(course_settings, tmp_path_factory.mktemp("search") / "data", url))
    index, course = SearchIndex(database), PublishedCourses(database).current()
    return lambda query: search(index, course, query, "en", 25)


@pytest.mark.parametrize(
    "query", ["Kneser-Ney", "P(w|h)", "<s>", "0.75", "Kneser-Ney's", "continu", "SMOOTHED", "parallelogram"]
)
def test_these_find_something(searching, query):
    assert any("<mark>" in result.snippet for result in searching(query))


@given(st.text() | st.text("\"'*()^:-{} ANDORNEAR\u064b\u0640ال"))
def test_no_query_is_an_error(searching, query):
    assert len(searching(query)) <= 25


def test_pages_and_demos_are_found_by_title(searching):
    assert {(result.kind, result.url.partition("#")[0]) for result in searching("parallelogram")} >= {
        ("page", "/en/course/word-embeddings/analogies"),
        ("demo", "/en/lab/analogy"),
    }


def test_drafts_questions_and_withdrawn_pages_never_appear(owner, client):
    add_block(owner, "prose").save({"text.en": "Xylophone"})
    assert found(client, "xylophone") == []
    owner.post(
        f"/en/studio/item/{create(owner, PAGE, kind='written')}/save/_",
        data={
            "_opened": '{"kind": "written"}',
            "_do": "mine",
            "kind": "written",
            "prompt.en": "Quagga",
            "explanation.en": "Quagga",
            "answers.0.id": "a",
            "answers.0.text.en": "Quagga",
        },
    )
    publish(owner)
    assert "Quagga" in client.get(f"/en{KNESER_NEY}").text
    assert (len(found(client, "xylophones")), found(client, "quagga")) == (1, [])
    owner.post(f"/en/studio/item/{PAGE}/do/unpublish", data=CONFIRMED)
    assert found(client, "xylophone") == []


def test_an_instructors_term_joins_the_glossary_the_prose_and_the_other_languages_search(owner, client):
    term = {"front.en": "zebra crossing", "front.ar": "ممرّ المشاة", "back.en": "Stripes.", "back.ar": "خطوط."}
    add_block(owner, "terms").save({f"cards.0.{name}": text for name, text in term.items()})
    publish(owner)
    add_block(owner, "prose", "analogies").save(
        {"text.en": "`zebra crossing`, Zebra crossings, a zebra crossing & more."}
    )
    publish(owner, "analogies")
    assert "ممرّ المشاة" in words(soup(client.get("/en/glossary?view=single")))
    page = soup(client.get("/en/course/word-embeddings/analogies"))
    [button] = page.select_one(".is-prose").select(".term")
    assert words(button) == "Zebra crossings"
    assert "Stripes." in words(page.find(id=button["popovertarget"]))
    assert any("/analogies#" in result["href"] for result in found(client, "ممر مشاة", "ar"))
