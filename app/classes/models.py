from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import SECRET
from app.core.clock import now
from app.db.base import Base, Json


class Classroom(Base):
    __tablename__ = "classroom"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    code: Mapped[str] = mapped_column(unique=True)
    exam_at: Mapped[datetime | None]
    exam_scope: Mapped[Json] = mapped_column(default=dict)  # its keys are pages' ids


class Teacher(Base):
    __tablename__ = "teacher"

    account_id: Mapped[int] = mapped_column(ForeignKey("account.id", ondelete="CASCADE"), primary_key=True)
    classroom_id: Mapped[int] = mapped_column(
        ForeignKey("classroom.id", ondelete="CASCADE"), primary_key=True
    )


class Member(Base):
    __tablename__ = "member"
    __table_args__ = (UniqueConstraint("classroom_id", "student_number"),)

    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), primary_key=True)
    classroom_id: Mapped[int] = mapped_column(
        ForeignKey("classroom.id", ondelete="CASCADE"), primary_key=True
    )
    name: Mapped[str]
    student_number: Mapped[str]
    joined_at: Mapped[datetime] = mapped_column(default=now)


class Assignment(Base):
    __tablename__ = "assignment"
    __table_args__ = (UniqueConstraint("classroom_id", "page_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    classroom_id: Mapped[int] = mapped_column(ForeignKey("classroom.id", ondelete="CASCADE"))
    page_id: Mapped[str] = mapped_column(ForeignKey("item.id"))
    due_at: Mapped[datetime]
    attempt_limit: Mapped[int]  # for each question of a class-only quiz

    @property
    def is_due(self) -> bool:
        return now() >= self.due_at

    def takes_answer(self, tries: int) -> bool:
        return not self.is_due and tries < self.attempt_limit


class Submission(Base):
    """A student's latest answer in a class-only quiz. An Attempt would show its mark at once."""

    __tablename__ = "submission"

    assignment_id: Mapped[int] = mapped_column(
        ForeignKey("assignment.id", ondelete="CASCADE"), primary_key=True
    )
    learner_id: Mapped[int] = mapped_column(
        ForeignKey("learner.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    question_id: Mapped[str] = mapped_column(ForeignKey("item.id"), primary_key=True)
    revision_id: Mapped[int] = mapped_column(ForeignKey("revision.id"))
    tries: Mapped[int]
    # As it was when they answered; None once an instructor has removed them, which frees the number.
    student_number: Mapped[str | None]
    submitted_at: Mapped[datetime] = mapped_column(default=now, onupdate=now)
    # Any of these could betray the key before the quiz is due, even an option's id.
    response: Mapped[Json] = mapped_column(info=SECRET)
    score: Mapped[float | None] = mapped_column(info=SECRET)  # None for a written answer
    picked: Mapped[str] = mapped_column(info=SECRET)
    misconception: Mapped[str | None] = mapped_column(info=SECRET)
