"""Setting a class up."""

from datetime import datetime

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy import delete, func, select

from app.accounts.models import Account
from app.classes.membership import homework_of, new_code, remove, taught_by
from app.classes.models import Assignment, Classroom, Member, Submission, Teacher
from app.core.errors import NotFound, Problem
from app.core.translations import Message
from app.demos.controls import Whole
from app.web.context import Context, Fields, Form, RequestContext, RowId
from app.web.guards import Instructor

router = APIRouter()
_TRIES = Whole(Message("Tries for each question"), 1, 20)


@router.get("")
def mine(visit: Context, teacher: Instructor) -> Response:
    size = select(func.count()).where(Member.classroom_id == Classroom.id).scalar_subquery()
    with visit.site.database.reading() as session:
        rows = session.execute(
            select(Classroom, size)
            .join(Teacher)
            .filter_by(account_id=teacher.id)
            .order_by(Classroom.id.desc())
        ).all()
    return visit.page("classes/taught.html", rows=rows)


@router.post("")
def create(visit: Context, teacher: Instructor, form: Form) -> Response:
    if not (name := " ".join(form["name"].split())[:100]):
        raise Problem("The title is missing.")
    with visit.site.database.writing() as session:
        session.add(classroom := Classroom(name=name, code=new_code()))
        session.flush()
        session.add(Teacher(account_id=teacher.id, classroom_id=classroom.id))
    return _back(visit, classroom.id)


@router.get("/{classroom_id}")
def settings(classroom_id: RowId, visit: Context, teacher: Instructor) -> Response:
    course = visit.site.course.current()
    with visit.site.database.reading() as session:
        classroom = taught_by(session, teacher.id, classroom_id)
        context = {
            "homework": homework_of(session, course, [classroom]),
            "instructors": session.scalars(
                select(Account).filter_by(role="instructor", disabled_at=None)
            ).all(),
            "teaching": set(session.scalars(select(Teacher.account_id).filter_by(classroom_id=classroom_id))),
        }
    return visit.page("classes/settings.html", classroom=classroom, course=course, **context)


@router.post("/{classroom_id}/assign")
def assign(classroom_id: RowId, visit: Context, teacher: Instructor, form: Form) -> Response:
    """Assigning a page again changes its due time and its tries."""
    course = visit.site.course.current()
    with visit.site.database.writing() as session:
        taught_by(session, teacher.id, classroom_id)
        if form["page"] not in course.pages | course.class_quizzes:
            raise NotFound
        key = {"classroom_id": classroom_id, "page_id": form["page"]}
        assignment = session.scalar(select(Assignment).filter_by(**key)) or Assignment(**key)
        assignment.due_at, assignment.attempt_limit = (
            _moment(visit, form["due"]),
            _TRIES.parse(form["tries"] or "1"),
        )
        session.add(assignment)
    return _back(visit, classroom_id)


@router.post("/{classroom_id}/unassign/{assignment_id}")
def unassign(classroom_id: RowId, assignment_id: RowId, visit: Context, teacher: Instructor) -> Response:
    with visit.site.database.writing() as session:
        taught_by(session, teacher.id, classroom_id)
        theirs = (Assignment.id == assignment_id) & (Assignment.classroom_id == classroom_id)
        if session.scalar(select(Submission.tries).join(Assignment).where(theirs).limit(1)):
            raise Problem(
                "Students have answered this quiz, so it cannot be withdrawn. You can change its due time."
            )
        session.execute(delete(Assignment).where(theirs))
    return _back(visit, classroom_id)


@router.post("/{classroom_id}/exam")
def announce_exam(classroom_id: RowId, visit: Context, teacher: Instructor, fields: Fields) -> Response:
    when, pages = dict(fields).get("when", ""), visit.site.course.current().pages
    with visit.site.database.writing() as session:
        classroom = taught_by(session, teacher.id, classroom_id)
        classroom.exam_at = _moment(visit, when) if when else None
        classroom.exam_scope = {value: True for name, value in fields if name == "page" and value in pages}
        if when and not classroom.exam_scope:
            raise Problem("Choose the pages that the exam covers.")
    return _back(visit, classroom_id)


@router.post("/{classroom_id}/teachers")
def set_teachers(classroom_id: RowId, visit: Context, teacher: Instructor, fields: Fields) -> Response:
    """No one can take themselves off, so a class is never left without an instructor."""
    ticked = {value for name, value in fields if name == "teacher"} | {str(teacher.id)}
    with visit.site.database.writing() as session:
        taught_by(session, teacher.id, classroom_id)
        instructors = session.scalars(select(Account.id).filter_by(role="instructor")).all()
        session.execute(
            delete(Teacher).filter_by(classroom_id=classroom_id).where(Teacher.account_id != teacher.id)
        )
        session.add_all(
            Teacher(account_id=id_, classroom_id=classroom_id)
            for id_ in instructors
            if str(id_) in ticked and id_ != teacher.id
        )
    return _back(visit, classroom_id)


@router.post("/{classroom_id}/new-code")
def change_code(classroom_id: RowId, visit: Context, teacher: Instructor) -> Response:
    with visit.site.database.writing() as session:
        taught_by(session, teacher.id, classroom_id).code = new_code()
    return _back(visit, classroom_id)


@router.post("/{classroom_id}/remove/{learner_id}")
def remove_member(classroom_id: RowId, learner_id: RowId, visit: Context, teacher: Instructor) -> Response:
    with visit.site.database.writing() as session:
        taught_by(session, teacher.id, classroom_id)
        remove(session, classroom_id, learner_id)
    return _back(visit, classroom_id, "/students")


def _moment(visit: RequestContext, typed: str) -> datetime:
    try:
        moment = datetime.fromisoformat(typed)
    except ValueError:
        moment = None
    if moment is None or not 2000 <= moment.year <= 2200:
        raise Problem("Give a date and a time.")
    return moment.replace(tzinfo=moment.tzinfo or visit.zone)


def _back(visit: RequestContext, classroom_id: int, tab: str = "") -> Response:
    return visit.redirect(f"/{visit.language}/studio/classes/{classroom_id}{tab}")
