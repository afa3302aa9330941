"""Text as it arrives from chat assistants, Moodle, Overleaf and Word."""

import re

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from app.course.documents import PageDocument
from app.studio.blocks import split
from app.text.markdown import outermost_blocks, plain_text, render, render_formula, tokens_of
from app.text.maths import to_mathml


def soup(source, language="en", inline=False):
    return BeautifulSoup(render(source, language, language, inline), "html.parser")


def formulas(source):
    return [" ".join(token.content.split()) for token in tokens_of(source) if token.type.startswith("math")]


def outline(element):
    """Lists as nested Python lists, each opening with its tag and class."""
    lists = []
    for listing in element.find_all(["ul", "ol"], recursive=False):
        lists.append([".".join([listing.name, *listing.get("class", [])])])
        for item in listing.find_all("li", recursive=False):
            own = (part.get_text() for part in item.children if part.name not in ("ul", "ol"))
            lists[-1] += ["".join(own).strip(), *outline(item)]
    return lists


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_pasted_case(shared, language):
    source = (shared / "cases" / "pasted-text.md").read_text("utf-8")
    page = soup(source, language)
    assert [maths.get("display") for maths in page("math")] == [None, None, "block", "block"]
    assert [maths.get_text() for maths in page("math")[1:]] == ["p", "P(w)=c(w)N", "𝟙[y=k]"]
    assert outline(page) == [
        ["ul", "count the bigrams", "divide by the total"],
        ["ol.arabic-indic", "عدّ الثنائيات", "اقسم على المجموع"],
    ]
    assert [link["href"] for link in page("a")] == ["https://example.org/notes"]
    assert [low.get_text() for low in page("sub")] == ["2"]
    assert not page.select(".broken")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"so \(a_1 * b_2\) and \( c * d \).", ["a_1 * b_2", "c * d"]),
        (r"و\(x\)، ثم", ["x"]),
        (r"It is \[ x \] or \[y^2\].", ["x", "y^2"]),
        ("It is:\n\\[\na\n=\nb\n- c\n\\]\nwhere", ["a = b - c"]),
        ("1. First:\n   \\[\n   a\n   + b\n   \\]\n2. Then", ["a + b"]),
        ("> \\[\n> a + b\n> \\]", ["a + b"]),
        (r"\[ a \\[2pt] b \]", [r"a \\[2pt] b"]),
        (
            "\\begin{equation}\n  x = 5\\% % the share\n% old\n  \\label{eq:a_b}\n\\end{equation}",
            [r"x = 5\%"],
        ),
        (r"So \begin{equation*}x\end{equation*} holds", ["x"]),
        (
            "\\begin{align*}\na &= b \\\\\n&= c\n\\end{align*}",
            [r"\begin{aligned} a &= b \\ &= c \end{aligned}"],
        ),
        (r"$ p $, $ P(w) $, $ \text{the count} = 3 $ and $x $", ["p", "P(w)", r"\text{the count} = 3", "x"]),
        (r"$ |V| $ and $ tf \times idf $", ["|V|", r"tf \times idf"]),
        (r"[\(x\)](#a) **\(y\)**", ["x", "y"]),
    ],
)
def test_what_is_maths(source, expected):
    assert formulas(source) == expected
    assert len(soup(source)("math")) == len(expected)


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (r"\[CLS\] and \[SEP\]", "[CLS] and [SEP]"),
        (r"\[1, 2\]", "[1, 2]"),
        (r"\[see Kneser-Ney\]", "[see Kneser-Ney]"),
        (r"\\(x\\)", r"\(x\)"),
        (r"`\(x\)`", r"\(x\)"),
        (r"an open \( alone", "an open ( alone"),
        *(
            (text, text)
            for text in (
                "5 $ - 6 $",
                "$ 5 or $ 6",
                "Both $ and $ end a line",
                "Use $ for the end, ^ for the start and $ again",
                "$a, $b",
                "السعر $ أو $ فقط",
            )
        ),
    ],
)
def test_what_only_looks_like_maths(source, shown):
    assert not formulas(source)
    assert plain_text(source) == shown


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (r"| \(P(a|b)\) | c |", ["P(a|b)", "c"]),
        ("| $ P(a|b) $ | c |", ["P(a|b)", "c"]),
        ("| 5 $ | 6 $ |", ["5 $", "6 $"]),
        ("| $ | $ |", ["$", "$"]),
    ],
)
def test_bars_in_a_table(row, expected):
    assert [cell.get_text() for cell in soup(f"| a | b |\n| - | - |\n{row}")("td")] == expected


