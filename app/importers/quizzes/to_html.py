"""Our Markdown as HTML that Moodle shows rightly."""

import re
from collections.abc import Callable, Sequence
from html import escape

from markdown_it.token import Token

from app.core.translations import Language
from app.text import bidi
from app.text.markdown import parsed
from app.text.maths import for_mathjax

# A word or a whole number keeps its order unaided, and MathJax sets a formula's direction itself.
_NEEDLESSLY_ISOLATED = re.compile(r'<bdi dir="ltr">([A-Za-z\d ]+|\\\((?:(?!\\\))[^<])*\\\))</bdi>')
_ATTRIBUTES = ("href", "title", "start", "style")

PictureAddress = Callable[[str], str]


def to_html(source: str, language: Language | None, picture_address: PictureAddress) -> str:
    """With no <span>, which would end a multilang span early, and no link that works only on this site.

    With no language, nothing is adapted to Moodle: the maths and the scripts are left as they stand.
    """
    tokens = parsed(source)
    if len(tokens) == 3 and tokens[0].type == "paragraph_open":
        tokens = tokens[1:2]
    return "".join(
        _line(token.children or (), language, picture_address)
        if token.type == "inline"
        else _tag(token, language)
        for token in tokens
    ).strip()


def _line(tokens: Sequence[Token], language: Language | None, picture_address: PictureAddress) -> str:
    pieces: list[str | bidi.Html] = []
    is_inner_link = False
    for token in tokens:
        if token.type == "link_open":
            is_inner_link = not str(token.attrs["href"]).startswith(("http", "mailto"))
        if token.tag == "span" or (token.tag == "a" and is_inner_link):
            continue
        if token.type in ("text", "softbreak"):
            pieces.append(token.content if token.type == "text" else " ")
        elif token.type == "code_inline":
            pieces.append(bidi.code(token.content) if language == "ar" else _code(token.content))
        elif token.type == "image":
            address = picture_address(str(token.attrs["src"]).removeprefix("media:"))
            html = f'<img src="{escape(address)}" alt="{escape(token.content)}" class="img-fluid">'
            pieces.append(bidi.Html(html, bidi.Role.BREAK))
        else:
            roles = {1: bidi.Role.OPENS, -1: bidi.Role.CLOSES}
            alone = bidi.Role.LATIN if token.type == "math_inline" else bidi.Role.BREAK
            pieces.append(bidi.Html(_tag(token, language), roles.get(token.nesting, alone)))
    if language is None:
        return "".join(_escaped(piece) if isinstance(piece, str) else piece.html for piece in pieces)
    return _NEEDLESSLY_ISOLATED.sub(r"\1", bidi.isolate_pieces(pieces, language))


def _code(text: str) -> bidi.Html:
    return bidi.Html(f"<code>{_escaped(text)}</code>", bidi.Role.LATIN)


def _tag(token: Token, language: Language | None) -> str:
    if token.type.startswith("math_"):
        opens, closes = (r"\(", r"\)") if token.type == "math_inline" else (r"\[", r"\]")
        return opens + _escaped(for_mathjax(token.content) if language else token.content) + closes
    if token.type == "fence":
        direction = ' dir="ltr" style="text-align: left"' * (language == "ar")
        return f"<pre{direction}><code>{_escaped(token.content)}</code></pre>"
    if token.hidden:
        return ""
    tag = "del" if token.tag == "s" else token.tag
    attributes = (
        f' {name}="{escape(str(value))}"' for name, value in token.attrs.items() if name in _ATTRIBUTES
    )
    return f"</{tag}>" if token.nesting < 0 else f"<{tag}{''.join(attributes)}>"


def _escaped(text: str) -> str:
    return escape(text, quote=False)
