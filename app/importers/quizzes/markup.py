"""Between our Markdown and Moodle's four text formats: plain, HTML, Markdown, and its automatic one."""

import re
from collections.abc import Sequence
from html import escape, unescape
from urllib.parse import quote, unquote

from html_to_markdown import convert
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from app.core.errors import Problem
from app.text.markdown import parsed

MAX_DEPTH = 40

# Anything else between angle brackets is text: in this course, <unk> and <s> are words.
_NESTING = (
    "a|abbr|b|bdi|bdo|big|blockquote|center|cite|code|data|del|div|dl|em|figure|font|h[1-6]|i|ins|kbd|mark"
    "|ol|pre|q|samp|script|small|span|strike|strong|style|sub|sup|table|tt|u|ul|var"
)
_MEDIA = "img|audio|video|iframe|object|embed|svg"
_OTHER = r"br|hr|p|li|d[dt]|t[dhr]|tbody|thead|tfoot|caption|col|colgroup|figcaption|source|meta|[ovw]:\w+"
_TAG = rf"<!--.*?(?:-->|\Z)|</?(?:{_NESTING}|{_MEDIA}|{_OTHER})(?:\s+[\w:-]+\s*=[^<>]*|\s*/?)>"
_TAGS = re.compile(f"({_TAG})", re.I | re.S)
_NESTS = re.compile(rf"<(/?)({_NESTING})\b", re.I)
_IS_MEDIA = re.compile(rf"<(?:{_MEDIA})\b", re.I)
_ONE_PARAGRAPH = re.compile(r"<p(?: [^<>]*)?>([^<]*)(?:<br ?/?>)?</p>")
_ENTITY = r"&(?:\w{2,30}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});"
_HAS_HTML = re.compile(f"{_TAG}|{_ENTITY}", re.I | re.S)
_MATHS = re.compile(
    r"\\\((?P<inline>(?:(?!(?<!\\)\\\().){1,3000}?)\\\)"
    r"|\\\[(?P<display>(?:(?!(?<!\\)\\\[).){1,3000}?)\\\]"
    r"|\$\$(?P<display2>[^$]+)\$\$"
    r"|(?<![\\\d])\$(?P<inline2>(?=\S)[^$\n]+(?<=\S)|(?= [^$\n]*\\[a-z])[^$\n]+)\$(?!\d)",
    re.S,
)
_OWN_MATHS_OR_CODE = re.compile(r"(`+[^`]*`+|\$\$[^$]+\$\$|\$[^$\s][^$\n]*\$)")
_DOUBLED_MATHS = re.compile(r"\\\\[(\[](?:(?!\\\\[(\[]).){1,3000}?\\\\[)\]]", re.S)
_MARKDOWN_SIGN = re.compile(
    r"\\(?=[!-/:-@\[-`{-~\n])|`|(?<! )\*|\*(?! )|~(?=~)|\](?=[({:])"
    r"|(?<![^\W_])(?<!__)_(?!__)(?!(?<=_.)_)|(?<!__)_(?!__)(?!(?<=_.)_)(?![^\W_])"
    rf"|<(?=[^\s<>:@]+[:@][^\s<>]+>)|(?={_ENTITY})&"
    r"|^(?:[-+](?= )|#(?=#* )|>|[-_](?=[-_ ]{2,}$))|(?<=\n)[-=](?=[-=]* *$)|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )",
    re.M,
)
_RAISED = re.compile(r"<su([bp])\b[^<>]*>((?:(?!<su[bp]).)*?)</su\1>", re.I | re.S)
_PLACE = re.compile("\ue000(\\d+)\ue001")
_SOURCE = re.compile(r'<data value="([^"]*)"></data>\s*\Z')
# Most texts are a line that means the same in every format, and need no parser.
_ONLY_WORDS = re.compile(r'(?!\d+[.)]( |$))[^\W_][^\\`*_~\[\]<>&$"\x00-\x1f\xa0]*')
_SPACES = re.compile(r"[ \t\r\n\xa0]{2,}|[\t\r\n\xa0]")
_moodle_markdown = MarkdownIt("commonmark").enable("table")


