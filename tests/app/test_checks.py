from pathlib import Path

import pytest
import yaml
from babel.messages.extract import extract_from_file

from app.core.translations import translations
from app.course.documents import LectureDocument, PageDocument, QuestionDocument
from app.course.files import parse_course, read_folder
from app.course.shipped import SHIPPED_COURSE
from app.data.library import Library
from app.studio import checks
from app.studio.checks import Outline, check_document

FILES = {
    "3-n-grams/lecture.yaml": "{id: n-grams, title: {en: N-grams}}",
    "3-n-grams/4-kneser-ney.yaml": """
        id: kn
        title: {en: Kneser-Ney}
        blocks: [{id: rungs, kind: prose, text: {en: Rungs.}}]
        questions: [{id: kept, kind: numeric, teaches: rungs, answers: [{id: a, value: 1, weight: 1}]}]
    """,
}
OUTLINE = Outline.of(parse_course(FILES))


def check_entries(entries, shelf):
    outline = Outline.of(entries)
    return [
        (entry, finding)
        for entry in entries
        for finding in check_document(
            entry.document, outline, shelf, outline.questions.get(entry.id) or entry.id
        )
    ]


@pytest.fixture
def shelf(offline_settings):
    return Library(offline_settings).shelf()


def read(source):
    return yaml.load(source, yaml.BaseLoader)


def in_block(shelf, block):
    return check_document(PageDocument(title={"en": "Title"}, blocks=[{"id": "b", **block}]), OUTLINE, shelf)


def in_prose(shelf, text):
    return in_block(shelf, {"kind": "prose", "text": {"en": "Fine.", "ar": text}})


def in_question(shelf, kind, answers, **fields):
    question = QuestionDocument(kind=kind, prompt={"en": "Why?"}, answers=read(f"[{answers}]"), **fields)
    return check_document(question, OUTLINE, shelf, "kn")


def test_the_shipped_course_has_no_finding(shelf):
    found = check_entries(parse_course(read_folder(SHIPPED_COURSE)), shelf)
    assert [f"{e.file} {e.id} {f.part} {f.field} {f.language}: {f.message.plain()}" for e, f in found] == []


def test_a_finding_comes_with_its_entry(shelf):
    [(entry, finding)] = check_entries(parse_course(FILES), shelf)
    assert (entry.id, finding.part, finding.field) == ("kept", None, "prompt")


@pytest.mark.parametrize("document", [LectureDocument(), PageDocument()])
def test_a_title_is_needed(shelf, document):
    assert [finding.field for finding in check_document(document, OUTLINE, shelf)] == ["title"]


@pytest.mark.parametrize(
    "link",
    [
        *("#b", "page:kn", "page:kn#rungs", "page:kn#q-kept", "/ar/page/kn", "/en/course/n-grams/"),
        *("/ar/course/n-grams/kneser-ney#rungs", "/en/lab/", "https://example.org/#x", "/en/about"),
        "lab:analogy?vectors=toy-royalty&a=رجل&a_star=ملك&b=امرأة",
    ],
)
def test_a_live_link_passes(shelf, link):
    assert in_prose(shelf, f"[نص]({link})") == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        *[(f"[نص]({link})", "nowhere") for link in ("#rungs", "page:gone", "page:kn#b", "/course/n-grams/")],
        *[(f"[نص](/en/course/{path})", "nowhere") for path in ("x/", "n-grams/x", "n-grams/kneser-ney#x")],
        ("[نص](lab:gone)", "no demo"),
        ("[نص](lab:kn-ladder?order=99)", "from 1 to 5"),
        ("[نص](/en/lab/kn-ladder?ordre=2)", "ordre"),
        ("[نص](lab:kn-ladder?context=two words)", "show as text"),
        (r"$\oops$", r"\oops"),
        ("$$\n{x\n$$", "{x"),
        ("| a |\n| - |\n| $\\frac{a|b}$ |", r"\frac{a|b}"),
    ],
)
def test_a_fault_in_a_text_points_at_its_place(shelf, text, said):
    [finding] = in_prose(shelf, text)
    assert (finding.part, finding.field, finding.language) == ("b", "text", "ar")
    assert said in finding.message.plain()


def test_a_link_to_a_block_that_the_draft_removes_is_dead(shelf):
    draft = PageDocument(title={"en": "Title"}, summary={"en": "[a](page:kn#rungs) [b](#q-kept)"})
    assert [finding.field for finding in check_document(draft, OUTLINE, shelf, "kn")] == ["summary"]


