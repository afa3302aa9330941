"""Gap-fill questions, from a file or the studio to a student's marks."""

import pytest

from app.assessment.grading import StudentResponse
from app.assessment.kinds.gap_fill import KIND
from app.core.errors import Problem
from app.course.documents import QuestionDocument
from tests.pages import HTMX, filled, soup, words
from tests.quiz_files import documents_in, file_of, notes_on, read, xml
from tests.studio import PAGE, Editor, create, publish, publish_after_review

CLOZE = "A {2:SHORTANSWER:=bigram~%50%pair#Nearly} has {1:NM:%0%2.1:0~=2:0.2} {1:MCS:=words~a\\#b~c\\}}: so."


def score(document, *given):
    return KIND.grade(document, StudentResponse(matches={str(n): it for n, it in enumerate(given, 1)})).score


def option_ids(document):
    return {(option.part, option.text.best("en")): option.id for option in document.answers}


def test_the_cloze_case_has_both_its_gaps(shared):
    document = documents_in((shared / "cases/formatting.xml").read_bytes())[-1]
    ids = option_ids(document)
    answers = [(ids[1, "raw"], "3/4"), (ids[1, "continuation"], "0.75"), (ids[1, "raw"], "0.76")]
    assert [score(document, *given) for given in answers] == [1, 0.5, 0.5]
    assert (document.kind, document.fixed_order, list(KIND.faults(document))) == ("gap-fill", True, [])


@pytest.mark.parametrize("content", [xml("cloze", "", CLOZE), CLOZE])
def test_a_cloze_question_gives_moodles_marks(content):
    (document,) = documents_in(content)
    ids = option_ids(document)
    assert score(document, "Bigram", "2.2", ids[3, "words"]) == 1
    assert score(document, "pair", "2.1", ids[3, "a#b"]) == 1 / 4
    assert score(document, "bigrams", "2", ids[3, "c}"]) == 1 / 4


@pytest.mark.parametrize(("kind", "tag"), [("gapselect", "selectoption"), ("ddwtos", "dragbox")])
def test_a_missing_word_is_picked_from_its_group(kind, tag):
    groups = {"cat": 1, "sleeps": 2, "dog": 1, "barks": 2}
    choices = "".join(f"<{tag}><text>{word}</text><group>{n}</group></{tag}>" for word, n in groups.items())
    (document,) = documents_in(xml(kind, choices, "The [[3]] [[4]]."))
    assert document.prompt.en == "The [[1]] [[2]]."
    options = [(it.part, it.text.en, it.weight) for it in document.answers if it.offered]
    assert options == [(1, "cat", 0), (1, "dog", 1), (2, "sleeps", 0), (2, "barks", 1)]


@pytest.mark.parametrize(
    ("row", "right"),
    [
        ("نموذج CBOW يتنبأ بالكلمة ........,,,الوسطى|المركزية", ["المركزيه"]),
        ("في ____ كلمتان وفي الثلاثية ____,,,الثنائية، 3", ["ثنائية", "٣"]),
        ("في ـــــ كلمتان وفي الثلاثية ...,الثنائية,ثلاث,", ["الثنائية", "ثلاث"]),
        ("في ____ كلمتان,الأحادية,الثنائية,ب", ["a2"]),
    ],
)
def test_a_sheet_asks_to_fill_in_the_blank(row, right):
    (document,) = documents_in(f"النوع,السؤال,أ,ب,الإجابة\nأكمل الفراغ,{row}")
    assert (document.kind, score(document, *right), score(document, "a1")) == ("gap-fill", 1, 0)


def test_with_no_blank_in_it_that_is_a_short_answer():
    assert documents_in("النوع,السؤال,الإجابة\nأكمل الفراغ,عاصمة الأردن هي,عمان")[0].kind == "short"


@pytest.mark.parametrize("to", ["xml", "csv", "xlsx"])
def test_it_comes_back_from_an_export(to):
    both = {"en": "a ~ b} #1 $x_{1}$", "ar": "أ & ب"}
    options = [
        {"id": "a1", "part": 1, "text": both, "weight": 1, "offered": True, "feedback": both},
        {"id": "a2", "part": 1, "text": {"en": "=", "ar": "%"}, "offered": True},
        {"id": "a3", "part": 2, "text": {"en": r"a\*", "ar": "نجمة"}, "weight": 0.5},
    ]
    bilingual = QuestionDocument(
        kind="gap-fill", prompt={"en": "[[1]]: [[2]]", "ar": "[[2]] ثم [[1]]"}, answers=options
    )
    documents = [bilingual, *documents_in(CLOZE)]
    assert documents_in(file_of(documents, to)) == documents