def has_media(text: str) -> bool:
    return bool(_IS_MEDIA.search(text))


def to_markdown(text: str, text_format: str) -> str:
    if _is_only_words(text := text.strip()):
        return text
    if text_format == "plain":
        return _from_plain(text)
    if (source := _SOURCE.search(text)) and _html(unquote(source[1])) == text[: source.start()]:
        return unquote(source[1])
    if text_format == "markdown":
        return _from_markdown(text)
    if text_format == "html":
        return _from_html(text)
    if not _HAS_HTML.search(text):
        return _from_plain(text)
    return _from_html(re.sub(r"(?<!>)\n(?!<)", "<br>", text) if "<pre" not in text else text)


def to_html(source: str) -> str:
    """Where the HTML would not lead back to this very Markdown, an empty element carries that along."""
    if _is_only_words(source):
        return source
    html = _html(source)
    try:
        exact = _from_html(html) == source and "\n" not in html
    except Problem:
        exact = False
    return html if exact else f'{html}<data value="{quote(source, safe=" ")}"></data>'


def _is_only_words(text: str) -> bool:
    return bool(_ONLY_WORDS.fullmatch(text)) and "  " not in text


def _escaped(text: str) -> str:
    return text if _is_only_words(text.lstrip(" ,")) else _MARKDOWN_SIGN.sub(r"\\\g<0>", text)


def _dollars(maths: re.Match[str]) -> str:
    kind = maths.lastgroup or ""
    fence = "$" if kind.startswith("inline") else "$$"
    return f"{fence}{maths[kind].strip()}{fence}"


def _around_maths(text: str) -> list[str]:
    """Text and maths by turns, both as Markdown."""
    pieces, end = [], 0
    for maths in _MATHS.finditer(text) if "$" in text or "\\" in text else ():
        pieces += [text[end : maths.start()], _dollars(maths)]
        end = maths.end()
    return [*pieces, text[end:]]


def _from_plain(text: str) -> str:
    pieces = _around_maths(text.replace("\xa0", " "))  # pasted from a web page, a line would never wrap
    pieces[::2] = [
        re.sub(r"(?<=\S) ?\n(?!\n)", "  \n", _escaped(piece)) if "\n" in piece else _escaped(piece)
        for piece in pieces[::2]
    ]
    return "".join(pieces)


def _from_markdown(text: str) -> str:
    pieces = _OWN_MATHS_OR_CODE.split(text)
    for index in range(0, len(pieces), 2):
        undoubled = _DOUBLED_MATHS.sub(lambda maths: re.sub(r"\\([^\w\s]|_)", r"\1", maths[0]), pieces[index])
        pieces[index] = _MATHS.sub(_dollars, undoubled)
    text = "".join(pieces)
    if not any(map(_TAGS.search, pieces[::2])):
        return text
    as_entities = _MATHS.sub(lambda maths: "".join(f"&#{ord(sign)};" for sign in maths[0]), text)
    return _from_html(_moodle_markdown.render(as_entities))


