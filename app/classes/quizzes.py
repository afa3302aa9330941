"""Class-only quizzes: limited tries, and no word of the marks until the quiz is due."""

from dataclasses import dataclass, replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.assessment.answering import Origin, as_student_sees, given_under, refused, restored, submit
from app.assessment.asking import Asked, QuestionState, ask, asked_with
from app.assessment.kind import Fields
from app.assessment.models import Answer, Assignment
from app.assessment.subjects import question_subject
from app.assessment.tickets import DEALS, QuestionTicket
from app.classes.models import Member
from app.core.errors import NotFound, Problem
from app.core.translations import Language
from app.course.documents import media_in
from app.course.published import Lecture, Page, PublishedCourse, Question


@dataclass(frozen=True)
class Sitting:
    """One member of a class at one of its quizzes."""

    assignment: Assignment
    page: Page
    member: Member

    def question_with_id(self, question_id: str) -> Question:
        for question in self.page.questions:
            if question.id == question_id:
                return question
        raise NotFound


@dataclass(frozen=True)
class QuizQuestion:
    question: Question
    state: QuestionState  # it has a grade only once the key is out
    tries: int


def sitting_of(
    session: Session, course: PublishedCourse, assignment_id: int, learner_id: int | None
) -> Sitting:
    assignment = session.get(Assignment, assignment_id)
    if assignment and learner_id and assignment.course_id == course.id:
        member = session.get(Member, (learner_id, assignment.classroom_id))
        if member and (page := course.class_quizzes.get(assignment.page_id)):
            return Sitting(assignment, page, member)
    raise NotFound


def questions_of(session: Session, sitting: Sitting, secret: str, *only: Question) -> list[QuizQuestion]:
    """An answered question keeps the wording that was answered, unless that has been corrected."""
    assignment, member, found = sitting.assignment, sitting.member, []
    theirs = (Answer.assignment_id == assignment.id) & (Answer.learner_id == member.learner_id)
    answers = as_student_sees(session, theirs, given_under(member.student_number))
    for question in only or sitting.page.questions:
        ticket = QuestionTicket(question.revision, (member.learner_id + question.number) % DEALS, "class")
        state, tries = QuestionState(ask(question, secret, ticket)), 0
        if seen := answers.get(question_subject(question.id)):
            ticket, tries = replace(ticket, revision=seen[0].revision_id or 0), seen[0].try_number
            asked = asked_with(session, assignment.course_id, question.id, ticket, secret, question)
            state = restored(asked, *seen).as_corrected()
        found.append(QuizQuestion(question, state, tries))
    return found


def answer(
    session: Session, sitting: Sitting, question: Question, fields: Fields, language: Language, secret: str
) -> None:
    """The latest answer counts. Sending the one that is recorded again costs no try."""
    assignment, member = sitting.assignment, sitting.member
    asked = _asked(session, sitting, question, fields, secret)
    [recorded] = questions_of(session, sitting, secret, question)
    if (
        recorded.tries
        and QuestionState(asked, asked.read(fields)).as_corrected().response == recorded.state.response
    ):
        return
    if assignment.is_due:
        raise Problem("This quiz is past its due time, so it takes no more answers.")
    if not assignment.takes_answer(recorded.tries):
        raise Problem("You have used all your tries for this question.")
    origin = Origin(
        member.learner_id,
        assignment.course_id,
        language,
        "assignment",
        assignment_id=assignment.id,
        student_number=member.student_number,
    )
    submit(session, origin, asked, fields)


def with_refusal(
    session: Session, sitting: Sitting, question: Question, fields: Fields, problem: Problem, secret: str
) -> list[QuizQuestion]:
    """The whole quiz, for a browser without JavaScript, with the message beside the question."""

    def shown(found: QuizQuestion) -> QuizQuestion:
        if not sitting.assignment.takes_answer(found.tries):  # the answer on show must be the one that counts
            return replace(found, state=replace(found.state, problem=problem))
        return replace(
            found, state=refused(_asked(session, sitting, question, fields, secret), fields, problem)
        )

    return [shown(it) if it.question is question else it for it in questions_of(session, sitting, secret)]


def _asked(session: Session, sitting: Sitting, question: Question, fields: Fields, secret: str) -> Asked:
    ticket = QuestionTicket.read(dict(fields).get("ticket", ""))
    return asked_with(session, sitting.assignment.course_id, question.id, ticket, secret, question)


def total_of(questions: list[QuizQuestion]) -> float | None:
    """A blank earns nothing. What no key can mark is left to the instructor."""
    states = [it.state for it in questions if it.state.asked.kind.marked_by == "key"]
    return sum(state.grade.score or 0 for state in states if state.grade) / len(states) if states else None


def may_fetch(session: Session, course: PublishedCourse, name: str, learner_id: int | None) -> bool:
    """A picture that only class quizzes use is as private as they are."""
    holders: list[Lecture | Page] = [*course.lectures, *course.pages.values(), *course.class_quizzes.values()]
    users = {holder.id for holder in holders if name in media_in(holder.document)}
    if users - course.class_quizzes.keys():
        return True
    theirs = select(Assignment.id).join(Member, Member.classroom_id == Assignment.classroom_id)
    theirs = theirs.where(
        Member.learner_id == learner_id, Assignment.course_id == course.id, Assignment.page_id.in_(users)
    )
    return session.scalar(theirs.limit(1)) is not None
