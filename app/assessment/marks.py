"""Which answer counts, which mark is in force, and whether its student may see it yet."""

from sqlalchemy import ColumnElement, Select, exists, func, select, update
from sqlalchemy.orm import Session, aliased

from app.assessment.grading import Grade
from app.assessment.kind import Marker
from app.assessment.models import Answer, Assignment, Exam, Mark
from app.core.clock import now
from app.db.base import Json

_other_mark, _later_answer, _other_assignment = aliased(Mark), aliased(Answer), aliased(Assignment)

# Joins an answer to the mark that is in force.
ITS_MARK = (Mark.answer_id == Answer.id) & (
    Mark.number
    == select(func.max(_other_mark.number))
    .where(_other_mark.answer_id == Answer.id)
    .correlate(Answer)
    .scalar_subquery()
)

# In an exam or an assignment only a learner's latest answer counts. Anywhere else each one does.
COUNTS = (Answer.exam_id.is_(None) & Answer.assignment_id.is_(None)) | ~exists().where(
    _later_answer.learner_id == Answer.learner_id,
    _later_answer.subject == Answer.subject,
    _later_answer.id > Answer.id,
    (_later_answer.exam_id == Answer.exam_id) | (_later_answer.assignment_id == Answer.assignment_id),
    func.coalesce(Answer.student_number, _later_answer.student_number, "")
    == func.coalesce(_later_answer.student_number, Answer.student_number, ""),
).correlate(Answer)


def answers_with_marks() -> Select[Answer, Mark]:
    """The mark is None for an answer that waits for one."""
    return select(Answer, Mark).outerjoin(Mark, ITS_MARK)


def is_released() -> ColumnElement[bool]:
    """Whether the student who gave an answer may see its mark."""
    exam_is_running = exists().where(Exam.id == Answer.exam_id, Exam.finished_at.is_(None))
    key_is_held = exists().where(Assignment.id == Answer.assignment_id, _is_open_anywhere())
    return ~exam_is_running & ~key_is_held


def key_is_out(session: Session, assignment: Assignment) -> bool:
    return not session.scalar(select(_is_open_anywhere()).select_from(Assignment).filter_by(id=assignment.id))


def keep_released(session: Session, course_id: int, page_id: str) -> None:
    """The classes that can see this quiz's marks now go on seeing them, whoever is given it later."""
    out = update(Assignment).filter_by(course_id=course_id, page_id=page_id).where(~_is_open_anywhere())
    session.execute(out.values(stays_released=True))


def _is_open_anywhere() -> ColumnElement[bool]:
    """While any class still has a quiz open, its students could join this class, or ask a friend."""
    return ~Assignment.stays_released & exists().where(
        _other_assignment.course_id == Assignment.course_id,
        _other_assignment.page_id == Assignment.page_id,
        _other_assignment.due_at > now(),
    ).correlate(Assignment)


def mark_values(answer_id: int, after: Mark | None, marked_by: Marker, grade: Grade) -> Json:
    """The columns of a mark that supersedes `after`."""
    return {
        "answer_id": answer_id,
        "number": after.number + 1 if after else 1,
        "marked_by": marked_by,
        "score": grade.score,
        "picked": grade.picked,
        "misconception": grade.misconception,
    }
