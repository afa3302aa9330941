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
    markings: ClassVar = {
        "best": Message("The best answer that fits counts"),
        "first": Message("The first answer that fits counts, as in Moodle"),
    }

    def may_repeat(self, first: Option, second: Option) -> bool:
        return first.tolerance != second.tolerance or super().may_repeat(first, second)

    def missing_field(self, option: Option) -> str | None:
        return "value" if option.value is None else None

    def check(self, question: QuestionDocument, response: StudentResponse) -> None:
        check_typed(response, self.most_typed)
        _value_of(question, response)

    def grade(self, question: QuestionDocument, response: StudentResponse) -> Grade:
        try:
            value = _value_of(question, response)
        except Problem:
            return Grade(0)
        # The slack keeps an answer on the very edge of the tolerance from failing by a rounding error.
        hits = [
            option
            for option in question.answers
            if option.value is not None
            and abs(value - option.value) <= option.tolerance + 1e-12 * abs(option.value)
        ]
        return best_of(hits[:1] if question.marking == "first" else hits)


def _value_of(question: QuestionDocument, response: StudentResponse) -> float:
    right = [option for option in question.answers if option.weight > 0]
    return parse_number(
        response.typed, whole=all((it.value or 0.0).is_integer() and not it.tolerance % 1 for it in right)
    )


KIND = Numeric()
