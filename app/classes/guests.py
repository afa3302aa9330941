"""What a guest did in a browser, told so that whoever signs in there can see whether it is theirs."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select, union
from sqlalchemy.orm import Session

from app.accounts.models import Learner
from app.assessment.models import Answer, Assignment
from app.classes.models import Classroom, Leaver, Member
from app.core.errors import Problem
from app.study.models import Note


@dataclass(frozen=True)
class GuestWork:
    began_at: datetime
    ended_at: datetime
    answers: int
    notes: int
    classes: list[tuple[str, str]]  # each one's name, and the student number that was used in it


def work_of(session: Session, guest_id: int) -> GuestWork:
    (answers, answered_at), (notes, noted_at), (_, joined_at) = (
        session.execute(select(func.count(), func.max(time)).filter_by(learner_id=guest_id)).one()
        for time in (Answer.created_at, Note.updated_at, Member.joined_at)
    )
    began_at = session.get_one(Learner, guest_id).created_at
    ended_at = max(filter(None, (began_at, answered_at, noted_at, joined_at)))
    classes = [(session.get_one(Classroom, id_).name, number) for id_, number in _numbers(session, guest_id)]
    return GuestWork(began_at, ended_at, answers, notes, classes)


def check_same_student(session: Session, guest_id: int, learner_id: int) -> None:
    """An account has one place in a class, so taking a second would put someone out of it."""
    own = dict(_numbers(session, learner_id))
    for classroom_id, number in _numbers(session, guest_id):
        if own.get(classroom_id, number) != number:
            raise Problem(
                "In “%(name)s” the guest has the student number %(guest)s and you have %(own)s, so the "
                "guest's work cannot be added to your account. Untick the box to sign in and leave that "
                "work here.",
                name=session.get_one(Classroom, classroom_id).name,
                guest=number,
                own=own[classroom_id],
            ).at("guest_work")


def _numbers(session: Session, learner_id: int) -> list[tuple[int, str]]:
    """In the classes that they are in or have left, until an instructor removes them."""
    joined = select(Member.classroom_id, Member.student_number).filter_by(learner_id=learner_id)
    left = select(Leaver.classroom_id, Leaver.student_number).filter_by(learner_id=learner_id)
    answered = (
        select(Assignment.classroom_id, Answer.student_number)
        .join_from(Answer, Assignment)
        .where(Answer.learner_id == learner_id, Answer.student_number.is_not(None))
    )
    every = union(joined, left, answered).subquery()
    return sorted((row.classroom_id, row.student_number) for row in session.execute(select(every)))
