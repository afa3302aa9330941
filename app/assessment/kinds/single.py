"""Single choice: one option is picked, and earns its weight."""

from collections.abc import Iterator
from typing import ClassVar

from app.assessment.grading import (
    FULL_MARKS,
    Grade,
    StudentResponse,
    best_of,
    chosen_options,
)
from app.assessment.kind import Kind, too_few_options
from app.core.errors import Problem
from app.core.translations import Message
from app.course.documents import QuestionDocument
from app.course.findings import Finding


class Single(Kind):
    name = "single"
    title = Message("Single choice")
    instruction = Message("Choose one")
    menu_position: ClassVar[int | None] = 10
    first_weights = (1, 0, 0, 0)

    def key_faults(self, question: QuestionDocument) -> Iterator[Finding]:
        yield from super().key_faults(question)
        if len(question.answers) < 2:
            yield too_few_options()
        for option in [option for option in question.answers if option.weight >= FULL_MARKS][1:]:
            yield Finding(
                Message("Only one answer can be right in this kind of question."), option.id, "weight"
            )

    def check(self, question: QuestionDocument, response: StudentResponse) -> None:
        if len(chosen_options(question, response)) != 1:
            raise Problem("Choose an answer first.")

    def grade(self, question: QuestionDocument, response: StudentResponse) -> Grade:
        return best_of(chosen_options(question, response)) if len(response.chosen) == 1 else Grade(0)


KIND = Single()
