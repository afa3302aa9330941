"""Setting a class up."""

from datetime import UTC

from fastapi import APIRouter
from fastapi.responses import Response

from app.accounts.people import instructors_of
from app.classes import access, membership, teaching
from app.classes.models import Classroom, class_lock
from app.core.addresses import Url
from app.core.errors import NotFound
from app.core.translations import Message
from app.demos.controls import Whole
from app.routes.classes.taught import TaughtClass
from app.web.dependencies import (
    Context,
    CurrentCourse,
    Fields,
    Form,
    Reading,
    RowId,
    SiteDatabase,
)
from app.web.guards import INSTRUCTORS_ONLY, Instructor
from app.web.reaching import urls_for_others

router = APIRouter(dependencies=INSTRUCTORS_ONLY)
_TRIES = Whole(Message("Tries for each question"), 1, 20)


@router.get(Url.CLASSES)
def mine(context: Context, teacher: Instructor, session: Reading) -> Response:
    return context.page(
        "classes/taught.html", rows=teaching.classes_taught_by(session, context.course_id, teacher.id)
    )


@router.post(Url.CLASSES)
def create(context: Context, teacher: Instructor, database: SiteDatabase, form: Form) -> Response:
    with database.writing(f"classes of {teacher.id}") as session:
        classroom = teaching.create_class(session, context.course_id, form["name"], teacher.id)
    return context.go_to(Url.CLASS_SETTINGS, classroom.id)


@router.get(Url.CLASS_SETTINGS)
def settings(
    context: Context, classroom: TaughtClass, teacher: Instructor, course: CurrentCourse, session: Reading
) -> Response:
    return context.page(
        "classes/settings.html",
        classroom=classroom,
        course=access.open_to(session, course, teacher.id),
        site_urls=urls_for_others(context),
        homework=membership.homework_of(session, course, [classroom]),
        instructors=[account for account in instructors_of(session, course.id) if not account.disabled_at],
        teaching=teaching.teachers_of(session, classroom),
    )


@router.post(Url.ASSIGN)
def assign(
    context: Context,
    classroom: TaughtClass,
    teacher: Instructor,
    course: CurrentCourse,
    database: SiteDatabase,
    form: Form,
) -> Response:
    page_id, due_at = form["page"], teaching.parse_moment(form["due"], context.zone)
    tries = _TRIES.parse(form["tries"]) if form["tries"].strip() else None
    if teaching.ends_a_quiz(course, page_id, due_at) and not form["confirmed"]:
        return context.go_to(Url.ASSIGN, classroom.id, page=page_id, due=due_at.isoformat(), tries=tries)
    with database.writing(class_lock(classroom.id), f"assignments of {course.id} {page_id}") as session:
        access.require_open(session, course.id, teacher.id, [page_id])
        teaching.assign(session, course, classroom, page_id, due_at, tries)
    return context.go_to(Url.CLASS_SETTINGS, classroom.id)


@router.get(Url.ASSIGN)
def confirm_past_due(context: Context, classroom: TaughtClass, course: CurrentCourse, form: Form) -> Response:
    if (page := course.class_quizzes.get(form["page"])) is None:
        raise NotFound
    due_at = teaching.parse_moment(form["due"], context.zone).astimezone(UTC)
    return context.page(
        "classes/past_due.html", classroom=classroom, page=page, due_at=due_at, tries=form["tries"]
    )


@router.post(Url.UNASSIGN)
def unassign(
    assignment_id: RowId, context: Context, classroom: TaughtClass, database: SiteDatabase
) -> Response:
    with database.writing(class_lock(classroom.id)) as session:
        teaching.unassign(session, classroom, assignment_id)
    return context.go_to(Url.CLASS_SETTINGS, classroom.id)


@router.post(Url.ANNOUNCE_EXAM)
def announce_exam(
    context: Context,
    classroom: TaughtClass,
    course: CurrentCourse,
    database: SiteDatabase,
    fields: Fields,
    form: Form,
) -> Response:
    when = teaching.parse_moment(form["when"], context.zone) if form["when"] else None
    page_ids = [value for name, value in fields if name == "page"]
    with database.writing(class_lock(classroom.id)) as session:
        teaching.announce_exam(course, session.get_one(Classroom, classroom.id), when, page_ids)
    return context.go_to(Url.CLASS_SETTINGS, classroom.id)


@router.post(Url.CLASS_TEACHERS)
def set_teachers(
    context: Context, classroom: TaughtClass, teacher: Instructor, database: SiteDatabase, fields: Fields
) -> Response:
    with database.writing(class_lock(classroom.id)) as session:
        teaching.set_teachers(
            session, classroom, {value for name, value in fields if name == "teacher"}, teacher.id
        )
    return context.go_to(Url.CLASS_SETTINGS, classroom.id)


@router.post(Url.NEW_CLASS_CODE)
def change_code(context: Context, classroom: TaughtClass, database: SiteDatabase) -> Response:
    with database.writing(class_lock(classroom.id)) as session:
        session.get_one(Classroom, classroom.id).code = membership.new_code()
    return context.go_to(Url.CLASS_SETTINGS, classroom.id)


@router.post(Url.REMOVE_MEMBER)
def remove_member(
    learner_id: RowId, context: Context, classroom: TaughtClass, database: SiteDatabase
) -> Response:
    with database.writing(class_lock(classroom.id)) as session:
        membership.remove(session, classroom.id, learner_id)
    return context.go_to(Url.CLASS_STUDENTS, classroom.id)
