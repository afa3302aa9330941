"""Quiz files in the studio."""

import base64
from io import BytesIO

import pytest
from PIL import Image

from app.course.documents import QuestionDocument, media_in, with_media_renamed
from app.course.drafts import working_where
from app.course.models import Item
from app.course.pictures import picture_name
from app.importers.quizzes.reading import read_quiz
from tests.pages import soup, words
from tests.quiz_files import FORMATS, bank, confirm, documents_in, file_of, picture, propose, xml
from tests.studio import CONFIRMED, PAGE, Editor, publish

CBOW = "What does CBOW predict? {=The centre word ~The context words ~The next sentence}"
SUM = "What is 2 + 2? {#4}"
BOTH = f"{CBOW}\n\n{SUM}"


def totals(response):
    """To be added, to be updated, left as they are, and skipped."""
    return [int(total.text) for total in soup(response).select(".totals dd")]


@pytest.fixture
def imported(site):
    def questions():
        with site.database.reading() as session:
            return working_where(session, 1, Item.parent_id == PAGE, Item.id.like("q-______-%"))

    return questions


def test_questions_are_previewed_arrive_as_drafts_and_go_out_with_the_page(owner, site, imported):
    preview = propose(owner, f"{BOTH}\n\nBroken <i>one {{~a ~b}}\n\n{SUM}")
    assert totals(preview) == [2, 0, 0, 2]
    skipped = soup(preview).select_one("#skipped").get_text()
    assert all(part in skipped for part in ("line 5", "no right answer", "Broken <i>one", "repeats"))
    assert imported() == []
    confirm(owner, preview)
    assert [question.state for question in imported()] == ["new", "new"]
    assert "What does CBOW predict?" in words(soup(owner.get("/en/studio/translation")))
    publish(owner)
    assert site.courses.current().pages[PAGE].questions[-1].document.prompt.en == "What is 2 + 2?"


@pytest.mark.parametrize(
    ("second", "name", "expected"),
    [
        (f"{SUM}\n\n{CBOW}", "renamed.txt", [0, 0, 2, 0]),
        (BOTH.replace("predict", "try to guess"), "quiz (2).txt", [0, 1, 1, 0]),
        (BOTH.replace("=The centre word ~", "~The centre word ="), "quiz.txt", [0, 1, 1, 0]),
        (BOTH.replace("2 + 2? {#4", "2 + 3? {#5"), "quiz.txt", [0, 1, 1, 0]),
        (f"{BOTH}\n\nWhat is 2 + 3? {{#5}}", "quiz.txt", [1, 0, 2, 0]),
        ("What is 2 + 3? {#5}", "week-2.txt", [1, 0, 0, 0]),
        ("What does CBOW predict? {=Heat ~Rain ~Snow}", "week-2.txt", [1, 0, 0, 0]),
    ],
    ids=range(7),
)
def test_a_file_imported_again_updates_and_another_file_adds(owner, imported, second, name, expected):
    confirm(owner, propose(owner, BOTH))
    preview = propose(owner, second, name)
    assert totals(preview) == expected
    confirm(owner, preview)
    assert len(imported()) == 2 + expected[0]
    assert totals(propose(owner, second, name))[:2] == [0, 0]


WEEK_1 = """::Q1::Which of the following is a smoothing method? {=Add-one#Yes ~Stemming#No ~Parsing}

::Q2::CBOW predicts the centre word. {T#Reread CBOW}

::Q3::Choose the right answer. {=A bigram has two words ~A bigram has three words}

::Q4::What is 2 + 2? {#4}

::Q5::What does CBOW predict? {=The centre word ~The context words}"""
WEEK_2 = """::Q1::Which of the following is a tagging model? {=HMM ~LSA ~BPE}

::Q2::Skip-gram predicts the centre word. {F}

::Q3::Choose the right answer. {=Viterbi finds a path ~Viterbi counts tokens}

::Q4::What is 2 + 3? {#5}

::Q5::What does skip-gram predict? {~The centre word =The context words}"""


def test_another_file_with_the_same_name_and_question_names_overwrites_nothing(owner, imported):
    confirm(owner, propose(owner, WEEK_1))
    before = [question.document for question in imported()]
    preview = propose(owner, WEEK_2)
    assert totals(preview) == [5, 0, 0, 0]
    confirm(owner, preview)
    assert [question.document for question in imported()] == before + documents_in(WEEK_2)


def test_a_question_replaces_its_namesake_if_the_instructor_says_so_and_keeps_nothing_of_it(owner, imported):
    confirm(owner, propose(owner, WEEK_1))
    assert not soup(propose(owner, WEEK_2, "week-2.txt")).select("[name=replacing]")
    preview = propose(owner, WEEK_2)
    assert len(soup(preview).select("[name=replacing]")) == 5
    confirm(owner, preview, replacing="1")
    assert (len(imported()), imported()[1].document) == (9, documents_in(WEEK_2)[1])


def test_an_update_can_be_added_as_another_question(owner, imported):
    confirm(owner, propose(owner, CBOW))
    confirm(owner, propose(owner, CBOW.replace("predict", "guess")), apart="0")
    assert len(imported()) == 2


