"""What GIFT and Moodle XML share: Moodle's weights and typed answers, and what it has no place for."""

import re
from collections.abc import Iterator, Sequence

from app.core.errors import Problem
from app.core.translations import LANGUAGES, Message
from app.course.documents import Option, QuestionDocument
from app.course.texts import texts_of
from app.importers.quizzes.quiz import Fields, number
from app.importers.quizzes.texts import TextReader
from app.text.bilingual import Text
from app.text.markdown import plain_text

# Moodle's importer refuses any weight but these and their negatives.
GRADES = (*(n / 10 for n in range(11)), 5 / 6, 3 / 4, 2 / 3, 1 / 3, 1 / 4, 1 / 6, 1 / 7, 1 / 8, 1 / 9, 1 / 20)
_BY_FIVE_PLACES = {round(sign * grade, 5): sign * grade for grade in GRADES for sign in (-1, 1)}
_WILDCARD = re.compile(r"(?<!\\)\*")


def weight_of(percent: str) -> float:
    return exact_weight(number(percent) / 100)


def exact_weight(weight: float) -> float:
    """0.33333 stands for a third."""
    return _BY_FIVE_PLACES.get(round(weight, 5), round(weight, 10))


def percent_of(weight: float) -> str:
    return f"{100 * weight + 0:.5f}".rstrip("0").rstrip(".")


def weights_of(question: QuestionDocument) -> list[float]:
    """Moodle adds up the ticked options, so the right ones must make a whole."""
    weights = [answer.weight for answer in question.answers]
    right = [weight for weight in weights if weight > 0]
    if question.kind == "multiple" and right and abs(sum(right) - 1) > 0.02:
        weights = [weight / sum(right) if weight > 0 else weight or -1 / len(right) for weight in weights]
    return [_nearby_grade(weight) for weight in weights]


def _nearby_grade(weight: float) -> float:
    nearest = min(_BY_FIVE_PLACES.values(), key=lambda grade: abs(grade - weight))
    return nearest if abs(nearest - weight) < 0.007 and nearest else weight


def is_pattern(typed: str, weight: float, texts: TextReader) -> bool:
    """In Moodle `*` stands for anything. One that earns no marks can go without changing any score."""
    if not _WILDCARD.search(typed):
        return False
    if weight > 0:
        raise Problem("The answer “%(answer)s” has the wildcard *, which Sullam lacks.", answer=typed[:40])
    texts.note(Message("The feedback for any other answer (*) is left out."))
    return True


def short_answers(given: Sequence[tuple[str, float, Text]], texts: TextReader) -> list[Fields]:
    """From each spelling, weight and feedback. In a two-language question, a translation joins its term."""
    answers: list[Fields] = []
    for typed, weight, feedback in given:
        if is_pattern(typed, weight, texts):
            continue
        text = texts.read(typed.replace(r"\*", "*"), "plain")
        last = answers[-1] if answers and texts.language is None else None
        follows_english = (
            last and not last["text"].ar and (last["weight"], last["feedback"]) == (weight, feedback)
        )
        if last and follows_english and (text == last["text"] or not text.en):
            last["text"] = Text(en=last["text"].en, ar=text.best("ar"))
        else:
            answers.append({"text": text, "weight": weight, "feedback": feedback})
    return answers


def spellings(answer: Option) -> list[str]:
    """Moodle compares what is typed with the bare text, so each language is an answer of its own."""
    typed = [plain_text(answer.text[name]) or answer.text[name] for name in LANGUAGES if answer.text[name]]
    is_number = len(set(typed)) == 1 and not any(map(str.isalpha, typed[0]))
    return [text.replace("*", r"\*") for text in (typed[:1] if is_number else typed)]


def name_of(question: QuestionDocument) -> str:
    return plain_text(question.prompt.best("en")[:200])[:60].strip() or question.kind


def losses(question: QuestionDocument) -> Iterator[Message]:
    answers, weights = question.answers, weights_of(question)
    if question.teaches or any(answer.teaches or answer.misconception for answer in answers):
        yield Message("Moodle has no place for the block to reread, or for the names of misconceptions.")
    if any(
        re.search(r"\]\((page:|lab:|[#/])|\]\{\.", text.en + text.ar) for text in texts_of(question).values()
    ):
        yield Message("Colours, and links within this site, show as plain text in Moodle.")
    if question.kind in ("matching", "written"):
        if any(answer.feedback or answer.weight for answer in answers):
            yield Message("Moodle has no place for the feedback or weight of a pair or a checklist's point.")
    elif any(round(weight, 5) not in _BY_FIVE_PLACES for weight in weights):
        yield Message("A weight is not on Moodle's list. When you import there, choose “Nearest grade”.")
    if question.kind == "multiple" and 0 in weights:
        yield Message("In Moodle, ticking a wrong option costs nothing unless its weight is negative.")
