"""Setting a class up: its instructors, its assignments and its exam."""

from collections.abc import Collection, Sequence
from datetime import datetime, tzinfo

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import Session

from app.accounts.people import instructors_of
from app.assessment.marks import keep_released
from app.assessment.models import Answer, Assignment
from app.classes.membership import new_code
from app.classes.models import Classroom, Member, Teacher
from app.core.clock import now
from app.core.errors import NotFound, Problem
from app.course.published import PublishedCourse


def create_class(session: Session, course_id: int, name: str, teacher_id: int) -> Classroom:
    if not (name := " ".join(name.split())[:100]):
        raise Problem("The title is missing.")
    session.add(classroom := Classroom(course_id=course_id, name=name, code=new_code()))
    session.flush()
    session.add(Teacher(account_id=teacher_id, classroom_id=classroom.id))
    return classroom


def taught_by(session: Session, course_id: int, account_id: int, classroom_id: int) -> Classroom:
    """To any other instructor, the owner included, the class does not exist."""
    if classroom := session.scalar(_taught(course_id, account_id).where(Classroom.id == classroom_id)):
        return classroom
    raise NotFound


def classes_taught_by(session: Session, course_id: int, account_id: int) -> Sequence[tuple[Classroom, int]]:
    """The newest first, each with its size."""
    size = select(func.count()).where(Member.classroom_id == Classroom.id).scalar_subquery()
    return session.execute(
        _taught(course_id, account_id).add_columns(size).order_by(Classroom.id.desc())
    ).all()


def teachers_of(session: Session, classroom: Classroom) -> set[int]:
    return set(session.scalars(select(Teacher.account_id).filter_by(classroom_id=classroom.id)))


def set_teachers(session: Session, classroom: Classroom, ticked: Collection[str], own_id: int) -> None:
    """No one can take themselves off, so a class is never left without an instructor."""
    session.execute(delete(Teacher).filter_by(classroom_id=classroom.id))
    session.add_all(
        Teacher(account_id=account.id, classroom_id=classroom.id)
        for account in instructors_of(session, classroom.course_id)
        if str(account.id) in ticked or account.id == own_id
    )


def assign(
    session: Session,
    course: PublishedCourse,
    classroom: Classroom,
    page_id: str,
    due_at: datetime,
    tries: int | None,
) -> None:
    """Assigning a page again changes its due time, and its tries if they are given."""
    if page_id not in course.pages | course.class_quizzes:
        raise NotFound
    which = {"classroom_id": classroom.id, "course_id": course.id, "page_id": page_id}
    keep_released(session, course.id, page_id)
    assignment = session.scalar(select(Assignment).filter_by(**which)) or Assignment(**which)
    assignment.due_at, assignment.attempt_limit = due_at, tries or assignment.attempt_limit or 1
    assignment.stays_released = bool(assignment.stays_released) and assignment.is_due
    session.add(assignment)


def ends_a_quiz(course: PublishedCourse, page_id: str, due_at: datetime) -> bool:
    return page_id in course.class_quizzes and due_at <= now()


def unassign(session: Session, classroom: Classroom, assignment_id: int) -> None:
    theirs = (Assignment.id == assignment_id) & (Assignment.classroom_id == classroom.id)
    if session.scalar(select(Answer.id).join(Assignment).where(theirs).limit(1)):
        raise Problem(
            "Students have answered this quiz, so it cannot be withdrawn. You can change its due time."
        )
    session.execute(delete(Assignment).where(theirs))


def announce_exam(
    course: PublishedCourse, classroom: Classroom, when: datetime | None, page_ids: Collection[str]
) -> None:
    classroom.exam_at, classroom.exam_scope = when, {id_: True for id_ in page_ids if id_ in course.pages}
    if when and not classroom.exam_scope:
        raise Problem("Choose the pages that the exam covers.")


def parse_moment(typed: str, zone: tzinfo) -> datetime:
    try:
        moment = datetime.fromisoformat(typed)
    except ValueError:
        moment = None
    if moment is None or not 2000 <= moment.year <= 2200:
        raise Problem("Give a date and a time.")
    return moment.replace(tzinfo=moment.tzinfo or zone)


def _taught(course_id: int, account_id: int) -> Select[Classroom]:
    return select(Classroom).filter_by(course_id=course_id).join(Teacher).filter_by(account_id=account_id)
