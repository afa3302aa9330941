"""The texts of one question, in and out. Moodle's multilang spans hold both languages."""

import base64
import re
from collections.abc import Callable, Iterator, Mapping

from app.core.translations import DIRECTIONS, LANGUAGES, Language, Message
from app.course.documents import QuestionDocument
from app.course.texts import texts_of
from app.importers.quizzes.findings import Findings
from app.importers.quizzes.html_tree import Node
from app.importers.quizzes.languages import in_language, language_of, language_of_letters, only_language
from app.importers.quizzes.markup import read_markup, source_carrier, to_markdown
from app.importers.quizzes.plain import is_only_words
from app.importers.quizzes.quiz import NO_TEXT, Question, refuse_long
from app.importers.quizzes.to_html import PictureAddress, to_html
from app.text.bilingual import Text

# Moodle's filter allows the span no other attribute, and takes it away, so the direction goes inside.
_SPAN = '<span lang="{}" class="multilang">{}</span>'
_DIRECTED = {
    language: f'<div dir="{DIRECTIONS[language]}" align="{side}">{{}}</div>'
    for language, side in (("en", "left"), ("ar", "right"))
}
_VERSION = '(?:<div dir="..." align="\\w+">)?+((?:[^<]++|<(?!/?(?:div|span)))*+)(?:</div>)?+'
_JUST_TWO_SPANS = re.compile("".join(_SPAN.format(language, _VERSION) for language in LANGUAGES))
_MLANG = re.compile(r"\{\s*mlang\b\s*([a-z]*)[^{}]*\}", re.I)  # the syntax of a widespread plugin
_RUNS_LEFT_TO_RIGHT = re.compile(r"[A-Za-z→⇒⟶]|\d[^\d ء-ي]|[-−+.]\d")
_INLINE_FILE = re.compile(r"data:[\w/+.-]+;base64,([\w+/=\s]+)")


class TextReader:
    """Its question's prompt settles the language of the texts that are unmarked."""

    def __init__(
        self,
        prompt: str,
        text_format: str,
        language: Language | None,
        findings: Findings | None = None,
        is_ours: bool = False,
    ) -> None:
        self.findings, self.format = findings or Findings(), text_format
        self.note = self.findings.note
        read = self._versions(prompt, text_format)
        tell_language = language_of_letters if is_ours else language_of
        self.prompt = read if isinstance(read, Text) else in_language(read, language or tell_language(read))
        self.language = only_language(self.prompt)

    def read(self, text: str, text_format: str | None = None) -> Text:
        read = self._versions(text, text_format or self.format) if text else NO_TEXT
        return read if isinstance(read, Text) else in_language(read, self.language)

    def read_tree(self, root: Node) -> Text:
        read = self._versions_in(root)
        return read if isinstance(read, Text) else in_language(read, self.language)

    def question(self, where: Message, document: QuestionDocument, id_: str = "", name: str = "") -> Question:
        return Question(where, document, id_, name, self.findings.notes, self.findings.pictures)

    def _versions(self, text: str, text_format: str) -> Text | str:
        """Markdown alone, if the text is marked with neither of our languages."""
        if ";base64," in text:
            text = _INLINE_FILE.sub(self._set_aside, text)
        refuse_long(text)
        if both := _JUST_TWO_SPANS.fullmatch(text):  # a large bank is nearly all like this, and needs no tree
            return Text(en=self._markdown(both[1], "html"), ar=self._markdown(both[2], "html"))
        if "mlang" in text and len(pieces := _MLANG.split(text)) > 1:
            names = ["", *(name.lower() for name in pieces[1::2])]
            parts = [(name, piece) for name, piece in zip(names, pieces[::2], strict=True) if piece.strip()]
            return self._chosen(
                [name for name in names if name],
                lambda wanted: self._markdown(
                    "".join(p for of, p in parts if of in ("", wanted)), text_format
                ),
            )
        read = read_markup(text, text_format)
        return read if isinstance(read, str) else self._versions_in(read)

    def _versions_in(self, root: Node) -> Text | str:
        return self._chosen(
            [name for name in map(_marked, root.descendants()) if name],
            lambda wanted: to_markdown(Node("", {}, list(_only(root, wanted))), self.findings),
        )

    def _chosen(self, marked: list[str], version: Callable[[str], str]) -> Text | str:
        ours = {language: version(language) for language in LANGUAGES if language in marked}
        if len(set(marked)) > max(len(ours), 1):
            self.note(Message("Languages other than Arabic and English are left out."))
        return Text(**ours) if ours else version(marked[0] if marked else "")

    def _markdown(self, text: str, text_format: str) -> str:
        read = read_markup(text, text_format)
        return read if isinstance(read, str) else to_markdown(read, self.findings)

    def _set_aside(self, inline: re.Match[str]) -> str:
        self.findings.attach(address := f"inline:{len(self.findings.files)}", inline[1])
        return address


def _marked(node: Node | str) -> str:
    if isinstance(node, Node) and (node.tag == "lang" or "multilang" in node.attributes.get("class", "")):
        return re.split("[-_]", node.attributes.get("lang", "").lower())[0]
    return ""


def _only(node: Node, language: str) -> Iterator[Node | str]:
    """Its children without the other languages, and without the spaces between one version and the next."""
    marks = ["", *map(_marked, node.children), ""]
    for child, before, mark, after in zip(node.children, marks, marks[1:], marks[2:], strict=False):
        if isinstance(child, str):
            if child.strip() or not (before and after):
                yield child
        elif mark == language and mark:
            yield from child.children
        elif not mark:
            yield Node(child.tag, child.attributes, list(_only(child, language)))


class TextWriter:
    """Writes HTML, with the language unmarked only where it would be read back rightly."""

    def __init__(self, question: QuestionDocument, picture_address: PictureAddress) -> None:
        used = {name for text in texts_of(question).values() for name in LANGUAGES if text[name]}
        prompt = question.prompt.best("en")
        self.marks = not used == {language_of(prompt)} == {language_of_letters(prompt)}
        self.picture_address = picture_address

    def write(self, text: Text, *, in_a_menu: bool = False) -> str:
        """A menu shows no tags, and takes its direction from the page."""
        versions = {language: self.html(text[language], language, in_a_menu) for language in LANGUAGES}
        return self.joined(versions)

    def joined(self, versions: Mapping[Language, str]) -> str:
        return "".join(
            _SPAN.format(language, html) if self.marks else html
            for language, html in versions.items()
            if html
        )

    def html(self, source: str, language: Language, in_a_menu: bool = False) -> str:
        if not source:
            return ""
        is_bare = is_only_words(source) and (
            source.isascii() if language == "en" else not _RUNS_LEFT_TO_RIGHT.search(source)
        )
        html = source if is_bare else to_html(source, None if in_a_menu else language, self.picture_address)
        html += "" if is_bare else source_carrier(source, html)
        return html if in_a_menu else _DIRECTED[language].format(html)


def inline_picture(content: bytes) -> str:
    """Browsers tell a picture's format from its content."""
    return f"data:image/png;base64,{base64.b64encode(content).decode()}"
