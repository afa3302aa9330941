"""Who belongs to a class, and what it asks of them."""

import re
import secrets
from dataclasses import dataclass

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.accounts.credentials import CODE_LETTERS
from app.classes.models import Assignment, Classroom, Member, Submission, Teacher
from app.core.clock import now
from app.core.errors import NotFound, Problem
from app.course.published import Course, Page
from app.study.progress import Progress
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


def classroom_with_code(session: Session, typed: str) -> Classroom:
    code = re.sub(r"[\W_]", "", normalise(typed[:100]))
    if classroom := session.scalar(select(Classroom).filter_by(code=code)):
        return classroom
    raise Problem("No class has this code. Check it with your instructor.").at("code")


def taught_by(session: Session, account_id: int, classroom_id: int) -> Classroom:
    """To any other instructor, the owner included, the class does not exist."""
    if session.get(Teacher, (account_id, classroom_id)) is None:
        raise NotFound
    return session.get_one(Classroom, classroom_id)


def join(session: Session, classroom: Classroom, learner_id: int, name: str, number: str) -> None:
    name, number = " ".join(name.split()), "".join(normalise(number).split()).upper()
    if not (0 < len(name) <= 100 and 0 < len(number) <= 30):
        raise Problem("Give your name and your student number.")
    numbers = dict(
        session.execute(
            select(Member.student_number, Member.learner_id).filter_by(classroom_id=classroom.id)
        ).all()
    )
    # Leaving keeps these, or a second browser would be a fresh set of tries.
    answered_as = session.execute(
        select(Submission.student_number, Submission.learner_id)
        .join(Assignment)
        .where(Assignment.classroom_id == classroom.id, Submission.student_number.is_not(None))
        .where((Submission.student_number == number) | (Submission.learner_id == learner_id))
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
    session.merge(Member(learner_id=learner_id, classroom_id=classroom.id, name=name, student_number=number))


def remove(session: Session, classroom_id: int, learner_id: int) -> None:
    """Their work stays theirs, and is seen again if they rejoin, under any number."""
    session.execute(delete(Member).filter_by(classroom_id=classroom_id, learner_id=learner_id))
    assignments = select(Assignment.id).filter_by(classroom_id=classroom_id)
    session.execute(
        update(Submission)
        .where(Submission.learner_id == learner_id, Submission.assignment_id.in_(assignments))
        .values(student_number=None, submitted_at=Submission.submitted_at)
    )


def classes_of(session: Session, learner_id: int | None) -> list[Classroom]:
    theirs = select(Classroom).join(Member).where(Member.learner_id == learner_id)
    return list(session.scalars(theirs.order_by(Classroom.id))) if learner_id else []


def homework_of(
    session: Session, course: Course, classrooms: list[Classroom], learner_id: int | None = None
) -> list[Homework]:
    """By due date. An assignment whose page is not published waits unseen."""
    if not classrooms:
        return []
    theirs = select(Assignment).where(Assignment.classroom_id.in_([classroom.id for classroom in classrooms]))
    assignments, pages = (
        session.scalars(theirs.order_by(Assignment.due_at)),
        course.pages | course.class_quizzes,
    )
    sent = select(Submission.assignment_id, Submission.question_id).filter_by(learner_id=learner_id or 0)
    answered = {(assignment_id, question_id) for assignment_id, question_id in session.execute(sent)}
    return [
        Homework(found, page, sum((found.id, question.id) in answered for question in page.questions))
        for found in assignments
        if (page := pages.get(found.page_id))
    ]


def agenda_of(session: Session, course: Course, learner_id: int | None) -> Agenda:
    classrooms = classes_of(session, learner_id)
    homework = [
        work for work in homework_of(session, course, classrooms, learner_id) if not work.assignment.is_due
    ]
    exams = [
        (found.exam_at, found.id, found) for found in classrooms if found.exam_at and found.exam_at > now()
    ]
    return Agenda(homework, min(exams)[2] if exams else None)