@pytest.mark.parametrize(
    ("pasted", "plain"),
    [
        (r"\mathbbm{1}\mathds{R}", r"\mathbb{1}\mathbb{R}"),
        (r"\[ x \]", "x"),
        ("$$x$$", "x"),
        (r"x \tag{3}", r"x \qquad\text{(3)}"),
        (r"\begin{equation}\begin{split}a&=b\end{split}\end{equation}", r"\begin{aligned}a&=b\end{aligned}"),
        (r"\begin{alignat*}{2}a&=b\nonumber\end{alignat*}", r"\begin{aligned}a&=b\end{aligned}"),
        (r"\begin{gather}a\\b\end{gather}", r"\begin{gathered}a\\b\end{gathered}"),
        (r"\begin{eqnarray}a&=&b\end{eqnarray}", r"\begin{array}{rcl}a&=&b\end{array}"),
        (r"\sum_{\substack{i_{1}\\j}}", r"\sum_{\begin{subarray}{c}i_{1}\\j\end{subarray}}"),
        (r"\mbox{if } x\ ", r"\text{if } x\ "),
    ],
)
def test_a_formula_from_a_paper(pasted, plain):
    assert to_mathml(pasted) == to_mathml(plain)
    assert "broken" not in render_formula(pasted)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        *(
            (f"Steps:\n{bullet}one\n{bullet}two", [["ul", "one", "two"]])
            for bullet in ("•\t", "• ", "•", "·\xa0\xa0 ", "\uf0b7\t", "\u200f• ", "Ø\t", "–\t", "  ● ")
        ),
        ("•\ta\no\tb\n\uf0a7\tc\no\td\n•\te", [["ul", "a", ["ul", "b", ["ul", "c"], "d"], "e"]]),
        ("1.\ta\na.\tb\nb.\tc\n2.\td\n•\te", [["ol", "a", ["ol.lower-latin", "b", "c"], "d", ["ul", "e"]]]),
        *(
            (f"الخطوات:\n{first}عد\n{second}اقسم", [[kind, "عد", "اقسم"]])
            for first, second, kind in (
                ("١. ", "٢. ", "ol.arabic-indic"),
                ("١- ", "٢- ", "ol.arabic-indic"),
                ("١-", "٢-", "ol.arabic-indic"),
                ("(١) ", "(٢) ", "ol.arabic-indic"),
                ("۱) ", "۲) ", "ol.arabic-indic"),
                ("1-\t", "2-\t", "ol"),
                ("1 - ", "2 - ", "ol"),
                ("أ‌-\t", "ب‌-\t", "ol.abjad"),
                ("(أ) ", "(ب) ", "ol.abjad"),
            )
        ),
        ("أ- س\nب- ص\nت- ع", [["ol.hijai", "س", "ص", "ع"]]),
        ("أ. س\nب. ص\nج. ع\nد. ل\nهـ. م", [["ol.abjad", "س", "ص", "ع", "ل", "م"]]),
        ("١. س\n\n٢. ص", [["ol.arabic-indic", "س", "ص"]]),
    ],
)
def test_what_is_a_list(source, expected):
    assert outline(soup(source, "ar")) == expected


def test_a_list_keeps_its_first_number():
    assert soup("٣. س\n٤. ص", "ar").ol["start"] == "3"


def test_a_number_that_begins_no_list_stays_as_it_was_typed():
    assert plain_text("كما في الفصل\n٣. ثم نتابع") == "كما في الفصل ٣. ثم نتابع"


@pytest.mark.parametrize(
    "source",
    [
        "د. سلمى تشرح الدرس",
        "أ. سلمى\nد. ليلى",
        "1 - p is the rest",
        "١.٥ مليون",
        "(1) is the first equation",
        "o is a letter",
        "§ 3 says so",
        "a • b",
        "```\n• a\n١. b\n```",
        "$$\n1- a\n2- b\n$$",
        "\\[\n1 - a\n2 - b\n\\]",
        "١\\. س",
    ],
)
def test_what_only_looks_like_a_list(source):
    assert not soup(source, "ar")("li")


