"""Reading a quiz file of any format, which its content tells and its name does not."""

import re

from app.core.errors import Problem, TooLarge
from app.core.translations import Language, Message
from app.data.opening import text_in
from app.importers.quizzes import aiken, gift, moodle_xml, sheets, tables, word
from app.importers.quizzes.nesting import too_much
from app.importers.quizzes.office import parts_of
from app.importers.quizzes.quiz import Quiz, Remark

MAX_BYTES = 30_000_000
MAX_LINES = 1_100_000  # Excel can pad a CSV file to its 1,048,576 rows
_XML = re.compile(r"\s*<(\?xml|quiz\b|!--|!DOCTYPE)")
_GIFT_KEY = re.compile(r"\{\s*(?:[=~#>]|\d*:[A-Z_]+:|(?:T|F|TRUE|FALSE)\s*[#}]|\})")
_GIFT_SIGN = re.compile(r"\{|^[ \t]*(?:\$CATEGORY:|::|//|\[(?:html|markdown)\])", re.M)


def read_quiz(content: bytes, language: Language | None = None) -> Quiz:
    """`language` is that of unmarked text. Raises Problem if the file as a whole cannot be read."""
    if len(content) > MAX_BYTES:
        raise TooLarge("A quiz file holds at most %(limit)s MB.", limit=MAX_BYTES // 10**6)
    if content.startswith(b"PK\x03\x04"):
        parts = parts_of(content)
        if word.DOCUMENT in parts:
            return _document(parts, language)
        return _workbook(content, parts, language)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Problem("This is an old or password-protected Office file. Save it as DOCX, XLSX, CSV or text.")
    text = text_in(content, language or "ar")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if _XML.match(text):
        return moodle_xml.read(text, language)
    if text.count("\n") > MAX_LINES:
        raise too_much()
    lines = text.split("\n")
    for delimiter in sheets.DELIMITERS:
        if titles := tables.titles_in(rows := sheets.csv_rows(lines, delimiter)):
            tables.read(quiz := Quiz(), titles, rows, language)
            return quiz
    if len(aiken.SIGN_OF_A_KEY.findall(text)) > len(_GIFT_KEY.findall(text)):
        return aiken.read(lines, language)
    if _GIFT_SIGN.search(text):
        return gift.read(text, language)
    raise _no_questions()


def _document(parts: dict[str, bytes], language: Language | None) -> Quiz:
    lines = word.lines_of(parts)
    if not aiken.SIGN_OF_A_KEY.search("\n".join(lines)):
        raise _no_questions()
    return aiken.read(lines, language, parts)


def _workbook(content: bytes, parts: dict[str, bytes], language: Language | None) -> Quiz:
    quiz, found = Quiz(), False
    filled = [(name, iter(rows)) for name, rows in sheets.workbook_sheets(content, parts) if rows]
    quiz.notes += [Remark(Message("the workbook"), loss) for loss in sheets.losses(parts)]
    for name, rows in filled:
        if titles := tables.titles_in(rows):
            tables.read(quiz, titles, rows, language, name if len(filled) > 1 else "")
            found = True
        else:
            where = Message("sheet “%(name)s”", name=name)
            quiz.notes.append(Remark(where, Message("A sheet with no column titled “question” is not read.")))
    if not found:
        raise _no_questions()
    return quiz


def _no_questions() -> Problem:
    return Problem(
        "No questions were found. GIFT has answers between { and }, typed questions have lines like "
        "ANSWER: B or a star before the right option, and a spreadsheet has "
        "a row of titles like question, A, B, answer."
    )