@pytest.mark.parametrize(
    ("prompt", "reason"),
    [
        ("No gap", "each gap once"),
        ("{1:SA:a~b}", "Gap 1 has no right"),
        ("{1:MULTIRESPONSE:=a~b}", "MULTIRESPONSE"),
    ],
)
def test_a_cloze_question_that_cannot_be_asked_is_listed(prompt, reason):
    assert reason in read(xml("cloze", "", prompt))["skipped"][0]["reason"]


def test_a_pick_follows_its_text_within_its_gap_when_the_key_is_corrected():
    asked, corrected = documents_in("{1:MC:=x~y} {1:MC:=x~y} {1:SA:=z}\n\n{1:MC:=x~y} {1:MC:=y~x} {1:SA:=z}")
    response = KIND.carried_over(StudentResponse(matches={"1": "a1", "2": "a4", "3": "z"}), asked, corrected)
    assert KIND.grade(corrected, response).right


def test_gaps_that_differ_about_capitals_are_noted():
    assert "capitals" in notes_on("{1:SA:=a} {1:SAC:=B}")


def test_an_empty_or_unreadable_gap_is_named_and_is_not_a_wrong_answer():
    with pytest.raises(Problem, match=r"Gap 2: .* not a number"):
        KIND.check(documents_in(CLOZE)[0], StudentResponse(matches={"1": "x", "2": "two"}))


def test_an_exam_points_out_an_unreadable_gap_and_not_an_empty_one():
    responses = (StudentResponse(matches={"2": typed}) for typed in ("two", "2"))
    assert [KIND.is_mistyped(documents_in(CLOZE)[0], it) for it in responses] == [True, False]


def test_it_is_written_in_the_studio_and_answered_on_its_page(owner, client):
    item = create(owner, PAGE, kind="gap-fill")
    editor = Editor(owner, item)
    editor.save(
        {"prompt.en": "A [[1]] has [[3]] words.", "answers.0.text.en": "bigram", "answers.1.value": "2"}
    )
    assert "each gap once" in words(soup(publish(owner)))
    editor.save({"prompt.en": "A [[1]] has [[2]] words."})
    publish(owner)
    form = soup(client.get(f"/en/page/{PAGE}")).find(id=f"q-{item}")
    assert ([blank.text.strip() for blank in form.select("u")], "bigram" in str(form)) == (
        ["(1)", "(2)"],
        False,
    )
    half = soup(
        client.post(form["hx-post"], data=filled(form) | {"gap-1": "bigrams", "gap-2": "3"}, headers=HTMX)
    )
    assert [len(half.select(f"fieldset .is-{it}")) for it in ("right", "wrong")] == [1, 1]
    assert ("50%" in words(half.select_one(".verdict")), filled(half.form)["gap-2"]) == (True, "3")


def test_each_student_gets_their_own_gaps_back_and_a_corrected_key_marks_them(owner, new_client):
    item = create(owner, PAGE, kind="gap-fill")
    key = {"answers.0.text.en": "bigram", "answers.1.value": "2"}
    Editor(owner, item).save({"prompt.en": "A [[1]] has [[2]] words.", **key})
    publish(owner)
    students = {"pair": new_client(), 'triple"<b>': new_client()}

    def seen(student):
        return soup(student.get(f"/en/page/{PAGE}")).find(id=f"q-{item}")

    def standings():
        forms = map(seen, students.values())
        return [
            (form.select_one(".typed")["value"], bool(form.select(".feedback.is-right"))) for form in forms
        ]

    for typed, student in students.items():
        form = seen(student)
        student.post(form["hx-post"], data=filled(form) | {"gap-1": typed, "gap-2": "2"}, headers=HTMX)
    assert standings() == [("pair", False), ('triple"<b>', False)]
    assert filled(seen(new_client()))["gap-1"] == ""
    Editor(owner, item).save({"answers.0.text.en": "pair"})
    publish_after_review(owner)
    assert standings() == [("pair", True), ('triple"<b>', False)]
