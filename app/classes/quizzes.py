"""Class-only quizzes: limited tries, and no word of the marks until the quiz is due."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts.identity import Identity
from app.assessment.answering import wording_asked
from app.assessment.asking import DEALS, Asked, Ticket
from app.assessment.grading import Grade, Response, grade
from app.classes.models import Assignment, Member, Submission
from app.core.clock import now
from app.core.errors import Problem
from app.course.documents import media_in
from app.course.published import Course, Lecture, Page, Question
from app.web.views.questions import Card


def key_is_out(session: Session, assignment: Assignment) -> bool:
    """Not while any class still has the quiz open: its students could join this one, or ask a friend."""
    still_open = select(Assignment.id).where(
        Assignment.page_id == assignment.page_id, Assignment.due_at > now()
    )
    return session.scalar(still_open.limit(1)) is None


def cards_of(
    session: Session, assignment: Assignment, quiz: Page, learner_id: int, secret: str
) -> list[tuple[Card, int]]:
    """Each question with the student's answer and tries. It has a grade only once the key is out."""
    theirs = select(Submission).filter_by(assignment_id=assignment.id, learner_id=learner_id)
    submissions = {found.question_id: found for found in session.scalars(theirs)}
    return [
        card_of(session, assignment, question, submissions.get(question.id), learner_id, secret)
        for question in quiz.questions
    ]


def card_of(
    session: Session,
    assignment: Assignment,
    question: Question,
    submission: Submission | None,
    learner_id: int,
    secret: str,
) -> tuple[Card, int]:
    # An answered question keeps the wording that was answered.
    ticket = Ticket(
        submission.revision_id if submission else question.revision,
        (learner_id + question.number) % DEALS,
        "class",
    )
    asked = Asked(wording_asked(session, question, ticket), ticket, secret)
    if submission is None:
        return Card(question, asked), 0
    response = Response.model_validate(submission.response)
    return Card(
        question,
        asked,
        response,
        grade(asked.document, response) if assignment.is_due and key_is_out(session, assignment) else None,
    ), submission.tries


def submit(session: Session, assignment: Assignment, learner_id: int, card: Card) -> Submission:
    """The latest answer counts. Sending the same one again costs no try."""
    assert card.grade
    key = {"assignment_id": assignment.id, "learner_id": learner_id, "question_id": card.question.id}
    submission = session.get(Submission, key) or Submission(**key, tries=0)
    response = card.response.model_dump(mode="json", exclude_defaults=True)
    if response == submission.response:
        return submission
    if assignment.is_due:
        raise Problem("This quiz is past its due time, so it takes no more answers.")
    if submission.tries >= assignment.attempt_limit:
        raise Problem("You have used all your tries for this question.")
    submission.tries += 1
    submission.response = response
    submission.student_number = session.get_one(Member, (learner_id, assignment.classroom_id)).student_number
    mark(submission, card.asked.ticket.revision, card.grade)
    session.add(submission)
    return submission


def mark_of(cards: list[Card]) -> float | None:
    """A blank earns nothing. Written answers are left to the instructor."""
    marked = [card for card in cards if card.asked.document.kind != "written"]
    return sum(card.grade.score or 0 for card in marked if card.grade) / len(marked) if marked else None


def may_fetch(session: Session, course: Course, name: str, identity: Identity) -> bool:
    """A picture that only class quizzes use is as private as they are."""
    holders: list[Lecture | Page] = [*course.lectures, *course.pages.values(), *course.class_quizzes.values()]
    users = {holder.id for holder in holders if name in media_in(holder.document)}
    if users - course.class_quizzes.keys():
        return True
    theirs = select(Assignment.id).join(Member, Member.classroom_id == Assignment.classroom_id)
    theirs = theirs.where(Member.learner_id == (identity.find(session) or 0), Assignment.page_id.in_(users))
    return session.scalar(theirs.limit(1)) is not None


def mark(submission: Submission, revision: int, result: Grade) -> None:
    submission.revision_id, submission.picked = revision, result.picked
    submission.score, submission.misconception = result.score, result.misconception
