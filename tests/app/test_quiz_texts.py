"""The texts in a quiz file mean to a student what they meant to their author."""

import base64
import random
from html import escape

import pytest
from bs4 import BeautifulSoup

from app.importers.quizzes.plain import from_plain, to_plain
from app.importers.quizzes.reading import read_quiz
from app.importers.quizzes.writing import write_quiz
from app.text.maths import to_mathml
from tests.quiz_files import key, notes_on, only, picture, read, seen, xml

PIECES = [
    *"*_`~[]()<>#+-=|\\.:!&{}^?\n",
    *"  aab1ب",
    "**",
    "___",
    "<u>",
    "</u>",
    "&lt;",
    "1.",
    "\\d",
    "2020. ",
]


def from_html(html):
    return only(xml("essay", "", html))["prompt"].popitem()[1]


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "2*3*4",
            r"\d\.",
            "a*b*",
            "+",
            "*",
            "-",
            "#",
            "1.",
            "2020. A year",
            "__init__",
            "[a](b)",
            "a<u>b</u>",
        ),
        *(r"^\d+$|^\w+$", r"\(\d+\)", r"\[[a-z]+\]", "^a$ or ^b$", "ing$|ed$", r"\$\d+ or \$\d", "^a$, ^b$"),
        *("PRP$ and WP$", "It costs $5 or $10", "a___b and c___d", "<s> a </s>"),
    ],
)
def test_plain_text_is_shown_as_typed(typed):
    for inline in (True, False):
        shown = seen(from_plain(typed), inline)
        assert (shown.text.strip(), shown.select("math, em, strong, li, u, h3, a")) == (typed, [])


def test_any_plain_text_without_maths_is_shown_as_typed_and_can_be_written_again():
    draw = random.Random(0)
    for _ in range(3_000):
        typed = "".join(draw.choices([*PIECES, "$"], k=draw.randint(1, 9)))
        if typed.strip() and not (shown := seen(source := from_plain(typed))).select("math"):
            for line_break in shown.select("br"):
                line_break.replace_with(" ")
            assert shown.text.split() == typed.split(), source
            assert to_plain(source).split() == typed.split(), source


@pytest.mark.parametrize(
    ("typed", "source"),
    [
        (r"2*3 and $a*b*c_1$", r"2\*3 and $a*b*c_1$"),
        (r"\(\frac{1}{2}\) or \[x^2\]", r"$\frac{1}{2}$ or $$x^2$$"),
        (r"$|V|$, $[0, 1]$ and $.5$", r"$|V|$, $[0, 1]$ and $.5$"),
        (r"$5 times $x$", r"\$5 times $x$"),
    ],
)
def test_maths_in_plain_text_is_maths(typed, source):
    assert from_plain(typed) == source


@pytest.mark.parametrize(
    ("html", "source"),
    [
        ('<u>a</u> <span style="text-decoration: underline;">b </span>c', "<u>a</u> <u>b</u> c"),
        ("w<sub>i-1</sub> e<sup>x<sup>n</sup></sup>", "w<sub>i-1</sub> e<sup>x<sup>n</sup></sup>"),
        ("&lt;u&gt;a&lt;/u&gt;", r"\<u>a\</u>"),
        ("<p>one<p>two<br>three", "one\n\ntwo  \nthree"),
        ('<span title="a > b">c</span><!-- <b> -->', "c"),
        ("<b>x</b> <s> <NP> a<b and c>d </s>", "**x** <s> <NP> a<b and c>d </s>"),
        (r"<p>\(a<b \land<br> c>d\)</p>", r"$a<b \land c>d$"),
        ('<ol start="3"><li>a<ul><li>b</ul><li>c</ol>', "3. a\n   - b\n4. c"),
        ("<table><tr><th>a|b<th>c<tr><td>1</table>", "| a\\|b | c |\n| --- | --- |\n| 1 |  |"),
        ("<pre>a  *b*\n  c</pre>", "```\na  *b*\n  c\n```"),
        (
            '<a href="https://example.org/a(b)">c</a> <a href="javascript:d">e</a>',
            "[c](https://example.org/a%28b%29) e",
        ),
        ("<b>If</b> x<y", "**If** x<y"),
        ("a <u>&nbsp; &nbsp;</u> b", "a _____ b"),
    ],
)
def test_html_becomes_markdown(html, source):
    assert from_html(html) == source


def styles_by_letter(soup):
    names = {"b": "strong", "i": "em", "del": "s"}
    return [
        (letter, {names.get(tag.name, tag.name) for tag in text.parents} & {"strong", "em", "u", "sub", "s"})
        for text in soup.find_all(string=True)
        for letter in text
        if letter.strip()
    ]


