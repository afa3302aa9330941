"""Multiple choice: any number of options are ticked."""

from collections.abc import Iterator
from typing import ClassVar

from app.assessment.grading import Grade, StudentResponse, chosen_options, share
from app.assessment.kind import Kind, too_few_options
from app.core.errors import Problem
from app.core.translations import Message
from app.course.documents import QuestionDocument
from app.course.findings import Finding


class Multiple(Kind):
    name = "multiple"
    title = Message("Multiple choice")
    instruction = Message("Choose all that apply")
    menu_position = 20
    first_weights = (1, 1, 0, 0)
    markings: ClassVar = {
        "penalty": Message("A wrong tick costs as much as a right one earns"),
        "sum": Message("The marks of the ticked options are added up, as in Moodle"),
    }

    def key_faults(self, question: QuestionDocument) -> Iterator[Finding]:
        if not any(option.weight > 0 for option in question.answers):
            yield Finding(Message("The question has no right answer."), None, "answers")
        if len(question.answers) < 2:
            yield too_few_options()

    def check(self, question: QuestionDocument, response: StudentResponse) -> None:
        if not chosen_options(question, response):
            raise Problem("Tick at least one answer first.")

    def grade(self, question: QuestionDocument, response: StudentResponse) -> Grade:
        """The right options share the marks. A wrong one with no weight costs an average right one."""
        chosen = chosen_options(question, response)
        right = [option for option in question.answers if option.weight > 0]
        wrong = tuple(option for option in chosen if option.weight <= 0)
        if question.marking == "sum":
            return Grade(min(max(sum(option.weight for option in chosen), 0), 1), chosen, wrong)
        earned = share([option for option in chosen if option.weight > 0], right)
        lost = sum(-option.weight or 1 / max(len(right), 1) for option in wrong)
        return Grade(max(earned - lost, 0), chosen, wrong)


KIND = Multiple()
