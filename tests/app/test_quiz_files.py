"""Reading quiz files."""

import json
import subprocess
import sys
import zipfile
from datetime import date
from io import BytesIO

import pytest
from openpyxl import Workbook
from typer.testing import CliRunner

from app.cli.commands import commands
from app.core.errors import Problem
from app.importers.quizzes.reading import MAX_BYTES
from app.importers.quizzes.template import template
from tests.quiz_files import key, only, read, xml


def workbook(*rows, percent=None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    if percent:
        book.active[percent].number_format = "0%"
    book.save(file := BytesIO())
    return file.getvalue()


def zipped(name, content):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def test_the_seven_arabic_files_give_the_same_two_questions(shared):
    results = [read(path.read_bytes()) for path in (shared / "quiz-files/arabic").iterdir()]
    assert results == [results[0]] * 7
    first, second = results[0]["questions"]
    assert first["prompt"] == {"ar": "بماذا يتنبأ نموذج CBOW؟"}
    assert key(second) == [("واحد", 0), ("اثنان", 0), ("ثلاثة", 1)]


@pytest.mark.parametrize(
    ("name", "kinds", "skipped"),
    [
        ("aiken_errors.txt", "single single single", ["line 1", "line 5", "line 7", "line 14"]),
        ("questions.aiken.txt", "single single", []),
        ("questions.gift.txt", "written matching single multiple numeric short" + " true-false" * 3, []),
        ("multianswer.xml", "gap-fill", []),
        ("nested_categories_with_questions.xml", "true-false written" + " true-false" * 3, []),
        ("qtype_essay.moodle.xml", "written", []),
        ("qtype_match.moodle.xml", "matching", []),
        ("qtype_multichoice.moodle.xml", "multiple", []),
        ("qtype_numerical.moodle.xml", "numeric", []),
        ("qtype_shortanswer.moodle.xml", "short", []),
        ("truefalse.xml", "true-false true-false", []),
    ],
)
def test_moodles_own_files(shared, name, kinds, skipped):
    result = read((shared / "quiz-files/moodle" / name).read_bytes())
    assert [question["kind"] for question in result["questions"]] == kinds.split()
    assert [entry["where"] for entry in result["skipped"]] == skipped


def test_gift_agrees_with_another_parser_on_kinds_and_keys(shared):
    kinds = {"MC": "single multiple", "TF": "true-false", "Short": "short", "Numerical": "numeric"}
    kinds |= {"Matching": "matching", "Essay": "written"}
    for path in (shared / "quiz-files/gift-pegjs").glob("*.gift"):
        peer, ours = json.loads(path.with_suffix(".json").read_bytes()), read(path.read_bytes())
        assert len(ours["skipped"]) == sum(entry["type"] == "Description" for entry in peer), path.name
        for theirs, question in zip([q for q in peer if q["type"] in kinds], ours["questions"], strict=True):
            assert question["kind"] in kinds[theirs["type"]].split(), path.name
            weights = [answer["weight"] for answer in question["answers"]]
            if theirs["type"] == "TF":
                assert weights[0] == theirs["isTrue"], path.name
            elif theirs["type"] in ("MC", "Short"):
                choices = [choice for choice in theirs["choices"] if choice["text"]["text"] != "*"]
                expected = [+c["isCorrect"] if c["weight"] is None else c["weight"] / 100 for c in choices]
                assert weights == pytest.approx(expected, abs=1e-6), path.name


@pytest.mark.parametrize(
    ("source", "markdown"),
    [
        ("1+1=2", "1+1=2"),
        ("no\xa0break", "no break"),
        (r"1+1\=2", "1+1=2"),
        ("Is <s> a </s> or <unk>?", "Is <s> a </s> or <unk>?"),
        (r"\\(\\frac\{a\}\{b\} \\neq c \\\\ d_1 * e_2\\)", r"$\frac{a}{b} \neq c \\ d_1 * e_2$"),
        (r"one\ntwo", "one  \ntwo"),
        ("a*b*c and snake_case", r"a\*b\*c and snake_case"),
        ("It costs $5 or $10", "It costs $5 or $10"),
        (r"[html]<p>A <b>b</b> &lt;s&gt; \\(x_1 &lt; y_1\\)</p><p>c</p>", "A **b** <s> $x_1 < y_1$\n\nc"),
        ("[html]10<sup>-2</sup> H<sub>2</sub>O", "10⁻² H₂O"),
        ("[html]<ul><li>a</li><li><code>b_*</code></li></ul>", "- a\n- `b_*`"),
        ("[html]a<script>alert(1)</script>", "a"),
        (r"[markdown]_a_ \\\\(x\\_1\\\\) `<b>`", "_a_ $x_1$ `<b>`"),
        ("[markdown]**a** <i>b</i> $x_1 * y_1 * z$", "**a** *b* $x_1 * y_1 * z$"),
    ],
)
def test_texts_become_markdown(source, markdown):
    assert only(source + " {T}")["prompt"] == {"en": markdown}


def test_the_first_feedback_of_true_or_false_is_for_the_wrong_answer():
    assert [answer["feedback"]["en"] for answer in only("Q {T#no#yes}")["answers"]] == ["yes", "no"]


def test_a_range_becomes_its_middle_and_a_tolerance():
    (answer,) = only("Pi? {#3.141..3.142}")["answers"]
    assert (answer["value"], answer["tolerance"]) == (3.1415, 0.0005)


@pytest.mark.parametrize(
    "prompt",
    [
        '1. <span class="multilang" lang="en"><span>Why</span>?</span> '
        '<span lang="ar" class="multilang">لمَ؟</span>',
        "1. {mlang en}Why?{mlang}{mlang ar}لمَ؟{mlang}",
    ],
)
def test_marked_languages_are_parted_and_share_what_is_unmarked(prompt):
    assert only(xml("essay", "", prompt))["prompt"] == {"en": r"1\. Why?", "ar": r"1\. لمَ؟"}


def test_unmarked_text_follows_the_prompt_unless_a_language_is_given():
    assert only("ما هو؟ {=CBOW ~GloVe}")["answers"][0]["text"] == {"ar": "CBOW"}
    assert read("Root of كتب? {T}", "en")["questions"][0]["prompt"] == {"en": "Root of كتب?"}


@pytest.mark.parametrize(
    ("content", "where", "reason"),
    [
        ("Fine {T}\n\nOpen {=a ~b", "line 3", "one { and one }"),
        ("Fine {T}\n\nA {=a} and {=b}", "line 3", "one { and one }"),
        ("Fine {T}\n\nNone {~a ~b}", "line 3", "no right answer"),
        ("Fine {T}\n\nWord {#many}", "line 3", "not a number"),
        ("Fine {T}\n\nHeavy {~%150%a ~b}", "line 3", "weight"),
        ("Fine {T}\n\nPattern {=*gram}", "line 3", "wildcard"),
        ("Fine {T}\n\n[html]" + "<div>" * 5000 + "x{T}", "line 3", "nested"),
        ("Bad\nA. x\nB. y\nANSWER: D\nFine\nA. x\nB. y\nANSWER: B", "line 1", "does not name"),
        ("Bad\nA. x\nB. y\nANSWER: A, B\nFine\nA. x\nB. y\nANSWER: B", "line 1", "does not name"),
        ('question,A,B,answer\n"Open,x,y,A\nFine,x,y,A', "row 2", "quotation mark"),
        ("question,A,B,answer\nFine,x,y,A\nOne, two,x,y,A", "row 3", "more cells"),
        ("question,A,B,answer\nFine,x,y,A\nWhich?,2,3,2", "row 3", "number or its text"),
        ("kind,question,answer\nshort,Fine,x\nhotspot,Click,x", "row 3", "hotspot"),
        (workbook(["question", "answer"], ["Fine", 2], ["Half?", date(2020, 1, 2)]), "row 3", "cell B3"),
    ],
    ids=range(14),
)
def test_a_broken_question_is_listed_and_the_rest_are_read(content, where, reason):
    result = read(content)
    assert [question["prompt"] for question in result["questions"]] == [{"en": "Fine"}]
    ((place, why),) = [(entry["where"], entry["reason"]) for entry in result["skipped"]]
    assert place == where
    assert reason in why


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("Q {=a =%0%*#No}", "any other answer"),
        ("Q {=a =b ~c}", "Several options"),
        (xml("essay", "", '<img src="a.png" alt="A tree"> Parse it.'), "picture"),
        (xml("essay", "<hint><text>Think</text></hint>"), "Hints"),
        ("question,answer,marks\nQ,true,2", "not read"),
    ],
)
def test_what_a_question_loses_is_noted(content, note):
    assert note in read(content)["notes"][0]["reason"]


