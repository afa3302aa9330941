"""The order of a question's options, and the ways of marking that its author chooses from."""

import pytest

from app.assessment.asking import Asked
from app.assessment.grading import StudentResponse
from app.assessment.references import labels, refers_to_others
from app.assessment.registry import kind_of
from app.assessment.tickets import DEALS, QuestionTicket
from app.course.documents import QuestionDocument
from tests.pages import soup
from tests.quiz_files import FORMATS, documents_in, file_of, notes_on, xml
from tests.studio import PAGE, Editor, create, publish


def question(kind, *options, prompt="Why?", **settings):
    answers = [
        {"id": f"a{n}", "text": {"en": text}, "weight": weight} for n, (text, weight) in enumerate(options, 1)
    ]
    return QuestionDocument(kind=kind, prompt={"en": prompt}, answers=answers, **settings)


def score(asked, typed="", chosen=()):
    return kind_of(asked).grade(asked, StudentResponse(typed=typed, chosen=chosen)).score


def orders(document):
    dealt = (Asked("", document, QuestionTicket(1, deal, ""), "secret") for deal in range(DEALS))
    return {"".join(option.id[1] for option in asked.options) for asked in dealt}


def pinned(document, index):
    options = [it.model_copy(update={"last": n == index}) for n, it in enumerate(document.answers)]
    return document.model_copy(update={"answers": tuple(options)})


CHOICE = question("single", ("x", 1), ("y", 0), ("z", 0))


def test_options_are_shuffled_unless_their_order_is_fixed_or_one_is_kept_last():
    assert len(orders(CHOICE)) > 2
    assert orders(CHOICE.model_copy(update={"fixed_order": True})) == {"123"}
    assert orders(pinned(CHOICE, 1)) == {"132", "312"}


def test_an_author_fixes_the_order_and_students_see_letters(owner):
    item = create(owner, PAGE, kind="single")
    texts = {f"answers.{n}.text.en": text for n, text in enumerate(["x", "y", "Both A and B", "z"])}
    Editor(owner, item).save({"prompt.en": "Why?", "fixed_order": "true", "answers.3.last": "true", **texts})
    assert Editor(owner, item).fields.keys() >= {"fixed_order", "answers.3.last"}
    publish(owner)
    shown = soup(owner.get(f"/ar/page/{PAGE}")).select(f"#q-{item} .option")
    assert [option.text.split()[:2] for option in shown] == [
        ["A", "x"],
        ["B", "y"],
        ["C", "Both"],
        ["D", "z"],
    ]


@pytest.mark.parametrize(
    ("text", "first_label"),
    [
        *[("Both A and B", "A"), ("(a) and (c) only", "a"), ("A, B, and C are correct.", "A")],
        *[
            ("Neither A nor B", "A"),
            ("Options 1 and 2", "1"),
            ("None of the above", "A"),
            ("All of these", "A"),
        ],
        *[
            ("أ و ب", "أ"),
            ("(أ) و(ب) معًا", "أ"),
            ("أ + ج", "أ"),
            ("الخياران A و B", "A"),
            ("جميع ما سبق", "A"),
        ],
        *[("لا شيء مما ذكر", "A"), ("جميع الإجابات صحيحة", "A"), ("كل ما سبق صحيح", "A"), ("كلاهما", "A")],
    ],
)
def test_an_option_that_refers_to_others_is_recognised(text, first_label):
    asked = question("single", ("x", 1), (text, 0))
    assert (refers_to_others(asked), labels(asked, "en")[0]) == (True, first_label)


@pytest.mark.parametrize(
    "text",
    ["All of the previous words", "a + b", "1 and 2", "Both words", "كل الكلمات السابقة", "ادوات", "دوا"],
)
def test_an_ordinary_option_is_not(text):
    assert not refers_to_others(question("single", ("x", 1), (text, 0)))


def test_the_case_that_refers_to_options(shared):
    content = (shared / "cases/refers-to-options.txt").read_bytes()
    english, arabic = documents_in(content)
    assert (orders(english), orders(arabic)) == ({"1234"}, {"123"})
    assert (kind_of(english).labels(english, "en"), labels(arabic, "ar")) == ([*"ABCD"], [*"أبج"])
    assert "refers to others" in notes_on(content)


@pytest.mark.parametrize(
    ("setting", "is_fixed"), [("false", True), ("0", True), ("true", False), ("1", False)]
)
def test_moodles_shuffleanswers_is_honoured(setting, is_fixed):
    options = '<answer fraction="100"><text>x</text></answer><answer><text>y</text></answer>'
    (document,) = documents_in(xml("multichoice", f"<shuffleanswers>{setting}</shuffleanswers>{options}"))
    assert document.fixed_order == is_fixed