@pytest.mark.parametrize(
    ("source", "address"),
    [
        ("See https://example.org/a_b_c.", "https://example.org/a_b_c"),
        ("(at http://example.org/x)", "http://example.org/x"),
        ("https://example.org/Zipf_(law), then", "https://example.org/Zipf_(law)"),
        ("https://example.org/__init__.py?a=1&b=2#c", "https://example.org/__init__.py?a=1&b=2#c"),
        ("**https://example.org/**", "https://example.org/"),
        ("انظر «https://example.org/a»", "https://example.org/a"),
        ("هنا وhttps://example.org/a، ثم", "https://example.org/a"),
        ("هل قرأت https://example.org/لغة؟", "https://example.org/%D9%84%D8%BA%D8%A9"),
        ("Try www.example.org!", "https://www.example.org"),
        ("Write to first.instructor@example.org.", "mailto:first.instructor@example.org"),
        ("[https://example.org/a](https://example.org/b)", "https://example.org/b"),
    ],
)
@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_bare_address_is_a_link(source, address, language):
    assert [link["href"] for link in soup(source, language)("a")] == [address]


def test_an_address_in_arabic_runs_left_to_right_as_a_whole():
    assert soup("انظر https://example.org/لغة/?a=1 هنا", "ar").a.bdi.decode() == (
        '<bdi dir="ltr">https://example.org/لغة/?a=1</bdi>'
    )


@pytest.mark.parametrize(
    "source",
    ["model.py", "np.dot", "`https://example.org`", "https://", "P@10", "x@W.T", "awww.so", "ftp://a.b"],
)
def test_what_only_looks_like_an_address(source):
    assert not soup(source)("a")


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("H<sub>2</sub>O", "H<sub>2</sub>O"),
        ("e<sup>x<sup>2</sup></sup>", "e<sup>x<sup>2</sup></sup>"),
        ("the <u>*old* man</u>", "the <u><em>old</em> man</u>"),
        ("<u> a <sub>", "&lt;u&gt; a &lt;sub&gt;"),
        ("<s>a</s>", "&lt;s&gt;a&lt;/s&gt;"),
        (r"\<u>a</u>", "&lt;u&gt;a&lt;/u&gt;"),
        ('<u onclick="f()">a</u>', '&lt;u onclick="f()"&gt;a&lt;/u&gt;'),
    ],
)
def test_three_tags_work_in_pairs(source, html):
    assert render(source, "en", "en", inline=True) == html


def test_the_studio_splits_it_into_blocks(shared):
    text = {"en": (shared / "cases" / "pasted-text.md").read_text("utf-8")}
    blocks = [{"id": "all", "kind": "prose", "text": text}]
    page = split(PageDocument.model_validate({"title": {"en": "Pasted"}, "blocks": blocks}), "all")
    assert [block.kind for block in page.blocks] == ["prose", "formula", "formula", *["prose"] * 3]
    assert [block.latex for block in page.blocks[1:3]] == [r"P(w) = \frac{c(w)}{N}", r"\mathbb{1}[y = k]"]
    assert page.blocks[3].text.en == "• count the bigrams\n• divide by the total"


PIECES = [
    *(r"\(", r"\)", r"\[", r"\]", r"\begin{equation}", r"\end{equation}", "$", "$$", " ", "\n", "\n\n", "x"),
    *(
        "• ",
        "o\t",
        "١. ",
        "٢- ",
        "أ- ",
        "ب- ",
        "1. ",
        "> ",
        "```",
        "|",
        "<u>",
        "</u>",
        "www.a.b",
        "a@b.cd",
        "`",
    ),
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_mixture_renders_and_splits_with_nothing_lost(source):
    html = render(source, "ar", "ar")
    assert html.count("<u>") == html.count("</u>")
    blocks = "".join(text for _, text in outermost_blocks(source))
    assert re.sub(r"\s", "", blocks) == re.sub(r"\s", "", source)
