"""Ordering questions, from a file or the studio to a student's marks."""

from itertools import permutations

import pytest

from app.assessment.grading import StudentResponse
from app.assessment.kinds.ordering import KIND
from app.core.errors import Problem
from app.course.documents import QuestionDocument
from tests.pages import HTMX, filled, soup, words
from tests.quiz_files import documents_in, file_of, notes_on, xml
from tests.studio import PAGE, Editor, create, publish

ITEMS = "".join(
    f'<answer fraction="{n}.0000000"><text>{word}</text></answer>' for n, word in enumerate("wxyz", 1)
)


def question(texts="wxyz", marking=None):
    items = [{"id": f"a{n}", "text": {"en": text}} for n, text in enumerate(texts, 1)]
    return QuestionDocument(kind="ordering", prompt={"en": "Why?"}, answers=items, marking=marking)


def ordered(numbers):
    return StudentResponse(matches={f"a{n}": str(place) for place, n in enumerate(numbers, 1)})


@pytest.mark.parametrize(
    ("grading", "expected"),
    [
        *[("ABSOLUTE_POSITION", 1 / 5), ("ALL_OR_NOTHING", 0), ("RELATIVE_TO_CORRECT", 14 / 20)],
        *[("RELATIVE_ALL_PREVIOUS_AND_NEXT", 7 / 10), ("RELATIVE_NEXT_EXCLUDE_LAST", 2 / 4)],
        *[("RELATIVE_NEXT_INCLUDE_LAST", 3 / 5), ("RELATIVE_ONE_PREVIOUS_AND_NEXT", 5 / 10)],
        *[("LONGEST_ORDERED_SUBSET", 4 / 5), ("LONGEST_CONTIGUOUS_SUBSET", 4 / 5)],
    ],
)
def test_each_of_moodles_ways_of_marking_by_hand(grading, expected):
    settings = f"<selecttype>ALL</selecttype><gradingtype>{grading}</gradingtype>"
    (document,) = documents_in(xml("ordering", f"{settings}{ITEMS}<answer><text>v</text></answer>"))
    assert KIND.grade(document, ordered("23415")).score == pytest.approx(expected)


@pytest.mark.parametrize("marking", KIND.markings)
def test_only_the_right_order_has_full_marks_and_twins_may_swap(marking):
    asked = question(["the", "cat", "saw", "the"], marking)
    grades = {"".join(order): KIND.grade(asked, ordered(order)) for order in permutations("1234")}
    assert {order for order, grade in grades.items() if grade.right} == {"1234", "4231"}
    assert all(0 <= grade.score <= 1 for grade in grades.values())


@pytest.mark.parametrize("marking", KIND.markings)
def test_one_place_for_every_item_is_refused_and_earns_nothing_in_an_exam(marking):
    response = StudentResponse(matches={f"a{n}": "1" for n in "1234"})
    with pytest.raises(Problem):
        KIND.check(question(), response)
    assert KIND.grade(question(marking=marking), response).score == 0


@pytest.mark.parametrize(
    "content",
    [
        "Why? {>4 ALL VERTICAL ABSOLUTE_POSITION SHOW\nw\nx\ny\nz\n}",
        "kind,question,A,B,C,D\nترتيب,Why?,w,x,y,z",
        'kind,question,A,B,C,D,answer\nordering,Why?,y,w,z,x,"B, D, A, C"',
    ],
)
def test_gift_and_sheets_hold_it(content):
    assert documents_in(content) == [question()]


def test_an_answer_follows_a_key_that_is_corrected_by_retyping_the_items():
    response = KIND.carried_over(ordered("2134"), question("xwyz"), question("wxyz"))
    assert KIND.grade(question("wxyz"), response).right


def test_a_random_few_of_the_items_is_noted():
    assert "only some" in notes_on(
        xml("ordering", f"<selecttype>RANDOM</selecttype><selectcount>3</selectcount>{ITEMS}")
    )


@pytest.mark.parametrize("to", ["xml", "csv", "xlsx"])
def test_it_comes_back_from_an_export(to):
    documents = [question(), question("zyx", "pairs")]
    assert documents_in(file_of(documents, to)) == documents


def test_it_is_written_in_the_studio_and_answered_on_its_page(owner, client):
    item, steps = create(owner, PAGE, kind="ordering"), ["Tokenise", "Count", "Smooth"]
    Editor(owner, item).save(
        {"prompt.en": "Order.", **{f"answers.{n}.text.en": it for n, it in enumerate(steps)}}
    )
    publish(owner)
    form = soup(client.get(f"/en/page/{PAGE}")).find(id=f"q-{item}")
    places = {
        row.select_one("select")["name"]: steps.index(words(row.span)) + 1 for row in form.select(".part")
    }
    assert soup(client.post(form["hx-post"], data=filled(form) | places, headers=HTMX)).select(
        ".feedback.is-right"
    )
