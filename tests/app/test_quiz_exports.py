"""What Moodle needs of an export, and the exports of the first release."""

import re
from xml.etree.ElementTree import XML

import pytest

from app.course.documents import QuestionDocument
from app.importers.quizzes.quiz import Question, line
from app.importers.quizzes.writing import write_quiz
from tests.quiz_files import documents_in, file_of


def question(kind, *options, prompt="Why?", **settings):
    answers = [{"id": f"a{n}", **option} for n, option in enumerate(options, 1)]
    prompt = {"en": prompt} if isinstance(prompt, str) else prompt
    return QuestionDocument(kind=kind, prompt=prompt, answers=answers, **settings)


def exported(document):
    return XML(file_of([document], "xml")).find("question")


def prompt_in_moodle(document):
    return exported(document).findtext("questiontext/text").partition("<data")[0]


def notes(document, to):
    return " ".join(it.reason.plain() for it in write_quiz([Question(line(1), document)], to).notes)


YES, NO = {"text": {"en": "yes"}, "weight": 1}, {"text": {"en": "no"}}


def test_html_is_written_as_cdata_with_its_direction_inside_the_span_that_moodle_takes_away():
    content = file_of(
        [question("written", prompt={"en": "Why?", "ar": "ما **هذا** النموذج؟"})], "xml"
    ).decode()
    arabic = '<span lang="ar" class="multilang"><div dir="rtl" align="right">ما <strong>هذا</strong> النموذج؟'
    assert f"{arabic}</div></span>]]>" in content
    assert '<![CDATA[<span lang="en" class="multilang"><div dir="ltr"' in content


def test_signs_in_arabic_text_keep_their_order():
    html = prompt_in_moodle(question("written", prompt={"ar": "هل C++ يساوي -0.5؟"}))
    assert re.findall('<bdi dir="ltr">(.*?)</bdi>', html) == ["C++", "-0.5"]


def test_the_end_of_cdata_may_be_an_answer():
    document = question("short", {"text": {"en": "a]]>b"}, "weight": 1})
    assert exported(document).findtext("answer/text") == "a]]>b"


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (r"\teal{c} - \rose{d}", "{c} - {d}"),
        (r"\argmax_t p", r"\mathop{\mathrm{arg\,max}}_t p"),
        (r"5% + 6\%", r"5\% + 6\%"),
        (r"a \\R", r"a \\R"),
    ],
)
@pytest.mark.parametrize("to", ["xml", "gift"])
def test_maths_is_written_for_mathjax_and_comes_back_as_ours(ours, theirs, to):
    document = question("single", YES, NO, prompt=f"Is ${ours}$?")
    assert rf"\({theirs}\)" in prompt_in_moodle(document)
    assert documents_in(file_of([document], to)) == [document]


def test_a_text_that_was_edited_in_moodle_outweighs_the_markdown_that_it_carried():
    content = file_of([question("single", YES, NO, prompt=r"Is $\teal{c} + d$?")], "xml")
    assert documents_in(content.replace(b"{c} + d", b"{c} - d"))[0].prompt.en == "Is ${c} - d$?"


@pytest.mark.parametrize(("marking", "order"), [(None, [100, 50, 0]), ("first", [0, 50, 100])])
def test_the_best_number_comes_first_unless_the_first_was_meant_to_count(marking, order):
    options = ({"value": 1, "tolerance": 2 - weight, "weight": weight} for weight in (0, 0.5, 1))
    document = question("numeric", *options, marking=marking)
    assert [int(answer.get("fraction")) for answer in exported(document).iter("answer")] == order
    assert [documents_in(file_of([document], to)) for to in ("xml", "gift")] == [[document]] * 2


@pytest.mark.parametrize("match", ["word " * 22 + "end", "$x^2$"])
def test_a_match_that_moodles_menu_cannot_hold_is_listed_in_the_question(match):
    pairs = (
        {"text": {"en": it, "ar": it}, "match": {"en": to, "ar": to}} for it, to in (("1", match), ("2", "3"))
    )
    document = question("matching", *pairs, prompt={"en": "Match.", "ar": "صِل."})
    element = exported(document)
    listed = element.findtext("questiontext/text").split("<li>")
    first, second = (listed[int(choice.text)] for choice in element.findall("subquestion/answer/text"))
    assert (match.strip("$") in first, ">3<" in second) == (True, True)
    assert [documents_in(file_of([document], to)) for to in ("xml", "gift")] == [[document]] * 2


def test_an_export_tells_moodle_of_a_fixed_order_or_says_that_it_cannot():
    fixed, pinned = (
        question("single", YES, NO, fixed_order=True),
        question("single", NO | {"last": True}, YES),
    )
    settings = [
        exported(it).findtext("shuffleanswers") for it in (question("single", YES, NO), fixed, pinned)
    ]
    assert (settings, exported(fixed).findtext("answernumbering")) == (["true", "false", "false"], "ABCD")
    assert [answer.get("fraction") for answer in exported(pinned).iter("answer")] == ["100", "0"]
    assert "in order" in notes(fixed, "gift")
    assert "keep one option last" in notes(pinned, "xml")


FIRST_RELEASE = {
    "csv": "kind,question (en),question (ar),A (en),A (ar),answer\nshort,,**Root** of $\\teal{x}$ كتب,,جذر,A",
    "gift": "::Root::[html]<strong>Root</strong> of \\\\(\\\\teal\\{x\\}\\\\) كتب{\n\t=%100%جذر\n}\n\n",
    "xml": '<quiz><question type="shortanswer"><name><text>Root</text></name><questiontext format="html">'
    "<text>&lt;strong&gt;Root&lt;/strong&gt; of \\(\\teal{x}\\) كتب</text></questiontext>"
    "<generalfeedback/><idnumber/>"
    '<usecase>0</usecase><answer fraction="100" format="html"><text>جذر</text></answer></question></quiz>',
}


@pytest.mark.parametrize("to", FIRST_RELEASE)
def test_the_first_releases_exports_keep_their_markdown_language_and_marking(to):
    expected = question(
        "short", {"text": {"ar": "جذر"}, "weight": 1}, prompt={"ar": r"**Root** of $\teal{x}$ كتب"}
    )
    assert documents_in(FIRST_RELEASE[to]) == [expected]
