"""A recap card: the student turns it over, and says how well they knew it, from 1 (forgot) to 4 (easy)."""

from app.assessment.asking import Asked
from app.assessment.grading import StudentResponse
from app.assessment.kind import Fields, Tokens
from app.assessment.kinds.single import Single
from app.assessment.tickets import CardTicket
from app.course.documents import Option, QuestionDocument


class RecapCard(Single):
    name = "recap-card"
    menu_position = None
    marked_by = "student"

    def read(self, question: QuestionDocument, token: Tokens, fields: Fields) -> StudentResponse:
        return StudentResponse(chosen=(dict(fields).get("rating", ""),))


KIND = RecapCard()
_RATINGS = QuestionDocument(kind=KIND.name, answers=tuple(Option(id=it, weight=it != "1") for it in "1234"))


def ask_card(subject: str, occasion: str) -> Asked:
    return Asked(subject, _RATINGS, CardTicket(occasion[:40]))
