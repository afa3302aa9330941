"""Answers and their marks, and the papers that answers are given in."""

from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, Index, String, UniqueConstraint, false, text
from sqlalchemy.orm import Mapped, mapped_column

from app.assessment.kind import Marker
from app.core.clock import now
from app.core.translations import Language
from app.course.models import refers_to_item
from app.db.base import Base, Json

Place = Literal["page", "review", "exam", "assignment"]


def marks_lock(course_id: int) -> str:
    """For `Database.writing`: every answer reads it, and marking many answers again changes it."""
    return f"marks {course_id}"


def _index_where_set(column: str) -> Index:
    is_set = text(f"{column} IS NOT NULL")
    return Index(None, column, sqlite_where=is_set, postgresql_where=is_set)


class Answer(Base):
    """One response as it was given. A changed answer is a new row: only whose it is can ever change."""

    __tablename__ = "answer"
    __table_args__ = (
        Index(None, "learner_id", "subject"),
        *map(_index_where_set, ("revision_id", "exam_id", "assignment_id")),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"))
    course_id: Mapped[int] = mapped_column(ForeignKey("course.id"))
    subject: Mapped[str]  # see app/assessment/subjects.py
    revision_id: Mapped[int | None] = mapped_column(ForeignKey("revision.id"))
    exercise_version: Mapped[int | None]
    exercise_seed: Mapped[int | None]
    place: Mapped[Place] = mapped_column(String)
    exam_id: Mapped[str | None] = mapped_column(ForeignKey("exam.id", ondelete="CASCADE"))
    assignment_id: Mapped[int | None] = mapped_column(ForeignKey("assignment.id"))
    # As it was when they answered; None once an instructor has removed them, which frees the number.
    student_number: Mapped[str | None]
    occasion: Mapped[str]
    try_number: Mapped[int] = mapped_column(default=1)  # on that occasion, or in that exam or assignment
    # Saved in a class quiz as the student went: it counts, spends no try, and goes when the next one comes.
    is_unsent: Mapped[bool] = mapped_column(server_default=false())
    hints: Mapped[int] = mapped_column(default=0)
    response: Mapped[Json]
    language: Mapped[Language] = mapped_column(String)
    # Database revision 0006 kept too little to work a review schedule out again, so its own is carried.
    carried_schedule: Mapped[Json | None]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Mark(Base):
    """A later mark of an answer supersedes the earlier ones, and all stay."""

    __tablename__ = "mark"
    __table_args__ = ({"sqlite_with_rowid": False},)

    answer_id: Mapped[int] = mapped_column(ForeignKey("answer.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)  # from 1
    marked_by: Mapped[Marker] = mapped_column(String)
    score: Mapped[float]  # from 0 to 1
    picked: Mapped[str]  # the ids of the options that the response picked or hit, with spaces between
    misconception: Mapped[str | None]
    comment: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Correction(Base):
    """Which later revision's key marks the answers to one revision of a question."""

    __tablename__ = "correction"

    revision_id: Mapped[int] = mapped_column(ForeignKey("revision.id"), primary_key=True)
    key_revision_id: Mapped[int | None] = mapped_column(ForeignKey("revision.id"))  # None: its own
    # An instructor said that what came next is another question, so publishing does not ask again.
    is_final: Mapped[bool]


class Exam(Base):
    """One learner's mock exam."""

    __tablename__ = "exam"

    # From the form that starts it, so that a double click makes one.
    id: Mapped[str] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), index=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("course.id"))
    language: Mapped[Language] = mapped_column(String)
    paper: Mapped[Json]  # from each subject to its page and its ticket, in order
    started_at: Mapped[datetime] = mapped_column(default=now)
    ends_at: Mapped[datetime]
    finished_at: Mapped[datetime | None]


class Assignment(Base):
    """A page that a class is to do by a time."""

    __tablename__ = "assignment"
    __table_args__ = (UniqueConstraint("classroom_id", "page_id"), refers_to_item("page_id"))

    id: Mapped[int] = mapped_column(primary_key=True)
    classroom_id: Mapped[int] = mapped_column(ForeignKey("classroom.id", ondelete="CASCADE"))
    course_id: Mapped[int]
    page_id: Mapped[str]
    due_at: Mapped[datetime]
    attempt_limit: Mapped[int]  # for each question of a class-only quiz
    # Its key was out before the quiz was given to, or opened again for, another class.
    stays_released: Mapped[bool] = mapped_column(server_default=false())

    @property
    def is_due(self) -> bool:
        return now() >= self.due_at

    def takes_answer(self, tries: int) -> bool:
        return not self.is_due and tries < self.attempt_limit
