"""Which language a text is in, and Moodle's multilang spans, which hold both."""

import re
from collections.abc import Iterator

from app.core.translations import LANGUAGES, Language, Message
from app.course.documents import QuestionDocument
from app.course.texts import texts_of
from app.importers.quizzes.markup import has_media, to_html, to_markdown
from app.importers.quizzes.quiz import NO_TEXT, refuse_long
from app.text.bilingual import Text

_ARABIC_LETTER = re.compile("[ء-غف-يٱ-ۓﭐ-ﷻﹰ-ﻼ]")
_WORD_OUTSIDE_MATHS = re.compile(r"\$[^$]*\$|([^\W\d_])")
_MARK = re.compile(r"<(/?)span\b([^<>]*)>|\{\s*mlang\b([^{}]*)\}", re.I)
_SPAN = '<span lang="{}" class="multilang">{}</span>'
_JUST_TWO_SPANS = re.compile("".join(_SPAN.format(language, "([^<]*)") for language in LANGUAGES))
_LANG = re.compile(r"""\blang\s*=\s*["']?([a-z]+)""", re.I)
_INLINE_FILE = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]+")


def language_of(text: str) -> Language:
    return "ar" if _ARABIC_LETTER.search(text) else "en"


def in_language(text: str, language: Language | None) -> Text:
    """With no language, the question has both: a text goes by its letters, and a bare number serves both."""
    if not text:
        return NO_TEXT
    if language is None and not any(_WORD_OUTSIDE_MATHS.findall(text)):
        return Text(en=text, ar=text)
    return Text(ar=text) if (language or language_of(text)) == "ar" else Text(en=text)


def only_language(prompt: Text) -> Language | None:
    return None if prompt.en and prompt.ar else prompt.language_for("en")


class TextReader:
    """Reads the texts of one question. Its prompt settles the language of those that are unmarked."""

    def __init__(self, prompt: str, text_format: str, language: Language | None) -> None:
        self.notes: list[Message] = []
        self.format = text_format
        self.language: Language | None = language or language_of(prompt)
        self.prompt = self.read(prompt)
        self.language = only_language(self.prompt)

    def note(self, message: Message) -> None:
        if all(message.text != earlier.text for earlier in self.notes):
            self.notes.append(message)

    def read(self, text: str, text_format: str | None = None) -> Text:
        if not text:
            return NO_TEXT
        text_format = text_format or self.format
        refuse_long(text := _INLINE_FILE.sub("data:", text))
        if both := _JUST_TWO_SPANS.fullmatch(text):  # by far the commonest case, taken quickly
            return Text(en=to_markdown(both[1], text_format), ar=to_markdown(both[2], text_format))
        if text_format != "plain" and has_media(text):
            self.note(Message("Questions cannot hold pictures or recordings. A 🖼 marks each one's place."))
        pieces = list(_pieces(text)) if "lang" in text else []
        marked = list(dict.fromkeys(language for language, _ in pieces if language))
        if not marked:
            return in_language(to_markdown(text, text_format), self.language)

        def version(language: str) -> str:
            return to_markdown("".join(piece for of, piece in pieces if of in (None, language)), text_format)

        ours = {language: version(language) for language in LANGUAGES if language in marked}
        if len(marked) > max(len(ours), 1):
            self.note(Message("Languages other than Arabic and English are left out."))
        return Text(**ours) if ours else in_language(version(marked[0]), self.language)


def _pieces(text: str) -> Iterator[tuple[str | None, str]]:
    """Each stretch with its language. `{mlang en}…{mlang}` is the syntax of a widespread plugin."""
    language, start, depth = None, 0, 0
    for mark in _MARK.finditer(text):
        closes, attributes, mlang = mark.groups()
        if mlang is not None:
            following = re.match(r"\s*([a-z]*)", mlang.lower())[1] or None  # type: ignore[index]
        elif depth:
            depth += -1 if closes else 1
            if depth:
                continue
            following = None
        elif "multilang" in attributes and (named := _LANG.search(attributes)):
            following, depth = named[1].lower(), 1
        else:
            continue
        piece = text[start : mark.start()]
        if language or piece.strip():
            yield language, piece
        language, start = following, mark.end()
    yield language, text[start:]


class TextWriter:
    """Writes the texts of one question as HTML, unmarked only where they would be read back rightly."""

    def __init__(self, question: QuestionDocument) -> None:
        used = {name for text in texts_of(question).values() for name in LANGUAGES if text[name]}
        self.marks = used != {language_of(question.prompt.best("en"))}

    def write(self, text: Text) -> str:
        if not self.marks:
            return to_html(text.best("en")) if text else ""
        return "".join(
            _SPAN.format(language, to_html(text[language])) for language in LANGUAGES if text[language]
        )
