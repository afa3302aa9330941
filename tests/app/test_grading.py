import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.assessment.grading import StudentResponse
from app.assessment.registry import kind_of
from app.core.errors import Problem
from app.course.documents import QuestionDocument


def question(kind, **answers):
    return QuestionDocument(kind=kind, answers=[{"id": id_, **fields} for id_, fields in answers.items()])


def term(en="", ar="", **fields):
    return {"text": {"en": en, "ar": ar}, **fields}


def grade(asked, response):
    kind_of(asked).check(asked, response)
    return kind_of(asked).grade(asked, response)


def own_grade(asked, ticked):
    fields = [("marking", "1"), *(("option", id_) for id_ in ticked)]
    return kind_of(asked).own_grade(asked, lambda option: option.id, fields)


def score(asked, **response):
    return grade(asked, StudentResponse(**response)).score


QUESTIONS = {
    "single": question(
        "single", a={"weight": 1}, b={"misconception": "raw", "teaches": "rungs"}, c={"weight": 0.5}
    ),
    "true-false": question("true-false", true={}, false={"weight": 1}),
    "multiple": question("multiple", a={"weight": 1}, b={"weight": 0.5}, c={}, d={"weight": -0.25}),
    "numeric": question(
        "numeric",
        a={"value": 0.75, "tolerance": 0.0005, "weight": 1},
        b={"value": 0.8125, "tolerance": 0.0005, "misconception": "raw"},
        c={"value": 0.75, "tolerance": 0.01, "weight": 0.5},
    ),
    "short": question(
        "short",
        a=term("continuation count", "عدّ الاستمرار", weight=1),
        b=term("raw count", "العدّ الخام", misconception="raw"),
    ),
    "matching": question(
        "matching",
        a=term("top", match={"en": "raw"}),
        b=term("middle", match={"en": "continuation"}),
        c=term("bottom", match={"en": "continuation"}),
        d={"match": {"en": "uniform"}},
    ),
    "written": question("written", a=term("one"), b=term("two"), c=term("three")),
}


def test_a_single_choice_earns_its_weight():
    assert [score(QUESTIONS["single"], chosen=[id_]) for id_ in "abc"] == [1, 0, 0.5]
    assert [score(QUESTIONS["true-false"], chosen=[id_]) for id_ in ("true", "false")] == [0, 1]


def test_a_wrong_choice_names_its_misconception_and_block():
    result = grade(QUESTIONS["single"], StudentResponse(chosen=["b"]))
    assert (result.right, result.misconception, result.teaches) == (False, "raw", "rungs")


@pytest.mark.parametrize(
    ("ticks", "expected"),
    [("ab", 1), ("a", 2 / 3), ("b", 1 / 3), ("abc", 1 / 2), ("abd", 3 / 4), ("ac", 1 / 6), ("bc", 0)],
)
def test_multiple_choice_shares_the_marks_and_charges_for_wrong_ticks(ticks, expected):
    assert score(QUESTIONS["multiple"], chosen=list(ticks)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("٠٫٧٥", 1), ("75%", 1), ("0.7505", 1), ("0.7495", 1), ("0.7506", 0.5), ("0.77", 0), ("-0.75", 0)],
)
def test_a_number_earns_the_best_answer_within_tolerance(typed, expected):
    assert score(QUESTIONS["numeric"], typed=typed) == expected


@pytest.mark.parametrize(("kind", "typed"), [("numeric", "13/16"), ("short", "عد خام")])
def test_a_foreseen_mistake_is_diagnosed(kind, typed):
    result = grade(QUESTIONS[kind], StudentResponse(typed=typed))
    assert (result.score, result.misconception) == (0, "raw")


@pytest.mark.parametrize(
    "typed",
    [
        *(" Continuation Count ", "the continuation-count.", "عد الاستمرار", "عَدُّ الإستمرار", "عـد استمرار"),
        *("\u200fﻋﺪ ﺍﻻﺳﺘﻤﺮﺍﺭ", "عدّ الاستمرار (continuation count)"),
    ],
)
def test_a_term_is_accepted_in_either_language_however_spelt(typed):
    assert score(QUESTIONS["short"], typed=typed) == 1