@pytest.mark.parametrize(
    ("content", "kind", "answers"),
    [
        ("sep=;\nQuestion;Option 1;Option 2;Correct answer\nQ;x;y;2", "single", [("x", 0), ("y", 1)]),
        ("question,A,B,answer\nQ,x,y y,Y y", "single", [("x", 0), ("y y", 1)]),
        ('question,A,B,C,answer\nQ,x,y,z,"A, C"', "multiple", [("x", 0.5), ("y", 0), ("z", 0.5)]),
        ("السؤال,الخيار الأول,الخيار الثاني,الإجابة الصحيحة\nس,س,ص,٢", "single", [("س", 0), ("ص", 1)]),
        ("السؤال,الإجابة\nس,خطأ", "true-false", [("true", 0), ("false", 1)]),
        ("question;answer\nQ;0,75", "numeric", [("0.75", 1)]),
        ("question,answer\nQ,bigram | 2-gram", "short", [("bigram", 1), ("2-gram", 1)]),
        (
            workbook(["question", "A", "B", "answer"], ["Q", 0.5, 7.0, "b"], percent="B2"),
            "single",
            [("50%", 0), ("7", 1)],
        ),
        (workbook([], ["question", "answer"], ["Q", True]), "true-false", [("true", 1), ("false", 0)]),
        ("س؟\nأ- نعم\nب- لا\nالإجابة: ب", "single", [("نعم", 0), ("لا", 1)]),
        ("Zipf’s {=naïve café}".encode("cp1252"), "short", [("naïve café", 1)]),
    ],
    ids=range(11),
)
def test_the_forms_that_people_type(content, kind, answers):
    question = only(content)
    assert (question["kind"], key(question)) == (kind, answers)


