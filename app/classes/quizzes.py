"""Class-only quizzes: limited tries, and no word of the marks until the quiz is due.

An answer is saved as the student goes, and the latest counts, sent or not. Only sending spends a try.
"""

from dataclasses import dataclass, replace

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from app.assessment.answering import Origin, as_student_sees, given_under, refused, restored, submit
from app.assessment.asking import Asked, QuestionState, ask, asked_with
from app.assessment.kind import Fields
from app.assessment.models import Answer, Assignment
from app.assessment.subjects import question_subject
from app.assessment.tickets import DEALS, QuestionTicket
from app.classes.models import Member
from app.core.errors import Forbidden, NotFound, Problem
from app.core.translations import Language
from app.course.published import Page, PublishedCourse, Question


@dataclass(frozen=True)
class Sitting:
    """One member of a class at one of its quizzes."""

    assignment: Assignment
    page: Page
    member: Member

    @property
    def their_answers(self) -> ColumnElement[bool]:
        theirs = (Answer.assignment_id == self.assignment.id) & (Answer.learner_id == self.member.learner_id)
        return theirs & given_under(self.member.student_number)

    def question_with_id(self, question_id: str) -> Question:
        for question in self.page.questions:
            if question.id == question_id:
                return question
        raise NotFound


@dataclass(frozen=True)
class QuizQuestion:
    question: Question
    state: QuestionState  # it has a grade only once the key is out
    tries: int = 0
    is_unsent: bool = False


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
    answers = as_student_sees(session, sitting.their_answers)
    for question in only or sitting.page.questions:
        ticket = QuestionTicket(question.revision, (member.learner_id + question.number) % DEALS, "class")
        if seen := answers.get(question_subject(question.id)):
            last = seen[0]
            ticket = replace(ticket, revision=last.revision_id or 0)
            asked = asked_with(session, assignment.course_id, question.id, ticket, secret, question)
            state = restored(asked, *seen).as_corrected()
            found.append(QuizQuestion(question, state, last.try_number - last.is_unsent, last.is_unsent))
        else:
            found.append(QuizQuestion(question, QuestionState(ask(question, secret, ticket))))
    return found


def answer(
    session: Session,
    sitting: Sitting,
    question: Question,
    fields: Fields,
    language: Language,
    secret: str,
    *,
    only_saves: bool = False,
) -> None:
    """Sending the answer that is recorded again costs no try."""
    assignment, member = sitting.assignment, sitting.member
    if dict(fields).get("student", member.student_number) != member.student_number:
        raise Forbidden("This page was opened for another student. Reload it.")
    asked = _asked(session, sitting, question, fields, secret)
    given = QuestionState(asked, asked.read(fields)).as_corrected().response
    [recorded] = questions_of(session, sitting, secret, question)
    if only_saves and given == recorded.state.response:
        return
    if recorded.is_unsent and not assignment.is_due:
        unsent = delete(Answer).filter_by(subject=asked.subject, is_unsent=True)
        session.execute(unsent.where(sitting.their_answers))
        [recorded] = questions_of(session, sitting, secret, question)
    if given == recorded.state.response and (only_saves or recorded.tries or recorded.is_unsent):
        return
    if assignment.is_due and only_saves:
        raise Forbidden("Your last change to this answer arrived after the due time, so it does not count.")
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
        is_unsent=only_saves,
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
    users = course.media_users.get(name, set())
    if users - course.class_quizzes.keys():
        return True
    theirs = select(Assignment.id).join(Member, Member.classroom_id == Assignment.classroom_id)
    theirs = theirs.where(
        Member.learner_id == learner_id, Assignment.course_id == course.id, Assignment.page_id.in_(users)
    )
    return session.scalar(theirs.limit(1)) is not None
