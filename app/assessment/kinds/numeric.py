"""A number, which earns the best option that it is within the tolerance of."""

from typing import ClassVar

from app.assessment.grading import Grade, StudentResponse, best_of, check_typed
from app.assessment.kind import TypedKind
from app.core.errors import Problem
from app.core.translations import Message
from app.course.documents import Option, QuestionDocument
from app.text.numbers import parse_number


class Numeric(TypedKind):
    name = "numeric"
    title = Message("Numeric")
    instruction = Message("Work it out")
    menu_position: ClassVar[int | None] = 40

    def missing_field(self, option: Option) -> str | None:
        return "value" if option.value is None else None

    def check(self, question: QuestionDocument, response: StudentResponse) -> None:
        check_typed(response, self.most_typed)
        parse_number(response.typed)

    def grade(self, question: QuestionDocument, response: StudentResponse) -> Grade:
        try:
            value = parse_number(response.typed)
        except Problem:
            return Grade(0)
        # The slack keeps an answer on the very edge of the tolerance from failing by a rounding error.
        return best_of(
            option
            for option in question.answers
            if option.value is not None
            and abs(value - option.value) <= option.tolerance + 1e-12 * abs(option.value)
        )


KIND = Numeric()
