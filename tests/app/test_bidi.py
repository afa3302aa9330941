"""In these cases ⟦…⟧ is a run isolated left to right, and ⟪…⟫ one isolated right to left."""

import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.text import bidi
from app.text.markdown import render


def runs(html):
    closers = []

    def bracket(tag):
        if tag[0] == "</bdi>":
            return closers.pop()
        if not tag[0].startswith("<bdi"):
            return ""
        opener, closer = "⟦⟧" if "ltr" in tag[0] else "⟪⟫"
        closers.append(closer)
        return opener

    return unescape(re.sub("<[^>]*>", bracket, html))


def typed(expected):
    return re.sub("[⟦⟧⟪⟫]", "", expected).replace("←", "→")


@pytest.mark.parametrize(
    "expected",
    [
        "الدالة ⟦f(x) = -0.5x⟧ والقيمة ⟦-0.5⟧ ثم ⟦3 - 1 = 2⟧.",
        "نحسب ⟦P(⟪كتاب⟫ | ⟪قرأ⟫) = 0.5⟧ هنا",
        "نحسب ⟦log(P(⟪الكتاب⟫ | ⟪⟦<s>⟧ قرأ الطالب⟫))⟧",
        "الرمز ⟦</s>⟧ ثم ⟦score()⟧ ثم ⟦C++⟧.",
        "⟦word2vec⟧ نموذج",
        "باريس − فرنسا + مصر ← القاهرة",
        "⟦king⟧ ← ملك، و⟦king − man + woman → queen⟧",
        "أثبت ⟦Levy⟧ و⟦Goldberg⟧ ⟦(2014)⟧ ذلك ⟦(Mikolov et al., 2013)⟧.",
        "العدّ ⟦c_KN⟧ بنافذة ⟦±2⟧ في ⟦n-gram⟧ بخصم ⟦0.75⟧.",
        "نستعمل ⟦PPMI⟧. ⟦Word2vec⟧ مختلف",
        "في ⟦U.S.⟧ قال ⟦J. R. Firth⟧",
        "الرتب ⟦1–5⟧ والتناظر ⟦a : a* :: b : b*⟧ أو ⟦man : king :: woman : ?⟧",
        "بين ⟦0.25⟧ و⟦0.5⟧ و⟦-0.5⟧ وكوفيد-⟦19⟧",
        "مثل ⟦cat⟧، ⟦dog⟧، و⟦bird⟧ أو نافذة/⟦window⟧",
        'الجملة ⟦"I saw a cat. It ran."⟧ ثم ⟦«dog» → «cat»⟧',
        "التنعيم ⟦(smoothing)⟧ مهم (انظر ⟦KenLM⟧).",
        "المجال ⟦(0, 1]⟧ والحجم ⟦|V|⟧ والسياق ⟦h'⟧ والقيمة ⟦.75⟧ أو ⟦−∞⟧",
        "السابقة ⟦un-⟧ واللاحقة ⟦-ing⟧ والجزء ⟦##ing⟧",
        "نسبة ⟦75%⟧ ثم ⟦0.5⟧ × العدد",
    ],
)
def test_in_arabic(expected):
    assert runs(bidi.isolate(typed(expected), "ar")) == expected


@pytest.mark.parametrize(
    "expected",
    [
        "P(⟪كتاب⟫ | ⟪قرأ⟫) = 0.5",
        "So ⟪باريس − فرنسا + مصر ← القاهرة⟫ here.",
        "The words ⟪ملك⟫, ⟪ملكة⟫ and ⟪رجل⟫ (3 times).",
        "Pad ⟪⟦<s>⟧ قرأ الطالب ⟦</s>⟧⟫ with </s>.",
        "⟪كتاب⟫ → book",
    ],
)
def test_in_english(expected):
    assert runs(bidi.isolate(typed(expected), "en")) == expected


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("ar", "نموذج $n$-gram هنا", "نموذج ⟦n-gram⟧ هنا"),
        ("ar", "نموذج **Kneser**-Ney", "نموذج ⟦Kneser-Ney⟧"),
        ("ar", "نموذج skip\ngram", "نموذج ⟦skip gram⟧"),
        ("ar", "نأخذ d = **0.75**.", "نأخذ ⟦d = 0.75⟧."),
        ("ar", "**PPMI:** Church قدّمه", "⟦PPMI⟧: ⟦Church⟧ قدّمه"),
        ("ar", "`king` → `queen` ثم `قرأ` → `كتاب`", "⟦king → queen⟧ ثم قرأ ← كتاب"),
        ("ar", "نحسب P([كتاب]{.teal} | قرأ)", "نحسب ⟦P(⟪كتاب⟫ | ⟪قرأ⟫)⟧"),
        ("en", "So **باريس** − *فرنسا* + `مصر`.", "So ⟪باريس − فرنسا + مصر⟫."),
        ("en", '`count("قرأ الطالب", "كتاب")`', 'count("⟪قرأ الطالب⟫", "⟪كتاب⟫")'),
    ],
)
def test_a_run_crosses_emphasis_maths_code_and_line_ends(language, source, expected):
    assert runs(render(source, language, language, True)) == expected


OPENS, CLOSES = bidi.Html("<em>", bidi.Role.OPENS), bidi.Html("</em>", bidi.Role.CLOSES)
WORDS = st.sampled_from([*' ()[]"«».:-|<&→،', " ", "قرأ", "و", "cat", "P(", "0.5", "</s>", "(2014)"])
PIECES = st.recursive(
    st.lists(WORDS, max_size=6),
    lambda inner: st.builds(lambda a, b, c: [*a, OPENS, *b, CLOSES, *c], inner, inner, inner),
    max_leaves=6,
)


@settings(max_examples=300)
@given(PIECES, st.sampled_from(["en", "ar"]))
def test_isolation_keeps_the_text_and_nests_properly(pieces, language):
    html = bidi.isolate_pieces(pieces, language)
    assert typed(runs(html)) == "".join(piece for piece in pieces if isinstance(piece, str))
    opened = []
    for closes, name in re.findall(r"<(/?)(\w+)", html):
        if closes:
            assert opened.pop() == name
        else:
            opened.append(name)
    assert not opened


def test_typed_control_characters_are_not_taken_for_tags():
    assert bidi.isolate("a\x01\x03b", "en") == "ab"