@pytest.mark.parametrize(
    ("block", "fields"),
    [
        ("kind: prose", ["text"]),
        ("kind: heading", ["text"]),
        ("kind: formula", ["latex"]),
        (r"kind: formula, latex: \oops", ["latex"]),
        ("kind: table", ["table"]),
        ("kind: diagram", ["steps"]),
        (r"kind: diagram, steps: [{note: {en: $\oops$}}]", ["steps.0.label", "steps.0.note"]),
        ("kind: recap", ["cards"]),
        ("kind: recap, cards: [{id: c, front: {en: Why}}]", ["cards.0.back"]),
        ("kind: demo, demo: gone", ["demo"]),
        ("kind: demo, demo: kn-ladder", []),
        ("kind: worked, demo: kn-ladder, inputs: {order: 99}", ["inputs"]),
        ("kind: demo, demo: kn-ladder, inputs: {corpus: gone}", ["inputs"]),
        ("kind: demo, demo: kn-ladder, presets: [{label: {en: A}, inputs: {x: 1}}]", ["presets.0.inputs"]),
        ("kind: figure, demo: analogy, inputs: {vectors: toy-royalty, a: zebra}", ["inputs"]),
        ("kind: demo, demo: analogy, inputs: {vectors: minilm-en, a: zebra}", []),
        ("kind: demo, demo: analogy, inputs: {vectors: minilm-en, metric: taxicab}", ["inputs"]),
    ],
)
def test_blocks(shelf, block, fields):
    assert [finding.field for finding in in_block(shelf, read(f"{{{block}}}"))] == fields


A, B = "id: a, text: {en: one}", "id: b, text: {en: two}"


@pytest.mark.parametrize(
    ("kind", "answers", "places"),
    [
        ("single", f"{{{A}, weight: 1}}, {{{B}}}", []),
        ("single", f"{{{A}, weight: 0.5}}, {{{B}}}", [(None, "answers")]),
        ("single", f"{{{A}, weight: 1}}", [(None, "answers")]),
        ("single", f"{{{A}, weight: 1}}, {{{B}, weight: 1}}", [("b", "weight")]),
        ("single", f"{{{A}, weight: 1}}, {{id: b}}", [("b", "text")]),
        ("single", f"{{{A}, weight: 1}}, {{id: b, text: {{en: one}}}}", [("b", "text")]),
        ("single", f"{{{A}, weight: 1}}, {{id: b, text: {{en: One}}}}", []),
        ("single", f"{{{A}, weight: 1}}, {{{B}, teaches: gone}}", [("b", "teaches")]),
        ("multiple", f"{{{A}, weight: 0.5}}, {{{B}, weight: 0.5}}", []),
        ("multiple", f"{{{A}}}, {{{B}, weight: -1}}", [(None, "answers")]),
        ("true-false", "{id: true, weight: 1}, {id: false}", []),
        ("true-false", "{id: true}, {id: false}", [(None, "answers")]),
        ("true-false", "{id: yes, weight: 1}, {id: no}", [(None, "answers")]),
        ("numeric", "{id: a, value: 0, weight: 1}", []),
        ("numeric", "{id: a, value: 0}", [(None, "answers")]),
        ("numeric", "{id: a, weight: 1}", [("a", "value")]),
        ("numeric", "{id: a, value: 0, weight: 1}, {id: b, value: 0}", [("b", "value")]),
        ("short", f"{{{A}}}", [(None, "answers")]),
        ("short", f"{{{A}, weight: 1}}, {{id: b, text: {{en: one, ar: واحد}}, weight: 1}}", []),
        ("short", f"{{{A}, weight: 1}}, {{id: b, text: {{en: One}}}}", [("b", "text")]),
        ("matching", f"{{{A}, match: {{en: x}}}}, {{id: b, match: {{en: y}}}}", []),
        ("matching", f"{{{A}, match: {{en: x}}}}, {{{B}}}", [("b", "match")]),
        ("matching", "", [(None, "answers")]),
        ("written", "", [(None, "explanation"), (None, "answers")]),
    ],
)
def test_questions(shelf, kind, answers, places):
    assert [(finding.part, finding.field) for finding in in_question(shelf, kind, answers)] == places


@pytest.mark.parametrize(
    ("teaches", "fields"), [("rungs", []), ("gone", ["teaches"]), ("q-kept", ["teaches"])]
)
def test_a_question_teaches_a_block_of_its_page(shelf, teaches, fields):
    found = in_question(shelf, "written", f"{{{A}}}", explanation={"en": "Because."}, teaches=teaches)
    assert [finding.field for finding in found] == fields


def test_every_message_has_its_arabic():
    messages = {found[1] for found in extract_from_file("python", Path(checks.__file__), {"Message": None})}
    assert messages
    assert [text for text in messages if translations("ar").gettext(text) == text] == []