@pytest.mark.parametrize("to", FORMATS)
def test_order_and_marking_come_back_from_an_export(to):
    documents = [
        CHOICE.model_copy(update={"fixed_order": True}),
        pinned(question("single", ("x", 1), ("None of the above", 0), ("z", 0)), 1),
        *(
            question("short", ("x", 1), marking=marking)
            for marking in (None, "spelling", "any-case", "exact")
        ),
        *(
            question("multiple", ("x", 0.5), ("y", 0.5), ("z", 0), marking=marking)
            for marking in (None, "sum")
        ),
    ]
    assert documents_in(file_of(documents, to)) == documents


def test_the_case_that_is_marked_as_in_moodle(shared):
    verb, preposition, pi, methods = documents = documents_in(
        (shared / "cases/marks-as-in-moodle.gift").read_bytes()
    )
    assert [score(verb, typed) for typed in ("كَتَبَ", "كُتُب", "كتب")] == [1, 0, 0]
    assert [score(preposition, typed) for typed in (" على ", "علي")] == [1, 0]
    assert [score(pi, typed) for typed in ("3.142", "3.141", "3.14")] == [1, 1, 0]
    assert [score(methods, chosen=ticks) for ticks in (["a1", "a2", "a3"], ["a1", "a4"])] == [1, 0.5]
    assert [list(kind_of(document).faults(document)) for document in documents] == [[]] * 4


def test_moodle_heeds_capitals_only_when_told_to():
    answers = '<answer fraction="100"><text>US</text></answer>'
    found = [documents_in(xml("shortanswer", f"<usecase>{case}</usecase>{answers}"))[0] for case in (0, 1)]
    assert [score(document, "us") for document in found] == [1, 0]


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        *[("emission probability", "emission probabilities"), ("Markov assumption", "Markov's assumption")],
        *[("GloVe", "GloVe model"), ("احتمال الإصدار", "احتمالات الإصدار"), ("Zipf's law", "Zipf law")],
        *[("sparse matrix", "sparse matrices"), ("hypothesis", "hypotheses"), ("n-grams", "ngram")],
        *[
            ("جلوف", "نموذج جلوف"),
            ("احتمال شرطي", "الاحتمالات الشرطية"),
            ("كلمة", "كلمات"),
            ("وزن", "الأوزان"),
        ],
        *[("Viterbi", "the Viterbi algorithm"), ("Bayes rule", "Bayes’ rule"), ("RNN", "RNNs")],
    ],
)
def test_a_plural_a_possessive_or_a_generic_word_is_right_unless_the_author_is_stricter(key, typed):
    scores = [score(question("short", (key, 1), marking=marking), typed) for marking in (None, "spelling")]
    assert scores == [1, 0]


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("Markov model", "Markov"),
        ("GloVe", "model"),
        ("GloVe", "not GloVe"),
        ("ملك", "ملكة"),
        ("care", "cars"),
    ],
)
def test_another_term_is_still_wrong(key, typed):
    assert score(question("short", (key, 1)), typed) == 0


def test_a_word_copied_from_the_prompt_is_not_its_own_lemma():
    assert score(question("short", ("cat", 1), prompt="Give the lemma of *cats*."), "cats") == 0


@pytest.mark.parametrize("marking", [None, "spelling", "any-case", "exact"])
@pytest.mark.parametrize(
    ("right", "wrong", "typed"),
    [
        *[("كَتَبَ", "كُتُب", "كُتُب"), ("كَتَبَ", "كُتُب", "كُتُب."), ("على", "علي", "علي"), ("type", "types", "Types")],
        *[("Markov", "Markov model", "Markov models"), ("الإصدار", "إصدار", "اصدار")],
    ],
)
def test_a_foreseen_wrong_answer_never_scores(right, wrong, typed, marking):
    asked = question("short", (right, 1), (wrong, 0), marking=marking)
    assert (score(asked, right), score(asked, typed)) == (1, 0)


def test_an_unknown_way_of_marking_is_a_fault():
    asked = question("short", ("x", 1), marking="sum")
    assert [fault.field for fault in kind_of(asked).faults(asked)] == ["marking"]


@pytest.mark.parametrize(
    ("options", "are_alike"),
    [
        ("=a b ~a&nbsp; b", True),
        ('=<font face="serif">a</font> ~a', True),
        (r"=\\(x^2\\) ~\\(x^\{2\}\\)", True),
        ("=كتب ~كتب\u200f", True),
        ("=<u>a</u> b ~a <u>b</u>", False),
        ("=US ~us", False),
    ],
)
def test_two_options_that_look_alike_are_flagged(options, are_alike):
    escaped = options.replace("face=", r"face\=")
    assert ("look alike" in notes_on(f"[html]Why? {{{escaped}}}")) == are_alike


@pytest.mark.parametrize(
    ("marking", "said"), [("term", "either language"), ("any-case", "mind the spelling")]
)
def test_a_short_answer_tells_students_how_strict_it_is(owner, client, marking, said):
    item = create(owner, PAGE, kind="short")
    Editor(owner, item).save({"prompt.en": "Which?", "answers.0.text.en": "bigram", "marking": marking})
    publish(owner)
    assert said in soup(client.get(f"/en/page/{PAGE}")).find(id=f"q-{item}").header.text
