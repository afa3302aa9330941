from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.course.files import CourseFaults, parse_course, read_folder

LECTURE = {"3-n-grams/lecture.yaml": "id: n-grams\ntitle: {en: N-grams}\n"}
NAME = "3-n-grams/4-kneser-ney.yaml"
PAGE = """\
id: kn
title: {en: no, ar: 0.50}
minutes: 10
blocks:
  - id: intro
    kind: prose
    text: {en: Hello}
  - id: ladder
    kind: demo
    demo: kn-ladder
    inputs:
      order: 3
questions:
  - id: kept
    kind: numeric
    answers:
      - id: right
        value: 0.75
"""


def faults(files):
    with pytest.raises(CourseFaults) as caught:
        parse_course(files)
    return caught.value.faults


def test_names_give_the_order_and_the_address():
    entries = parse_course({NAME: PAGE, **LECTURE})
    assert [(e.id, e.kind, e.parent_id, e.position, e.slug) for e in entries] == [
        ("n-grams", "lecture", None, 3, "n-grams"),
        ("kn", "page", "n-grams", 4, "kneser-ney"),
        ("kept", "question", "kn", 1, ""),
    ]


def test_values_are_read_as_text():
    _, page, question = (entry.document for entry in parse_course({NAME: PAGE, **LECTURE}))
    assert (page.title.en, page.title.ar, page.blocks[1].inputs) == ("no", "0.50", {"order": "3"})
    assert (page.minutes, question.answers[0].value) == (10, 0.75)


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("id: kn", "id: Kn", 1, "needs an id"),
        ("minutes: 10", "minutes: ten", 3, "minutes"),
        ("minutes: 10", "minute: 10", 3, "minute"),
        ("minutes: 10", "minutes: a: b", 3, "not allowed"),
        ("minutes: 10", "minutes: " + "[" * 100, 3, "too deeply"),
        ("kind: prose", "kind: poem", 5, "poem"),
        ("{en: Hello}", "{en: Hello, world}", 7, "world"),
        ("{en: Hello}", "{en: Hello, en: Bye}", 7, "en is given twice"),
        ("Hello", "مرحبا\x07", 7, "characters"),
        ("id: ladder", "id: intro", 4, "intro is used twice"),
        ("order: 3", "order: [3]", 12, "order"),
        ("id: kept", "id: n-grams", 14, "also used in 3-n-grams/lecture.yaml"),
        ("value: 0.75", "value: nan", 18, "value"),
        (PAGE, "", 1, "is empty"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_names_its_file_and_line(old, new, line, reason):
    [fault] = faults({NAME: PAGE.replace(old, new), **LECTURE})
    assert (fault.file, fault.line) == (NAME, line)
    assert reason in fault.reason.plain()


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("3-n-grams/other.yaml", "names are"),
        ("3-n-grams/5-other.yml", "names are"),
        ("5-tagging/1-other.yaml", "no lecture.yaml"),
        ("3-n-grams/4-other.yaml", "the number 4"),
        ("3-n-grams/5-kneser-ney.yaml", "the address kneser-ney"),
    ],
)
def test_a_file_that_has_no_place_of_its_own_is_a_fault(name, reason):
    [fault] = faults({NAME: PAGE, name: "id: other", **LECTURE})
    assert fault.file == name
    assert reason in fault.reason.plain()


def test_every_fault_is_reported_at_once():
    found = faults({NAME: PAGE.replace("10", "ten").replace("0.75", "x"), "3-n-grams/lecture.yaml": "id: ["})
    assert [fault.file for fault in found] == ["3-n-grams/lecture.yaml", NAME, NAME]


def test_a_folder_is_read_as_utf8_with_any_line_ends(tmp_path):
    path = tmp_path / "1-a" / "lecture.yaml"
    path.parent.mkdir()
    source = "id: a\r\ntitle: {ar: سلم}\r\n"
    path.write_bytes(source.encode("utf-8-sig"))
    assert parse_course(read_folder(tmp_path))[0].document.title.ar == "سلم"
    path.write_bytes(source.encode("cp1256"))
    with pytest.raises(CourseFaults, match=r"1-a/lecture\.yaml:2: .*UTF-8"):
        read_folder(tmp_path)


def test_any_damage_gives_entries_or_faults():
    survived = set()

    @given(st.integers(0, len(PAGE)), st.integers(0, 30), st.text(":-[]{}&*!?|'\"# \n\tab", max_size=6))
    def damage(start, length, inserted):
        text = PAGE[:start] + inserted + PAGE[start + length :]
        with suppress(CourseFaults):
            assert parse_course({NAME: text, **LECTURE})
            survived.add(text)

    damage()
    assert survived - {PAGE}


def test_aliases_are_refused_since_they_can_multiply_without_end():
    with pytest.raises(CourseFaults, match=r"lecture\.yaml:3: a text that begins with"):
        parse_course({"1-a/lecture.yaml": "id: a\ntitle: &t {en: A}\nsummary: *t"})