@pytest.mark.parametrize(
    ("word", "encoding", "language"),
    [
        ("2×3", "utf-8", None),
        ("في", "cp1256", None),
        ("في", "utf-16", "en"),
        ("Hammarskjöld", "cp1252", "en"),
    ],
)
def test_one_word_among_many_english_ones_is_read_rightly(word, encoding, language):
    content = "What does the model predict? {T}\n\n" * 300 + f"Which word? {{={word}}}"
    assert key(read(content.encode(encoding), language)["questions"][-1]) == [(word, 1)]


def test_the_template_has_one_question_of_each_kind_in_both_languages():
    result = read(template("ar"))
    assert len({question["kind"] for question in result["questions"]}) == 9
    assert all(question["prompt"].keys() == {"en", "ar"} for question in result["questions"])
    assert result["skipped"] == result["notes"] == []


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"x" * (MAX_BYTES + 1), "at most 30 MB"),
        (lambda: "Q {T}\n\n" * 20_001, "more than 20,000"),
        (lambda: "<quiz>" + "<a>" * 100_000, "nested"),
        (lambda: zipped("xl/workbook.xml", "<a>" * 100_000), "nested"),
        (lambda: zipped("xl/workbook.xml", bytes(51_000_000)), "Unpacked"),
        (lambda: zipped("xl/workbook.xml", "<a/>"), "damaged"),
        (lambda: zipped("ppt/presentation.xml", "<a/>"), "not a quiz file"),
        (lambda: zipped("word/document.xml", "<a/>"), "No questions"),
        (lambda: zipped("word/document.xml", "<a>"), "damaged"),
        (lambda: '<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities"),
        (lambda: "<quiz>\n<question>", "line 2"),
        (lambda: "<!DOCTYPE html><html>", "web page"),
        (lambda: "", "No questions"),
        (lambda: "question,A,a,answer", "Two columns"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(make, reason):
    with pytest.raises(Problem, match=reason):
        read(make())


def test_the_command_needs_no_data_folder_and_says_what_it_skips(tmp_path):
    (file := tmp_path / "named-wrongly.csv").write_text("Fine {T}\n\nA description", "utf-8")

    def convert(*options):
        arguments = ["quiz", "convert", str(file), *options]
        return CliRunner().invoke(commands, arguments, env={"SULLAM_DATA_DIR": str(tmp_path / "data")})

    assert json.loads(convert("--to", "json", "--language", "ar").stdout)["questions"][0]["prompt"] == {
        "ar": "Fine"
    }
    result = convert("--to", "xml")
    assert only(result.stdout)["kind"] == "true-false"
    assert "Skipped line 3" in result.stderr
    assert not (tmp_path / "data").exists()


def test_the_installed_command_prints_bytes_whatever_the_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    (file := tmp_path / "quiz").write_text("صحيح؟ {T}", "utf-8")
    command = [sys.executable, "-c", "from app.cli import main; main()", "quiz", "convert", file]
    assert only(subprocess.check_output([*command, "--to", "xlsx"]))["prompt"] == {"ar": "صحيح؟"}
