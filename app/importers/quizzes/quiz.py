"""What is read from a quiz file, and what every format asks of a question."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from app.assessment.grading import FULL_MARKS
from app.assessment.kinds import gap_fill
from app.assessment.references import refers_to_others
from app.core.errors import Problem
from app.core.translations import Message
from app.course.documents import QuestionDocument
from app.importers.quizzes.looks import has_twins
from app.text.bilingual import Text
from app.text.numbers import parse_number

MAX_QUESTIONS = 20_000
MAX_ANSWERS = 100
MAX_TEXT = 50_000
NO_TEXT = Text()
CHOICES = ("single", "multiple")

Fields = dict[str, Any]  # of an answer, apart from its id


@dataclass(frozen=True)
class Question:
    where: Message
    document: QuestionDocument
    id: str = ""
    name: str = ""
    notes: Sequence[Message] = ()  # what it had in the file, and lacks here
    pictures: Mapping[str, bytes] = field(default_factory=dict)  # by the names that its texts give them


@dataclass(frozen=True)
class Remark:
    where: Message
    reason: Message
    excerpt: str = ""


@dataclass
class Quiz:
    questions: list[Question] = field(default_factory=list)
    skipped: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)  # beside those of each question

    def add(self, where: Message, excerpt: str, read: Callable[[], Question]) -> None:
        """A question that cannot be read is listed, and stops no other."""
        try:
            self.questions.append(question := read())
        except Problem as problem:
            self.skip(where, excerpt, problem.message)
            return
        if _needs_a_fixed_order(document := question.document):
            self.questions[-1] = replace(question, document=document.model_copy(update={"fixed_order": True}))
            note = Message("An option refers to others, so the options keep their order and have letters.")
            self.notes.append(Remark(where, note))
        self.notes += [Remark(where, note) for note in _worth_checking(document)]

    def skip(self, where: Message, excerpt: str, reason: Message) -> None:
        self.skipped.append(Remark(where, reason, " ".join(excerpt[:120].split())))
        refuse_too_many(len(self.skipped))

    def all_notes(self) -> list[Remark]:
        return self.notes + [Remark(one.where, note) for one in self.questions for note in one.notes]


def _needs_a_fixed_order(question: QuestionDocument) -> bool:
    is_settled = question.fixed_order or any(option.last for option in question.answers)
    return question.kind in CHOICES and not is_settled and refers_to_others(question)


def _worth_checking(question: QuestionDocument) -> Iterator[Message]:
    if question.kind == "single" and sum(are_right(question)) > 1:
        yield Message("Several options have full marks, and a student picks only one.")
    shown = [
        option for option in question.answers if option.offered or question.kind in (*CHOICES, "matching")
    ]
    if has_twins(shown):
        yield Message("Two options look alike to a student.")
    if question.kind != "multiple" and any(option.weight < 0 for option in question.answers):
        yield Message("An answer with a negative weight gets no marks here, and takes none away.")
    if question.marking == "sum" and sum(max(option.weight, 0) for option in question.answers) < FULL_MARKS:
        yield Message("The right options add up to less than full marks.")


def line(number: int) -> Message:
    return Message("line %(number)s", number=number)


def refuse_too_many(questions: int) -> None:
    if questions > MAX_QUESTIONS:
        raise Problem("The file holds more than %(limit)s questions. Split it.", limit=f"{MAX_QUESTIONS:,}")


def refuse_many_answers(answers: int) -> None:
    if answers > MAX_ANSWERS:
        raise Problem("A list holds at most %(limit)s entries.", limit=MAX_ANSWERS)


def refuse_long(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise Problem("One text holds at most %(limit)s characters.", limit=f"{MAX_TEXT:,}")


def unknown_kind(name: str) -> Problem:
    return Problem("Sullam has no questions of the kind “%(name)s”.", name=name[:40])


def number(text: str) -> float:
    """Most are plain, and `parse_number` is slow enough to show in a file of thousands."""
    return float(text) if len(text) < 20 and text.replace(".", "", 1).isdecimal() else parse_number(text)


def true_or_false(is_true: bool, if_true: Text, if_false: Text) -> list[Fields]:
    return [
        {"id": "true", "weight": int(is_true), "feedback": if_true},
        {"id": "false", "weight": int(not is_true), "feedback": if_false},
    ]


def checked(
    kind: str, prompt: Text, answers: Iterable[Fields], explanation: Text = NO_TEXT, **more: Any
) -> QuestionDocument:
    """Raises Problem unless a student could answer it."""
    numbered = [{"id": f"a{index}", **answer} for index, answer in enumerate(answers, 1)]
    refuse_many_answers(len(numbered))
    try:
        question = QuestionDocument.model_validate(
            {"kind": kind, "prompt": prompt, "answers": numbered, "explanation": explanation, **more}
        )
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["loc"][-1] == "weight":
            raise Problem("A weight lies between −100%% and 100%%.") from None
        raise Problem("The value “%(value)s” cannot be used here.", value=str(fault["input"])[:40]) from None
    refuse_unanswerable(question)
    return question


def refuse_unanswerable(question: QuestionDocument) -> None:
    kind, answers = question.kind, question.answers
    if not question.prompt:
        raise Problem("The question has no prompt.")
    if kind in ("single", "multiple", "true-false", "matching", "ordering") and len(answers) < 2:
        raise Problem("The question needs at least two options.")
    for index, answer in enumerate(answers, 1):
        filled = {
            "gap-fill": answer.text or answer.value is not None,
            "numeric": answer.value is not None,
            "matching": answer.match,
            "true-false": True,
        }
        if not filled.get(kind, answer.text):
            raise Problem("Answer %(number)s is empty.", number=index)
    if kind == "gap-fill" and (fault := next(gap_fill.KIND.gap_faults(question), None)):
        raise Problem(fault.message.text, **fault.message.values)
    if kind != "written" and not any(are_right(question)):
        raise Problem("The question has no right answer.")


def are_right(question: QuestionDocument) -> list[bool]:
    match question.kind:
        case "multiple" | "gap-fill":
            return [answer.weight > 0 for answer in question.answers]
        case "matching" | "written" | "ordering":
            return [bool(answer.text) for answer in question.answers]
    return [answer.weight >= FULL_MARKS for answer in question.answers]
