"""Which class quizzes an instructor may not open.

Once a quiz is assigned, it is for the instructors of its classes and for whoever made it.
"""

from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import exists, func, select
from sqlalchemy.orm import Session, aliased

from app.assessment.models import Assignment
from app.classes.models import Teacher
from app.core.errors import Forbidden
from app.course.models import Item, Revision
from app.course.published import PublishedCourse


def closed_quizzes(session: Session, course_id: int, account_id: int) -> set[str]:
    """The ids of their pages."""
    teachers = select(Assignment.page_id).join(Teacher, Teacher.classroom_id == Assignment.classroom_id)
    teachers = teachers.where(Assignment.course_id == course_id)
    first, earlier = aliased(Revision), aliased(Revision)
    first_id = select(func.min(earlier.id)).where(earlier.course_id == course_id, earlier.item_id == Item.id)
    closed = (
        select(Item.id)
        .join(Revision, Revision.id == func.coalesce(Item.published_id, Item.draft_id))
        .where(Item.course_id == course_id, Revision.document["class_only"].as_boolean())
        .where(Item.id.in_(teachers), Item.id.not_in(teachers.where(Teacher.account_id == account_id)))
        .where(
            ~exists().where(
                first.id == first_id.correlate(Item).scalar_subquery(), first.author_id == account_id
            )
        )
    )
    return set(session.scalars(closed))


def require_open(
    session: Session, course_id: int, account_id: int, item_ids: Collection[str], *, and_pages: bool = False
) -> None:
    """Refuses a closed quiz and its questions and, with `and_pages`, the lecture that holds one."""
    closed = closed_quizzes(session, course_id, account_id)
    if not closed:
        return
    items = select(Item.id).filter_by(course_id=course_id)
    closed |= set(session.scalars(items.where(Item.parent_id.in_(closed))))
    if and_pages:
        lectures = items.with_only_columns(Item.parent_id).where(Item.id.in_(closed))
        closed |= set(map(str, session.scalars(lectures)))
    if not closed.isdisjoint(item_ids):
        raise Forbidden(
            "This concerns a quiz of a class that you do not teach. "
            "One of its instructors can tick you in the class's settings."
        )


def open_to(session: Session, course: PublishedCourse, account_id: int) -> PublishedCourse:
    """The course without the quizzes that are closed to this instructor."""
    closed = closed_quizzes(session, course.id, account_id)
    lectures = [
        replace(lecture, class_quizzes=[page for page in lecture.class_quizzes if page.id not in closed])
        for lecture in course.lectures
    ]
    return replace(course, lectures=lectures)
