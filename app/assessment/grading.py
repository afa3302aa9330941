"""Marking a response. A response that cannot be read raises Problem, and is not a wrong answer."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pydantic import Field

from app.core.errors import Problem
from app.core.translations import LANGUAGES
from app.course.documents import Answer, QuestionDocument, QuestionKind
from app.text.bilingual import Document
from app.text.markdown import plain_text
from app.text.numbers import parse_number
from engine.text.tokens import normalise

MAX_SHORT_ANSWER = 300
MAX_WRITTEN_ANSWER = 20_000
FULL_MARKS = 0.999  # three thirds written as 0.33333 still make a whole

# Spellings that Arabic writers interchange, and that never make a typed term wrong.
_LENIENT = str.maketrans("أإآىةؤئ", "ااايهءء")


class Response(Document):
    typed: str = ""
    chosen: tuple[str, ...] = ()  # options, or the ticked points of a checklist
    # From each prompt to the answer whose match was picked.
    matches: dict[str, str] = Field(default_factory=dict)


@dataclass(frozen=True)
class Grade:
    score: float | None  # None: the student has yet to mark it
    given: tuple[Answer, ...] = ()  # the answers that the response picked or hit
    wrong: tuple[Answer, ...] = ()

    @property
    def right(self) -> bool:
        return self.score is not None and self.score >= FULL_MARKS

    @property
    def misconception(self) -> str | None:
        return next((answer.misconception for answer in self.wrong if answer.misconception), None)

    @property
    def picked(self) -> str:
        return " ".join(answer.id for answer in self.given)

    @property
    def teaches(self) -> str | None:
        return next((answer.teaches for answer in (*self.wrong, *self.given) if answer.teaches), None)


def grade(question: QuestionDocument, response: Response) -> Grade:
    return _GRADERS[question.kind](question, response)


def grade_checklist(question: QuestionDocument, response: Response) -> Grade:
    """The student's own marking of a written answer. Points without weights count alike."""
    ticked = _chosen(question, response)
    missed = tuple(point for point in question.answers if point not in ticked)
    return Grade(_share(ticked, question.answers), ticked, missed)


def prompts_to_match(question: QuestionDocument) -> tuple[Answer, ...]:
    """An answer with a match and no text is a distractor."""
    return tuple(answer for answer in question.answers if answer.text)


def _single(question: QuestionDocument, response: Response) -> Grade:
    chosen = _chosen(question, response)
    if len(chosen) != 1:
        raise Problem("Choose an answer first.")
    return _best_of(chosen)


def _multiple(question: QuestionDocument, response: Response) -> Grade:
    """The right options share the marks. A wrong one with no weight costs an average right one."""
    chosen = _chosen(question, response)
    if not chosen:
        raise Problem("Tick at least one answer first.")
    right = [answer for answer in question.answers if answer.weight > 0]
    wrong = tuple(answer for answer in chosen if answer.weight <= 0)
    earned = _share([answer for answer in chosen if answer.weight > 0], right)
    lost = sum(-answer.weight or 1 / max(len(right), 1) for answer in wrong)
    return Grade(max(earned - lost, 0), chosen, wrong)


def _numeric(question: QuestionDocument, response: Response) -> Grade:
    value = parse_number(_typed(response, MAX_SHORT_ANSWER))
    # The slack keeps an answer on the very edge of the tolerance from failing by a rounding error.
    return _best_of(
        answer
        for answer in question.answers
        if answer.value is not None
        and abs(value - answer.value) <= answer.tolerance + 1e-12 * abs(answer.value)
    )


def _short(question: QuestionDocument, response: Response) -> Grade:
    typed = _typed(response, MAX_SHORT_ANSWER)
    hits = _hits(question, typed)
    # A term is often given as the course writes it, with the other language in brackets.
    if not hits and (glossed := re.fullmatch(r"([^()]+)\(([^()]+)\)\W*", typed)):
        gloss_is_right = any(answer.weight > 0 for answer in _hits(question, glossed[2]))
        hits = [answer for answer in _hits(question, glossed[1]) if answer.weight <= 0 or gloss_is_right]
    return _best_of(hits)


def _hits(question: QuestionDocument, typed: str) -> list[Answer]:
    """An exact spelling comes first, so that a foreseen mistake can differ by only an article or a hamza."""
    for form in (normalise, _essence):
        wanted = form(typed.strip())
        if hits := [answer for answer in question.answers if wanted in map(form, _spellings(answer))]:
            return hits
    return []


def _spellings(answer: Answer) -> list[str]:
    """As written, and as shown: nobody types the backticks of `</s>`."""
    written = [answer.text[language] for language in LANGUAGES]
    return [text for text in (*written, *map(plain_text, written)) if text]


def _matching(question: QuestionDocument, response: Response) -> Grade:
    prompts = prompts_to_match(question)
    match_of = {answer.id: answer.match for answer in question.answers}
    if any(response.matches.get(prompt.id) not in match_of for prompt in prompts):
        raise Problem("Match every item first.")
    wrong = tuple(prompt for prompt in prompts if match_of[response.matches[prompt.id]] != prompt.match)
    return Grade(_share([prompt for prompt in prompts if prompt not in wrong], prompts), wrong, wrong)


def _written(_question: QuestionDocument, response: Response) -> Grade:
    _typed(response, MAX_WRITTEN_ANSWER)
    return Grade(None)


_GRADERS: dict[QuestionKind, Callable[[QuestionDocument, Response], Grade]] = {
    "single": _single,
    "true-false": _single,
    "multiple": _multiple,
    "numeric": _numeric,
    "short": _short,
    "matching": _matching,
    "written": _written,
}


def _chosen(question: QuestionDocument, response: Response) -> tuple[Answer, ...]:
    return tuple(answer for answer in question.answers if answer.id in response.chosen)


def _typed(response: Response, limit: int) -> str:
    if not normalise(response.typed).strip():
        raise Problem("Type an answer first.")
    if len(response.typed) > limit:
        raise Problem("The answer is too long: the limit is %(limit)s characters.", limit=f"{limit:,}")
    return response.typed


def _best_of(answers: Iterable[Answer]) -> Grade:
    best = max(answers, key=lambda answer: answer.weight, default=None)
    if best is None:
        return Grade(0)
    return Grade(max(best.weight, 0), (best,), () if best.weight >= FULL_MARKS else (best,))


def _share(part: Iterable[Answer], whole: Iterable[Answer]) -> float:
    total = sum(abs(answer.weight) or 1 for answer in whole)
    return sum(abs(answer.weight) or 1 for answer in part) / total if total else 1


def _essence(text: str) -> str:
    """What is left of a term without case, articles, spacing, hyphens and final punctuation."""
    text = normalise(text).translate(_LENIENT).strip()
    text = text.strip(" .!?؟،,;:\"'«»“”") or text
    # A word may itself begin with ال, and has to match with and without the article: التباس, الالتباس.
    text = re.sub(r"^(?:the|an?)\s+(?=\S)|\b(?:ال)+(?=\w{2}|\s*[a-z])", "", text)
    return re.sub(r"(?<=\w)\s*[-–—_]\s*(?=[^\W\d])|\s+", "", text)
