"""A learner's work as a whole: downloading it, handing it to an account, and deleting it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.accounts import personal_data
from app.assessment.marks import is_released
from app.assessment.models import Answer, marks_lock
from app.course.published import course_ids
from app.db.database import Database
from app.study.memories import rebuild
from app.study.notes import join_clashing_notes


@contextmanager
def writing_all_work(database: Database, *locks: str) -> Iterator[Session]:
    """A transaction that may touch these learners' answers in every course."""
    with database.reading() as session:
        marks = list(map(marks_lock, course_ids(session)))
    with database.writing(*locks, read=marks) as session:
        yield session


def download(session: Session, learner_id: int) -> dict[str, list[dict[str, Any]]]:
    """An answer whose mark is held back is left out, since even an option's id could betray the key."""
    answers = select(Answer.id).where(Answer.learner_id == learner_id, is_released())
    return personal_data.everything_of(session, learner_id, {"answer": answers})


def hand_over(session: Session, guest_id: int, learner_id: int) -> None:
    theirs = select(Answer.course_id, Answer.subject).filter_by(learner_id=guest_id).distinct()
    subjects = session.execute(theirs).all()
    join_clashing_notes(session, guest_id, learner_id)
    personal_data.hand_over(session, guest_id, learner_id)
    rebuild(session, [(learner_id, *subject) for subject in subjects])
