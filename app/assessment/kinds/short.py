"""A short answer: a term, in either language and however it is spelt."""

import re

from app.assessment.grading import (
    Grade,
    StudentResponse,
    best_of,
    check_typed,
)
from app.assessment.kind import TypedKind
from app.core.translations import LANGUAGES, Message
from app.course.documents import Option, QuestionDocument
from app.text.markdown import plain_text
from engine.text.tokens import normalise

# Spellings that Arabic writers interchange, and that never make a typed term wrong.
_LENIENT = str.maketrans("أإآىةؤئ", "ااايهءء")


class Short(TypedKind):
    name = "short"
    title = Message("Short answer")
    instruction = Message("Name it, in either language")
    menu_position = 50
    translates_options = False  # either language is accepted, so a further spelling needs no partner

    def comparable(self, text: str) -> str:
        return normalise(plain_text(text))

    def check(self, question: QuestionDocument, response: StudentResponse) -> None:
        check_typed(response, self.most_typed)

    def grade(self, question: QuestionDocument, response: StudentResponse) -> Grade:
        hits = _hits(question, response.typed)
        # A term is often given as the course writes it, with the other language in brackets.
        if not hits and (glossed := re.fullmatch(r"([^()]+)\(([^()]+)\)\W*", response.typed)):
            gloss_is_right = any(option.weight > 0 for option in _hits(question, glossed[2]))
            hits = [option for option in _hits(question, glossed[1]) if option.weight <= 0 or gloss_is_right]
        return best_of(hits)


def _hits(question: QuestionDocument, typed: str) -> list[Option]:
    """An exact spelling comes first, so that a foreseen mistake can differ by only an article or a hamza."""
    for form in (normalise, _essence):
        wanted = form(typed.strip())
        if hits := [option for option in question.answers if wanted in map(form, _spellings(option))]:
            return hits
    return []


def _spellings(option: Option) -> list[str]:
    """As written, and as shown: nobody types the backticks of `</s>`."""
    written = [option.text[language] for language in LANGUAGES]
    return [text for text in (*written, *map(plain_text, written)) if text]


def _essence(text: str) -> str:
    """What is left of a term without case, articles, spacing, hyphens and final punctuation."""
    text = normalise(text).translate(_LENIENT).strip()
    text = text.strip(" .!?؟،,;:\"'«»“”") or text
    # A word may itself begin with ال, and has to match with and without the article: التباس, الالتباس.
    text = re.sub(r"^(?:the|an?)\s+(?=\S)|\b(?:ال)+(?=\w{2}|\s*[a-z])", "", text)
    return re.sub(r"(?<=\w)\s*[-–—_]\s*(?=[^\W\d])|\s+", "", text)


KIND = Short()
