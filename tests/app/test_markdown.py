import re
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.text.markdown import plain_text, render


def english(source):
    return str(render(source, "en", "en"))


def cells(row):
    html = english(f"| a | b |\n| - | - |\n{row}")
    return [re.sub("<[^>]*>", "", cell) for cell in re.findall("<td>(.*?)</td>", html)]


@pytest.mark.parametrize(
    "source", ["$5 and $6", "from $5 to $6.", "5$ or 6$", "a : a* :: b : b*", "c_KN, c_MLE"]
)
def test_prices_stars_and_underscores_stay_text(source):
    assert english(source) == f"<p>{source}</p>\n"


def test_maths_is_inline_or_displayed():
    assert english("$5 buys $x$") == "<p>$5 buys <math><mi>x</mi></math></p>\n"
    assert '<math display="block"><mi>x</mi></math>' in english("$$\nx\n$$")


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("| $P(a|b)$ | next |", ["P(a|b)", "next"]),
        ("| $|V|$ | $1/|V|$ |", ["|V|", "1/|V|"]),
        (r"| $\|v\|$ | `a|b` |", ["‖v‖", "a|b"]),
        (r"| a\|b | `a\|b` |", ["a|b", "a|b"]),
        ("|$x$|$y$|", ["x", "y"]),
        ("|$5|$6|", ["$5", "$6"]),
        ("|$5|$x$|", ["$5", "x"]),
        ("| $5 | $6 |", ["$5", "$6"]),
    ],
)
def test_a_bar_in_maths_or_code_does_not_split_a_cell(row, expected):
    assert cells(row) == expected


def test_bars_outside_a_table_are_left_alone():
    html = english("| a |\n| - |\n\n`$a|b$` $\\begin{array}{c|c}a&b\\end{array}$\n\n```\n$c|d$\n```")
    assert "$a|b$" in html
    assert "$c|d$" in html
    assert "broken" not in html


def test_a_column_keeps_its_alignment():
    html = english("| a | $b$ | |\n| :- | :-: | -: |\n| 1 | 2 | 3 |")
    assert re.findall("<td[^>]*>.", html)[-3:] == ["<td>1", '<td class="centred">2', '<td class="to-end">3']
    assert '<td class="to-end"></td>' in html  # an empty heading is no heading
    assert '<span class="unseen">b</span></th>' in html


@pytest.mark.parametrize(
    ("language", "source", "kept"),
    [("en", "So $x$, ($y$) and $z$ too", ["x,", "(y)"]), ("ar", "هو $x$ و$y$، ثم بـ$z$", ["وy،", "بـz"])],
)
def test_a_formula_keeps_its_particle_and_punctuation_on_its_line(language, source, kept):
    spans = re.findall('<span class="unbroken">(.*?)</span>', render(source, language, language))
    assert [re.sub("<[^>]*>", "", span) for span in spans] == kept


def test_html_is_shown_as_text():
    assert english("<s> a </s> <script>") == "<p>&lt;s&gt; a &lt;/s&gt; &lt;script&gt;</p>\n"


def test_only_the_tones_are_classes():
    assert '<span class="amber">kept</span>' in english("[kept]{.amber}")
    assert "hidden" not in english("[kept]{.hidden}")


@pytest.mark.parametrize("source", ["و**$x$** هنا", "ثم بـ**`cat`** هنا", "ثم و**(كلمة)**", "**حرف و** هنا"])
def test_emphasis_can_follow_a_joined_particle(source):
    html = render(source, "ar", "ar")
    assert "<strong>" in html
    assert "*" not in html


@pytest.mark.parametrize(
    ("link", "address"),
    [
        ("#rungs", "#rungs"),
        ("page:kn#rungs", "/ar/page/kn#rungs"),
        ("lab:analogy?a=man&b=woman", "/ar/lab/analogy?a=man&amp;b=woman"),
        ("https://example.org/", "https://example.org/"),
    ],
)
def test_links_keep_the_interface_language(link, address):
    assert f'href="{address}"' in render(f"[text]({link})", "en", "ar")


@pytest.mark.parametrize(
    "link", ["javascript:alert(1)", "JaVa&#83;cript:x", "data:text/html,x", "//example.org"]
)
def test_other_links_stay_text(link):
    assert "<a" not in english(f"[text]({link})")


def test_plain_text_drops_the_markup():
    assert plain_text("**Kneser**-Ney\nat [any](#x) `n`\n\n- one\n- two") == "Kneser-Ney at any n one two"


class Inspector(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag not in ("script", "img", "svg", "style", "iframe", "form", "u")
        for name, value in attributes:
            assert name not in ("style", "id", "src", "onclick", "onerror")
            assert name != "href" or re.match("https?:|mailto:|#|/(?!/)", value)


FRAGMENTS = [
    *("<script>", "</script>", "<img src=x onerror=f()>", "<svg>", "<u>", "<!--", "</math>", "&lt;", "\0"),
    *("$", "$$", r"\text{", r"\operatorname{", "{", "}", "[", "]", "](", ")", "javascript:f()", "#x", '"'),
    *("]{onclick=f()}", "]{style=a #b .teal}", "`", "```", "*", "**", "|", "|-|", "\n", "\n\n", " ", "> "),
    *("و", "قرأ", "P(", "\x01", "\x03", "\\"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join) | st.text(), st.booleans())
def test_no_input_yields_script_or_a_typed_tag(source, inline):
    for language in ("en", "ar"):
        Inspector().feed(render(source, language, language, inline))