def _from_html(html: str) -> str:
    """The library lays out the tags. The words wait aside meanwhile, so that maths is left as it is."""
    if paragraph := _ONE_PARAGRAPH.fullmatch(html):
        html = paragraph[1]
    if "<" not in html:
        return _words(html).strip()
    html = re.sub("[\ue000\ue001]", "", re.sub(r"<s>([^<]*)</s>", r"<del>\1</del>", html))
    html = _MATHS.sub(_without_breaks, html)
    pieces, waiting = _TAGS.split(html), list[str]()
    open_tags: list[str] = []

    def set_aside(markdown: str) -> str:
        waiting.append(markdown.strip().replace("|", r"\|") if in_table(markdown) else markdown.strip())
        return (
            " " * markdown[:1].isspace() + f"\ue000{len(waiting) - 1}\ue001" + " " * markdown[-1:].isspace()
        )

    def in_table(markdown: str) -> bool:
        return "table" in open_tags and "$" not in markdown

    for index, piece in enumerate(pieces):
        if index % 2 == 0:
            if not {"code", "pre", "tt", "kbd", "samp"}.isdisjoint(open_tags):
                pieces[index] = escape(unescape(piece))
            elif words := _words(piece):
                pieces[index] = set_aside(words) if words.strip() else " "
        elif _IS_MEDIA.match(piece):
            name = re.search(r'alt="([^"]+)"', piece) or re.search(r'src="(?!data:)[^"]*?([^"/]+)"', piece)
            pieces[index] = set_aside(f"[🖼 {_words(name[1]) if name else '…'}]")
        elif piece.lower().startswith("<meta"):
            pieces[index] = ""
        elif tag := _NESTS.match(piece):
            name_of_tag = tag[2].lower()
            if not tag[1]:
                open_tags.append(name_of_tag)
            elif name_of_tag in open_tags:
                open_tags.remove(name_of_tag)
            if len(open_tags) > MAX_DEPTH:
                raise too_deep()
    # With its default options: converting others for each call costs more than the work itself.
    laid_out = convert(_RAISED.sub(lambda raised: _raised(raised, waiting), "".join(pieces))).content
    return _PLACE.sub(lambda place: "".join(waiting[int(place[1]) :][:1]), laid_out or "").strip()


def _raised(raised: re.Match[str], waiting: list[str]) -> str:
    """Markdown has no superscript, and 10<sup>2</sup> must not become 102."""
    words = " ".join(waiting[int(index)] for index in _PLACE.findall(raised[2]))
    is_high = raised[1].lower() == "p"
    if set(words) <= set("0123456789+-−"):
        waiting.append(
            words.translate(str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻" if is_high else "₀₁₂₃₄₅₆₇₈₉₊₋₋"))
        )
    else:
        waiting.append(f"\u2060${{}}{'^' if is_high else '_'}{{{words.replace('$', '')}}}$\u2060")
    return f"\ue000{len(waiting) - 1}\ue001"


def _without_breaks(maths: re.Match[str]) -> str:
    """An editor puts line breaks inside a long formula."""
    return re.sub(r"<br ?/?>", " ", maths[0]) if maths.lastgroup != "inline2" else maths[0]


def _words(html: str) -> str:
    pieces = _around_maths(_SPACES.sub(" ", unescape(html)))
    pieces[::2] = map(_escaped, pieces[::2])
    return "".join(pieces)


def too_deep() -> Problem:
    return Problem("Its tags are nested more than %(limit)s deep.", limit=MAX_DEPTH)


class _ForMoodle(RendererHTML):
    """With no <span>, which would end a multilang span early, and no link that works only on this site."""

    def renderToken(self, tokens: Sequence[Token], index: int, *rest: object) -> str:
        token = tokens[index]
        if token.tag == "a" and token.nesting < 0:
            token = next(other for other in tokens[index::-1] if other.type == "link_open")
        is_inner_link = token.tag == "a" and not str(token.attrs["href"]).startswith(("http", "mailto"))
        if token.type.startswith("math_"):
            opens, closes = (r"\(", r"\)") if token.type == "math_inline" else (r"\[", r"\]")
            return opens + escape(token.content, quote=False) + closes
        if token.tag == "span" or is_inner_link:
            return ""
        token.tag = "del" if token.tag == "s" else token.tag
        return super().renderToken(tokens, index, *rest).rstrip("\n")  # type: ignore[arg-type]

    def hardbreak(self, *_: object) -> str:
        return "<br>"

    def softbreak(self, *_: object) -> str:
        return " "


_renderer = _ForMoodle()


def _html(source: str) -> str:
    tokens = parsed(source)
    is_one_paragraph = len(tokens) == 3 and tokens[0].type == "paragraph_open"
    return _renderer.render(tokens[1:2] if is_one_paragraph else tokens, _moodle_markdown.options, {}).strip()