@pytest.mark.parametrize("typed", ["count", "not continuation count", "continuation count (raw count)", "."])
def test_part_of_a_term_or_a_hedge_is_wrong(typed):
    assert score(QUESTIONS["short"], typed=typed) == 0


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        *[("مدرسة", "مَدْرَسَة", 1), ("مدرسة", "مدرسه", 1), ("كيس", "کیس", 1), ("الالتباس", "التباس", 1)],
        *[("n-gram", "الـ n-gram", 1), ("Kneser-Ney", "kneser – ney", 1), ("`</s>`", "</s>", 1)],
        *[("</s>", "<s>", 0), ("-1", "1", 0), ("C++", "C", 0), (",", "?", 0), ("a*", "a", 0)],
    ],
)
def test_leniency_keeps_different_answers_apart(key, typed, expected):
    assert score(question("short", a=term(key, weight=1)), typed=typed) == expected


def test_a_foreseen_mistake_may_differ_by_an_article_alone():
    asked = question("short", a=term("the cat", weight=1), b=term("cat"))
    assert (score(asked, typed="The cat"), score(asked, typed="cat")) == (1, 0)


@pytest.mark.parametrize(("picks", "expected"), [("abc", 1), ("acb", 1), ("abd", 2 / 3), ("bab", 1 / 3)])
def test_each_right_pair_earns_its_share(picks, expected):
    matches = dict(zip("abc", picks, strict=True))
    assert score(QUESTIONS["matching"], matches=matches) == pytest.approx(expected)


def test_a_written_answer_waits_for_its_checklist():
    assert score(QUESTIONS["written"], typed="Because.") is None
    marked = own_grade(QUESTIONS["written"], "ac")
    assert marked.score == pytest.approx(2 / 3)
    assert [point.id for point in marked.wrong] == ["b"]
    weighted = question("written", a={"weight": 0.6}, b={"weight": 0.2})
    assert own_grade(weighted, "a").score == pytest.approx(0.75)


@pytest.mark.parametrize(
    ("kind", "response"),
    [
        *[(kind, {}) for kind in QUESTIONS],
        *[("numeric", {"typed": typed}) for typed in ("nan", "inf", "1_0", "1,000")],
        *[("single", {"chosen": ["a", "b"]}), ("single", {"chosen": ["z"]}), ("short", {"typed": "\u200f"})],
        *[("short", {"typed": "a" * 301}), ("written", {"typed": "a" * 20_001})],
        ("matching", {"matches": {"a": "a", "b": "b"}}),
    ],
)
def test_a_response_that_cannot_be_read_is_not_a_wrong_answer(kind, response):
    with pytest.raises(Problem):
        grade(QUESTIONS[kind], StudentResponse(**response))


IDS = st.sampled_from(["a", "b", "c", "d", "true"])


@given(st.text(), st.lists(IDS), st.dictionaries(IDS, IDS))
def test_any_response_gets_a_score_from_0_to_1_even_if_it_is_unfinished(typed, chosen, matches):
    response = StudentResponse(typed=typed, chosen=chosen, matches=matches)
    for asked in QUESTIONS.values():
        found = kind_of(asked).grade(asked, response).score
        assert found is None if asked.kind == "written" else 0 <= found <= 1


def test_a_matching_with_a_blank_row_earns_its_other_rows():
    asked, response = QUESTIONS["matching"], StudentResponse(matches={"a": "a", "b": "b"})
    assert kind_of(asked).grade(asked, response).score == pytest.approx(2 / 3)


def test_a_comma_groups_thousands_where_a_whole_number_is_asked_for():
    assert score(question("numeric", a={"value": 60_000, "weight": 1}), typed="60,000") == 1
    with pytest.raises(Problem, match="could mean"):
        score(question("numeric", a={"value": 60, "tolerance": 0.001, "weight": 1}), typed="60,000")
