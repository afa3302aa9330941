"""The machinery that all demos share, through the page, the fragment and JSON."""

import json

import pytest
from starlette.testclient import TestClient

from app.main import create_app
from tests.pages import HTMX, filled, soup, words

LADDER = {"corpus": "reading-glasses", "context": "my reading", "word": "glasses"}
ROYALTY = {"vectors": "toy-royalty", "a": "man", "a_star": "king", "b": "woman"}


@pytest.fixture(scope="module")
def on_sotu(sotu_settings):
    return TestClient(create_app(sotu_settings), base_url="http://127.0.0.1")


def test_the_ladder_agrees_with_the_reference_through_json(client, shared):
    for case in json.loads((shared / "reference" / "kneser-ney.json").read_text())["by_definition"]:
        inputs = {name: value for name, value in case.items() if name != "probability"}
        answer = client.post("/api/lab/kn-ladder", json=inputs).json()
        assert answer["probability"] == pytest.approx(case["probability"], abs=1e-9), inputs
        assert answer["distribution_sum"] == pytest.approx(1)


def test_the_ladder_shows_the_syllabus_figures_and_the_mistake(client):
    answer = client.get("/api/lab/kn-ladder", params=LADDER | {"show_raw": "on"}).json()
    bigram, mistaken = answer["rungs"][1], answer["with_raw_counts"]["ladder"]["rungs"][1]
    assert [bigram[name] for name in ("order", "count", "total", "discounted", "backoff_weight")] == [
        2,
        3,
        3,
        0.75,
        0.25,
    ]
    assert [before["word"] for before in bigram["before"]["commonest"]] == ["the", "my", "his"]
    assert (mistaken["discounted"], mistaken["backoff_weight"]) == (0.8125, 0.1875)


def test_the_parallelogram_reproduces_the_worked_example_in_both_languages(client):
    answer = client.get("/api/lab/analogy", params=ROYALTY | {"exclude_inputs": "false"}).json()
    distances = {"king": 1.4142, "queen": 2.2361, "princess": 3, "woman": 5.831, "man": 7.2111}
    assert [(c["word"], round(c["score"], 4)) for c in answer["candidates"]] == list(distances.items())
    arabic = {"vectors": "toy-royalty", "a": "رَجُل", "a_star": " ملک ", "b": "امرأة"}
    assert client.get("/api/lab/analogy", params=arabic).json()["candidates"][0]["word"] == "ملكة"


def test_a_moved_point_changes_the_answer(client):
    answer = client.get("/api/lab/analogy", params=ROYALTY | {"points": "princess ٨ ٥٫٥"}).json()
    assert (answer["candidates"][0]["word"], answer["candidates"][0]["score"]) == ("princess", 0.5)


def test_offsets_by_hand(client):
    """The arrows are (1, 1) and (2, 3); shuffled, they are (7, 6) and (−4, −2)."""
    answer = client.post(
        "/api/lab/offsets", json={"vectors": "toy-royalty", "pairs": "man, woman\n\nKing → queen"}
    ).json()
    assert answer["mean_cosine"] == pytest.approx(5 / 26**0.5)
    assert answer["shuffled_cosine"] == pytest.approx(-40 / 1700**0.5)


def test_with_real_data_a_demo_opens_on_it(on_sotu):
    answer = on_sotu.get("/api/lab/window-neighbours").json()
    assert (answer["data"]["name"], answer["word"]) == ("sotu", "doctors")
    small, large = ([neighbour["word"] for neighbour in answer[side]] for side in ("small", "large"))
    assert (len(small), len(large)) == (10, 10)
    assert "parents" in small
    assert "medical" in set(large) - set(small)


def test_without_real_data_a_demo_runs_on_teaching_data_and_says_so(client):
    response = client.get("/en/lab/window-neighbours")
    assert response.status_code == 200
    assert "Meanwhile this runs on teaching data" in words(soup(response).select_one(".waiting"))
    assert len(soup(response).select(".neighbours li")) == 20