def test_the_preview_shows_every_option_of_every_question_as_students_will_see_it(owner):
    preview = soup(propose(owner, "[html]Where? {=<u>cats</u> sleep ~cats <u>sleep</u> ~2*3*4}"))
    shown = {(option.text.strip(), option.u and option.u.text) for option in preview.select("#added .option")}
    assert shown == {("cats sleep", "cats"), ("cats sleep", "sleep"), ("2*3*4", None)}
    page, options = soup(propose(owner, file_of(bank(120), "csv"))), 0
    for _ in range(2):
        options += len(page.select("#added .option"))
        page = soup(owner.get(page.select_one("#added [hx-get]")["hx-get"]))
    assert (options + len(page.select("#added .option")), page.select("#added [hx-get]")) == (480, [])


def test_a_picture_is_previewed_stored_published_and_exported(owner, client):
    inline = f'<img src="data:image/png;base64,{base64.b64encode(picture()).decode()}" alt="A tree">'
    answers = '<answer fraction="100"><text>NP</text></answer>'
    preview = propose(owner, xml("shortanswer", answers, f"Name it. {inline}"))
    shown = soup(preview).select_one("#added img")["src"]
    assert owner.get(shown).headers["content-type"] == "image/webp"
    confirm(owner, preview)
    address = f"/media/{picture_name(picture())}"
    assert [it.get(address).status_code for it in (owner, client)] == [200, 404]
    publish(owner)
    assert soup(client.get(f"/en/page/{PAGE}")).select_one(".question img")["src"] == address
    assert Image.open(BytesIO(client.get(address).content)).getpixel((0, 0)) == (255, 0, 0)
    exported = owner.get(f"/en/studio/item/{PAGE}/export/xml").content
    assert [*read_quiz(exported).questions[-1].pictures.values()] == [picture()]
    assert totals(propose(owner, exported))[:2] == [0, 0]


def test_a_picture_in_a_text_follows_its_file_when_that_is_renamed():
    document = QuestionDocument(kind="written", prompt={"en": "![A tree](media:a.png)", "ar": "شجرة"})
    renamed = with_media_renamed(document, {"a.png": "b.png"})
    assert (media_in(document), renamed.prompt.en) == ({"a.png"}, "![A tree](media:b.png)")


def test_a_correction_keeps_the_translation_the_diagnosis_and_the_options_ids(owner, imported):
    confirm(owner, propose(owner, CBOW))
    (before,) = imported()
    Editor(owner, before.item.id).save({"prompt.ar": "بماذا يتنبأ؟", "answers.1.misconception": "skip-gram"})
    assert totals(propose(owner, CBOW)) == [0, 0, 1, 0]
    confirm(
        owner, propose(owner, "What does CBOW guess? {~The context word =The centre word ~The next sentence}")
    )
    after = imported()[0].document
    assert (after.prompt.ar, after.prompt.ar_matches) == ("بماذا يتنبأ؟", "What does CBOW predict?")
    assert [(a.id, a.misconception) for a in after.answers] == [
        ("a2", "skip-gram"),
        ("a1", None),
        ("a3", None),
    ]


def test_a_deleted_question_stays_deleted(owner, imported):
    confirm(owner, propose(owner, BOTH))
    owner.post(f"/en/studio/item/{imported()[0].item.id}/do/delete", data=CONFIRMED)
    assert totals(propose(owner, BOTH)) == [0, 0, 2, 0]


def test_two_previews_of_one_file_import_it_once(owner, imported):
    first, second = propose(owner, BOTH), propose(owner, BOTH)
    confirm(owner, first)
    assert confirm(owner, second).status_code == 409
    assert confirm(owner, first).status_code == 200  # a second click, which gets the first one's reply
    assert len(imported()) == 2


def test_a_pages_own_export_changes_nothing_in_any_format(owner, site):
    count = len(site.courses.current().pages[PAGE].questions)
    for to in FORMATS:
        assert totals(propose(owner, owner.get(f"/ar/studio/item/{PAGE}/export/{to}").content)) == [
            0,
            0,
            count,
            0,
        ]
    assert "names of misconceptions" in words(soup(owner.get(f"/en/studio/item/{PAGE}/export?to=gift")))


def test_a_lectures_export_holds_all_its_pages_questions(owner, site):
    lecture = site.courses.current().pages[PAGE].lecture
    quiz = read_quiz(owner.get(f"/en/studio/item/{lecture.id}/export/csv").content)
    assert [one.id for one in quiz.questions] == [q.id for page in lecture.pages for q in page.questions]


def test_the_template_imports_and_passes_the_checks_before_publishing(owner, imported):
    confirm(owner, propose(owner, owner.get("/en/studio/quiz-template.xlsx").content))
    publish(owner)
    assert [question.state for question in imported()] == ["published"] * 9


def test_an_unreadable_file_is_refused_in_the_readers_language(owner):
    response = owner.post(f"/ar/studio/item/{PAGE}/import", files={"file": ("a.txt", b"Hello")})
    assert response.status_code == 422
    assert "لم يُعثر على أسئلة" in response.text


def test_a_long_list_of_questions_comes_in_stretches(owner, imported):
    listed = soup(confirm(owner, propose(owner, file_of(bank(250), "csv"))))
    assert len(listed.select(".rows .page-number")) == 200
    rest = soup(owner.get(listed.select("#stretches a")[1]["href"]))
    assert rest.select_one(f"#open-{imported()[-1].item.id}")
