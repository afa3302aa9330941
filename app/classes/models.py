from datetime import datetime

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.core.clock import now
from app.db.base import Base, Json


def class_lock(classroom_id: int) -> str:
    """For `Database.writing`: names a class's settings, members and assignments."""
    return f"class {classroom_id}"


class Classroom(Base):
    __tablename__ = "classroom"

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("course.id"))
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


class Leaver(Base):
    """A member who left. The class keeps their results as they stood then, and sees nothing later."""

    __tablename__ = "leaver"

    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), primary_key=True)
    classroom_id: Mapped[int] = mapped_column(
        ForeignKey("classroom.id", ondelete="CASCADE"), primary_key=True
    )
    name: Mapped[str]
    student_number: Mapped[str]
    mastery: Mapped[Json]  # of each page that they had begun, by its id
    left_at: Mapped[datetime] = mapped_column(default=now)