def test_a_program_that_names_missing_data_gets_no_result_from_other_data(client):
    answer = client.get("/api/lab/kn-ladder", params={"corpus": "arwiki"}).json()
    assert (answer["ready"], answer["missing"]["state"]) == (False, "offline")
    assert "probability" not in answer


def test_an_unknown_word_in_a_language_model_is_a_note(client):
    answer = client.get("/api/lab/kn-ladder", params=LADDER | {"word": "glases"}).json()
    assert answer["word"] == "<unk>"
    assert "glasses" in answer["notes"][0]


def test_an_unknown_word_names_itself_its_data_and_near_spellings(client):
    response = client.get("/ar/lab/analogy", params=ROYALTY | {"b": "womn"}, headers=HTMX)
    message = soup(response)
    assert response.status_code == 422
    assert all(part in words(message) for part in ("womn", "الأسرة الملكية", "ليست من كلمات"))
    assert message.button["value"] == "b=woman"


@pytest.mark.parametrize(
    "bad",
    [
        {"order": "99"},
        {"discount": "0"},
        {"discount": "nan"},
        {"smoothing": "x"},
        {"word": " "},
        {"corpus": "x"},
        {"text": "!?"},
        {"text": "a " * 200_000},
    ],
)
def test_bad_input_gets_a_message_in_place_and_stays_in_the_form(client, bad):
    [(name, value)] = bad.items()
    assert client.post("/api/lab/kn-ladder", json=LADDER | bad).json()["field"] == name
    response = client.post("/ar/lab/kn-ladder", data=LADDER | bad)
    assert response.status_code == 422
    assert soup(response).select_one(".message-slot .problem")["data-field"] == name
    assert name != "text" or filled(soup(response).select_one(".demo-form"))["text"] == value


def test_markup_stays_text(client):
    markup = '"><img src=x onerror=alert(1)>'
    for name in ("context", "word", "text", "corpus", "order", "_frame", "_example"):
        page = soup(client.post("/en/lab/kn-ladder", data=LADDER | {name: markup}))
        assert (len(page.select(".demo-form")), page.select("img")) == (1, []), name


def test_a_misspelt_parameter_is_refused_by_json(client):
    assert client.get("/api/lab/kn-ladder", params={"oder": "2"}).status_code == 422


def test_a_shared_link_and_a_history_restore_give_the_whole_page_in_the_same_state(client):
    inputs = {"text": "a b c\na b d", "context": "a b", "word": "d", "order": "2"}
    fragment = client.post("/en/lab/kn-ladder", data=inputs, headers=HTMX)
    assert soup(fragment).title is None
    assert "HX-Request" in fragment.headers["vary"]
    link = soup(fragment).select_one("[data-address]")["href"]
    for headers in ({}, HTMX | {"HX-History-Restore-Request": "true"}):
        page = soup(client.get(link, headers=headers))
        assert inputs.items() <= filled(page.select_one(".demo-form")).items()
        assert words(page.select_one(".headline")) == words(soup(fragment).select_one(".headline"))


def test_long_inputs_get_no_link(client):
    fragment = soup(client.post("/en/lab/kn-ladder", data={"text": "a b c\n" * 600}, headers=HTMX))
    assert fragment.select(".headline")
    assert not fragment.select("[data-address]")


def test_changing_the_data_replaces_an_example_but_not_the_students_words(client):
    form = filled(soup(client.get("/en/lab/kn-ladder", params=LADDER)).select_one(".demo-form"))
    changed = soup(client.post("/en/lab/kn-ladder", data=form | {"corpus": "student-book"}))
    assert filled(changed.select_one(".demo-form"))["word"] == "الكتاب"
    own = soup(client.post("/en/lab/kn-ladder", data=form | {"corpus": "teaching-en", "word": "book"}))
    assert filled(own.select_one(".demo-form"))["word"] == "book"
