"""Moodle's four text formats as our Markdown: plain, HTML, Markdown, and its automatic one."""

import re
from html import unescape
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt

from app.core.translations import LANGUAGES
from app.importers.quizzes.findings import Findings
from app.importers.quizzes.from_html import from_text, from_tree
from app.importers.quizzes.html_tree import Node, parse_html
from app.importers.quizzes.plain import ENTITY, MATHS, from_plain, in_dollars, is_only_words
from app.importers.quizzes.to_html import to_html
from app.text.markdown import PICTURE

_OWN_MATHS_OR_CODE = re.compile(r"(`+[^`]*`+|\$\$[^$]+\$\$|\$[^$\s][^$\n]*\$)")
_DOUBLED_MATHS = re.compile(r"\\\\[(\[](?:(?!\\\\[(\[]).){1,3000}?\\\\[)\]]", re.S)
_moodle_markdown = MarkdownIt("commonmark").enable("table")


def read_markup(text: str, text_format: str) -> str | Node:
    """Markdown, or a tree where the text has tags."""
    if is_only_words(text := text.strip()):
        return text
    if text_format == "markdown":
        return _from_markdown(text)
    if text_format == "html":
        return _tree(text) if "<" in text else from_text(unescape(text)).strip()
    if text_format == "plain" or not (_has_tags(text) or re.search(ENTITY, text)):
        return from_plain(text)
    return _tree(text if "<pre" in text else re.sub(r"(?<!>)\n(?!<)", "<br>", text))


def to_markdown(root: Node, findings: Findings) -> str:
    markdown, last = from_tree(root, findings), root
    while last.children and isinstance(last.children[-1], Node):
        last = last.children[-1]
    if last.tag == "data" and not last.children:
        source = unquote(last.attributes.get("value", ""))
        # Unless the text has been edited since. The first release wrote it as for no language.
        for language in (*LANGUAGES, None):
            if _read_back(to_html(source, language, str)) == _without_pictures(markdown):
                return _with_pictures_of(markdown, source)
    return markdown


def source_carrier(source: str, html: str) -> str:
    """Where the HTML would not lead back to this very Markdown, an empty element carries that along."""
    is_exact = "\n" not in html and _read_back(html) == _without_pictures(source)
    return "" if is_exact else f'<data value="{quote(source, safe=" ")}"></data>'


class _NoPictures(Findings):
    def picture(self, address: str, description: str) -> str:
        return "🖼"


def _without_pictures(markdown: str) -> str:
    return PICTURE.sub("🖼", markdown)


def _with_pictures_of(markdown: str, source: str) -> str:
    """A picture is named by its content when it is read."""
    pictures = PICTURE.finditer(markdown)
    return PICTURE.sub(lambda own: own[0].replace(own["name"], next(pictures, own)["name"]), source)


def _read_back(html: str) -> str:
    return from_tree(_tree(html), _NoPictures())


def _has_tags(text: str) -> bool:
    return "<" in text and ("<!--" in text or bool(_tree(text).elements))


def _tree(html: str) -> Node:
    return parse_html(MATHS.sub(_as_text, html) if "\\" in html or "$$" in html else html)


def _as_text(maths: re.Match[str]) -> str:
    """An editor puts line breaks inside a long formula, and people type a bare < in one."""
    if "<" not in maths[0] or "</" in maths[0] or maths.lastgroup == "inline2":
        return maths[0]
    return re.sub(r"<br ?/?>", " ", maths[0]).replace("<", "&lt;")


def _from_markdown(text: str) -> str | Node:
    pieces = _OWN_MATHS_OR_CODE.split(text)
    for index in range(0, len(pieces), 2):
        undoubled = _DOUBLED_MATHS.sub(lambda maths: re.sub(r"\\([^\w\s]|_)", r"\1", maths[0]), pieces[index])
        pieces[index] = MATHS.sub(in_dollars, undoubled)
    text = "".join(pieces)
    if not any(_has_tags(piece) or "![" in piece for piece in pieces[::2]):
        return text
    as_entities = MATHS.sub(lambda maths: "".join(f"&#{ord(sign)};" for sign in maths[0]), text)
    return _tree(_moodle_markdown.render(as_entities))