def test_every_letter_keeps_its_formatting():
    draw = random.Random(0)

    def fragment(depth):
        if depth == 0 or draw.random() < 0.4:
            return escape(draw.choice(["word", " two words ", "(x)", "كلمة", "a*b", ", ", " ", "<s>"]))
        tag = draw.choice(["b", "i", "u", "sub", "del", "span"])
        return f"<{tag}>{''.join(fragment(depth - 1) for _ in range(draw.randint(1, 2)))}</{tag}>"

    for _ in range(500):
        html = f"So {''.join(fragment(2) for _ in range(3))}"
        assert styles_by_letter(seen(from_html(html))) == styles_by_letter(BeautifulSoup(html, "lxml")), html


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{1}{2}",
        r"P(w_i | w_{i-1}) = \frac{c_i^2}{\sqrt{N}} \times \alpha",
        r"\sqrt[3]{x} + \log y \le 5\%",
        r"\{ a \} \text{ كتب }",
        r"\begin{matrix} 1 & 2 \\ 3 & 4 \end{matrix}",
    ],
)
def test_mathml_is_the_formula_that_it_was_made_from(latex):
    def layout(soup):
        tags = soup.select("math *:not(mrow, mspace)")
        return [(tag.name if tag.find(True) else "", "".join(tag.text.split())) for tag in tags]

    mathml = to_mathml(latex)
    assert layout(seen(from_html(mathml))) == layout(BeautifulSoup(mathml, "lxml"))


def test_mathml_gives_its_own_latex_where_it_has_that():
    annotation = '<annotation encoding="application/x-tex">\\hat y</annotation>'
    assert from_html(f"<math><semantics><mi>y</mi>{annotation}</semantics></math>") == r"$\hat y$"


@pytest.mark.parametrize(
    ("html", "note"),
    [
        ('the <span style="color: #e03e2d">red</span> word', "Colours"),
        ("<math><menclose><mi>x</mi></menclose></math>", "formula"),
        ('<table><tr><td colspan="2">a</table>', "merged"),
        ('<ol type="a"><li>a</ol>', "letters"),
        ('<video src="a.mp4"></video>', "Recordings"),
        ('<img src="https://example.org/a.png">', "not in the file"),
        ('<img src="data:image/png;base64,AAAA">', "damaged"),
    ],
)
def test_what_html_loses_is_noted(html, note):
    assert note in notes_on(xml("essay", "", html))


def test_the_black_of_pasted_text_is_no_colour():
    assert notes_on(xml("essay", "", '<span style="color: rgb(33, 37, 41); font-size: 1rem">a</span>')) == ""


@pytest.mark.parametrize("to", ["xml", "gift"])
def test_pictures_arrive_and_leave_with_their_question(to):
    def attached(colour):
        encoded = base64.b64encode(picture(colour)).decode()
        return f'<file name="a b.png" path="/" encoding="base64">{encoded}</file>'

    image = '<img src="@@PLUGINFILE@@/a%20b.png?time=1" alt="A tree">'
    inline = f'<img src="data:image/png;base64,{base64.b64encode(picture("green")).decode()}">'
    options = (
        f'<answer fraction="100" format="html"><text><![CDATA[{image}]]></text>{attached("blue")}</answer>'
        f'<answer fraction="0" format="html"><text><![CDATA[{inline}]]></text></answer>'
    )
    quiz = read_quiz(xml("multichoice", options, f"Which? {image}", attached("red")).encode())
    (question,) = quiz.questions
    texts = [question.document.prompt, *(option.text for option in question.document.answers)]
    shown = [seen(text.en).img for text in texts]
    pictures = [question.pictures[it["src"].removeprefix("/media/")] for it in shown]
    assert pictures == [picture("red"), picture("blue"), picture("green")]
    assert (shown[0]["alt"], quiz.all_notes()) == ("A tree", [])
    (again,) = read_quiz(write_quiz([question], to).content).questions
    assert (again.document, again.pictures) == (question.document, question.pictures)


def test_the_formatting_case(shared):
    underline, noun, *_ = read((shared / "cases/formatting.xml").read_bytes())["questions"]
    assert seen(underline["prompt"]["ar"]).u.text == "الطالب"
    assert [part.text for part in seen(noun["prompt"]["en"]).mfrac] == ["1", "2"]
    assert [seen(text).u.text for text, _ in key(noun)] == ["cats", "sleep"]


@pytest.mark.parametrize(
    ("prompt", "language"),
    [
        ("Root of كتب?", "en"),
        ("كتب is a verb.", "en"),
        ("How many tokens has «ذهب الولد إلى المدرسة في الصباح»?", "en"),
        ("Translate: ذهب الولد إلى المدرسة", "en"),
        ("ما هو Continuous Bag of Words?", "ar"),
        ("word2vec نموذج توليدي.", "ar"),
        ("عرّف named entity recognition", "ar"),
        ("أعرب: the cat is on the mat", "ar"),
        ("CBOW: ماذا يعني؟", "ar"),
    ],
)
def test_a_question_is_in_the_language_of_its_own_sentence(prompt, language):
    question = only(f"{prompt}\nA. x\nB. y\nANSWER: A")
    assert {*question["prompt"], *question["answers"][0]["text"]} == {language}
