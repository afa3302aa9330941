"""True or false: a single choice whose two options have the ids `true` and `false`, and need no text."""

from collections.abc import Iterator

from app.assessment.kind import Tokens
from app.assessment.kinds.single import Single
from app.core.translations import Message
from app.course.documents import Option, QuestionDocument
from app.course.findings import Finding


class TrueFalse(Single):
    name = "true-false"
    title = instruction = Message("True or false")
    menu_position = 30
    can_fix_order = False

    def blank(self) -> QuestionDocument:
        return QuestionDocument(kind=self.name, answers=(Option(id="true", weight=1), Option(id="false")))

    def key_faults(self, question: QuestionDocument) -> Iterator[Finding]:
        yield from super().key_faults(question)
        if {option.id for option in question.answers} != {"true", "false"}:
            yield Finding(Message("The two answers must have the ids true and false."), None, "answers")

    def missing_field(self, option: Option) -> str | None:
        return None

    def shown_options(self, question: QuestionDocument, token: Tokens) -> list[Option]:
        return sorted(question.answers, key=lambda option: option.id != "true")


KIND = TrueFalse()
