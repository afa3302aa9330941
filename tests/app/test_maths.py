import re

import pytest

from app.text.markdown import render_formula
from app.text.maths import BrokenMaths, to_mathml


@pytest.mark.parametrize("tone", ["teal", "amber", "violet", "rose"])
def test_a_tone_becomes_a_class_and_ends_with_its_argument(tone):
    assert f'<mrow class="{tone}"><mi>x</mi></mrow><mi>y</mi>' in render_formula(rf"\{tone}{{x}}y")


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\begin{aligned}a&=b\\&=c\end{aligned}", '<mtd class="end tight-end"><mi>a</mi>'),
        (r"\begin{cases}1&\text{if }x\\0&y\end{cases}", '<mtd class="start tight-end wide-start">'),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "<mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr>"),
        (r"\begin{array}{c|c}a&b\\\hline c&d\end{array}", '<mtd class="rule-above rule-end">'),
        (r"\text{<s>}\text{</s>}", "<mtext>&lt;s&gt;</mtext><mtext>&lt;/s&gt;</mtext>"),
        (r"\underbrace{a+b}_{\text{kept}}", "<mo>⏟</mo></munder><mtext>kept</mtext>"),
        (r"\operatorname{PMI}(w,c)", "<mi>PMI</mi>"),
        (r"\argmax_{w} f(w)", "max</mi></mrow><mi>w</mi></munder>"),
        (r"\operatorname*{argmax}_{w} f(w)", "<mi>argmax</mi></mrow><mi>w</mi></munder>"),
        (r"\boxed{x}", '<mrow class="boxed"><mi>x</mi></mrow>'),
        (r"\cancel{x}", '<mrow class="cancelled"><mi>x</mi>'),
        (r"\textbf{a}\textit{b}", "<mtext><b>a</b></mtext><mtext><i>b</i></mtext>"),
        (r"50% + 5\%", "<mn>5</mn><mi>%</mi>"),
        (r"a \leftarrow " * 60 + "b", "<mi>b</mi>"),
    ],
    ids=lambda value: value[:24],
)
def test_formulas_survive_with_no_inline_style(latex, expected):
    html = render_formula(latex)
    assert expected in html
    assert 'dir="ltr"' in html
    assert not re.search(r"\sstyle=", html + to_mathml(latex))


@pytest.mark.parametrize(
    "latex",
    [r"\frac{a}", r"\nonsense", "{x", "x" * 5001, r"\sqrt " * 800 + "x", r"\}{" * 900, r"\def\a#1{#1#1}\a x"],
    ids=lambda latex: latex[:12],
)
def test_broken_or_oversized_maths_is_refused(latex):
    with pytest.raises(BrokenMaths):
        to_mathml(latex)


def test_broken_maths_is_shown_as_its_source():
    assert r'<code class="broken" dir="ltr">\oops&lt;b&gt;</code>' in render_formula(r"\oops<b>")
