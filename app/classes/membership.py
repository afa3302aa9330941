"""Who belongs to a class, and what it asks of them."""

import re
import secrets
from dataclasses import dataclass

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.accounts.credentials import CODE_LETTERS
from app.assessment.marks import COUNTS
from app.assessment.models import Answer, Assignment
from app.assessment.subjects import question_subject
from app.classes.models import Classroom, Leaver, Member
from app.core.clock import now
from app.core.errors import Problem
from app.course.published import Page, PublishedCourse
from app.study.progress import Progress, progress_of
from engine.text.tokens import normalise

MAX_MEMBERS = 5_000


@dataclass(frozen=True)
class Homework:
    assignment: Assignment
    page: Page
    answered: int = 0  # of a class quiz's questions

    def is_done(self, progress: Progress) -> bool:
        if self.page.document.class_only:
            return 0 < self.answered == len(self.page.questions)
        return progress.is_done(self.page)


@dataclass(frozen=True)
class Agenda:
    """What still lies ahead of one student, over all their classes."""

    homework: list[Homework]
    exam: Classroom | None  # the class whose exam comes first

    @property
    def scope(self) -> set[str]:
        return set(self.exam.exam_scope) if self.exam else set()


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(8))


def classroom_with_code(session: Session, course_id: int, typed: str) -> Classroom:
    code = re.sub(r"[\W_]", "", normalise(typed[:100]))
    if classroom := session.scalar(select(Classroom).filter_by(course_id=course_id, code=code)):
        return classroom
    raise Problem("No class has this code. Check it with your instructor.").at("code")


def join(session: Session, classroom: Classroom, learner_id: int, name: str, number: str) -> None:
    name, number = " ".join(name.split()), "".join(normalise(number).split()).upper()
    if not (0 < len(name) <= 100 and 0 < len(number) <= 30):
        raise Problem("Give your name and your student number.")
    if (own := session.get(Member, (learner_id, classroom.id))) and own.student_number != number:
        raise Problem(
            "You are already in this class as %(name)s (%(number)s). If that is someone else, join from your "
            "own account, or from another browser or device. "
            "To correct your own number, leave the class first.",
            name=own.name,
            number=own.student_number,
        ).at("number")
    numbers = dict(
        session.execute(
            select(Member.student_number, Member.learner_id).filter_by(classroom_id=classroom.id)
        ).all()
    )
    # Leaving keeps these, or a second browser would be a fresh set of tries.
    answered_as = session.execute(
        select(Answer.student_number, Answer.learner_id)
        .join(Assignment)
        .where(Assignment.classroom_id == classroom.id, Answer.student_number.is_not(None))
        .where((Answer.student_number == number) | (Answer.learner_id == learner_id))
        .distinct()
    ).all()
    if any(held != number for held, _ in answered_as):
        raise Problem(
            "You answered a class quiz under another student number. To change it, ask your instructor."
        ).at("number")
    if numbers.get(number, learner_id) != learner_id or any(id_ != learner_id for _, id_ in answered_as):
        raise Problem(
            "This student number is already in the class. If you joined with an account, sign in. "
            "If you joined as a guest, use the same browser as then. If you cannot, or it was not you, "
            "ask your instructor to remove the number under Students, and then join again."
        ).at("number")
    if len(numbers) >= MAX_MEMBERS:
        raise Problem("This class is full.")
    is_back = (Leaver.learner_id == learner_id) | (Leaver.student_number == number)
    session.execute(delete(Leaver).filter_by(classroom_id=classroom.id).where(is_back))
    session.merge(Member(learner_id=learner_id, classroom_id=classroom.id, name=name, student_number=number))


def leave(session: Session, course: PublishedCourse, classroom_id: int, learner_id: int | None) -> None:
    if member := session.get(Member, (learner_id or 0, classroom_id)):
        progress = progress_of(session, course, learner_id)
        mastery = {
            page.id: progress.mastery(page) for page in course.pages.values() if progress.is_begun(page)
        }
        who = {"learner_id": learner_id, "name": member.name, "student_number": member.student_number}
        session.merge(Leaver(classroom_id=classroom_id, mastery=mastery, **who))
        session.delete(member)


def remove(session: Session, classroom_id: int, learner_id: int) -> None:
    """Their work stays theirs, and is seen again if they rejoin, under any number."""
    for table in (Member, Leaver):
        session.execute(delete(table).filter_by(classroom_id=classroom_id, learner_id=learner_id))
    assignments = select(Assignment.id).filter_by(classroom_id=classroom_id)
    session.execute(
        update(Answer)
        .where(Answer.learner_id == learner_id, Answer.assignment_id.in_(assignments))
        .values(student_number=None)
    )


def classes_of(session: Session, course_id: int, learner_id: int | None) -> list[Classroom]:
    theirs = (
        select(Classroom)
        .join(Member)
        .where(Member.learner_id == learner_id, Classroom.course_id == course_id)
    )
    return list(session.scalars(theirs.order_by(Classroom.id))) if learner_id else []


def homework_of(
    session: Session, course: PublishedCourse, classrooms: list[Classroom], learner_id: int | None = None
) -> list[Homework]:
    """By due date. An assignment whose page is not published waits unseen."""
    if not classrooms:
        return []
    theirs = select(Assignment).where(Assignment.classroom_id.in_([classroom.id for classroom in classrooms]))
    assignments, pages = (
        session.scalars(theirs.order_by(Assignment.due_at)).all(),
        course.pages | course.class_quizzes,
    )
    in_these = Answer.assignment_id.in_(
        [found.id for found in assignments if found.page_id in course.class_quizzes]
    )
    sent = select(Answer.assignment_id, Answer.subject, Answer.response).where(
        in_these, COUNTS, Answer.learner_id == (learner_id or 0)
    )
    answered = {
        (assignment_id, subject) for assignment_id, subject, response in session.execute(sent) if response
    }
    return [
        Homework(
            found,
            page,
            sum((found.id, question_subject(question.id)) in answered for question in page.questions),
        )
        for found in assignments
        if (page := pages.get(found.page_id))
    ]


def agenda_of(session: Session, course: PublishedCourse, learner_id: int | None) -> Agenda:
    classrooms = classes_of(session, course.id, learner_id)
    homework = [
        work for work in homework_of(session, course, classrooms, learner_id) if not work.assignment.is_due
    ]
    exams = [
        (found.exam_at, found.id, found) for found in classrooms if found.exam_at and found.exam_at > now()
    ]
    return Agenda(homework, min(exams)[2] if exams else None)
