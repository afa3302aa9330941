"""The course as a zip, out and in."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy.orm import Session
from starlette.datastructures import FormData

from app.classes.access import open_to
from app.core.addresses import Url
from app.core.errors import Problem
from app.core.settings import Settings
from app.core.translations import Message
from app.course.files import CourseFaults
from app.course.published import PublishedCourse
from app.data.incoming import put_aside, waiting_file
from app.data.library import Library
from app.demos.training.requests import request_pretraining
from app.studio import archives
from app.studio.closed_quizzes import within_reach
from app.studio.differences import differences
from app.studio.exporting import export_course
from app.studio.importing import Plan, apply_import, plan_import
from app.studio.marking import decisions_in, publishing_to
from app.web.context import RequestContext, as_attachment
from app.web.dependencies import (
    Context,
    CurrentCourse,
    DataLibrary,
    Fields,
    Form,
    Jobs,
    Reading,
    SiteDatabase,
    SiteSettings,
)
from app.web.guards import Instructor
from app.web.uploads import file_in, upload_form

router = APIRouter()


@router.get(Url.COURSE_FILES)
def overview(context: Context) -> Response:
    return _page(context)


@router.get(Url.COURSE_ZIP)
def download(
    author: Instructor, course: CurrentCourse, session: Reading, class_quizzes: bool = False
) -> Response:
    course = open_to(session, course, author.id) if class_quizzes else course.without_class_quizzes()
    return as_attachment(archives.zipped(export_course(session, course)), "course.zip", "application/zip")


@router.post(Url.COURSE_FILES)
def propose(
    context: Context,
    author: Instructor,
    form: Annotated[FormData, upload_form(archives.MAX_BYTES)],
    course: CurrentCourse,
    session: Reading,
    library: DataLibrary,
    settings: SiteSettings,
) -> Response:
    try:
        token = put_aside(settings, file_in(form))
        return _page(context, plan=_plan(session, course, library, settings, token, author.id), token=token)
    except CourseFaults as error:
        return _page(context, 422, faults=error.faults)
    except Problem as problem:
        return _page(context, problem.status, problem=problem)


@router.post(Url.APPLY_COURSE_IMPORT)
def apply(
    context: Context,
    author: Instructor,
    course: CurrentCourse,
    database: SiteDatabase,
    session: Reading,
    library: DataLibrary,
    jobs: Jobs,
    settings: SiteSettings,
    fields: Fields,
    form: Form,
) -> Response:
    try:
        plan = _plan(session, course, library, settings, form["token"], author.id)
    except CourseFaults as error:
        return _page(context, 422, faults=error.faults)
    if form["version"] != str(plan.course_version):
        problem = Problem("The course has changed since you looked. This is what the import would do now.")
        return _page(context, 409, plan=plan, token=form["token"], problem=problem)
    if plan.losses and form["agreed"] != plan.losses_mark:
        problem = Problem("Nothing was imported. Read what would be lost, and tick the box if you agree.")
        return _page(context, 409, plan=plan, token=form["token"], problem=problem)
    with publishing_to(database, course.id) as writing:
        apply_import(writing, plan, decisions_in(fields), author.id)
    waiting_file(settings, form["token"]).unlink()
    request_pretraining(jobs, settings)
    return _page(context, done=Message("The import is done, and readers see it now."))


def _plan(
    session: Session,
    course: PublishedCourse,
    library: Library,
    settings: Settings,
    token: str,
    author_id: int,
) -> Plan:
    plan = plan_import(session, course, archives.unzipped(waiting_file(settings, token)), library.shelf())
    return within_reach(session, plan, author_id)


def _page(context: RequestContext, status: int = 200, **given: object) -> Response:
    shown = dict.fromkeys(("plan", "faults", "problem", "done", "token")) | given
    return context.page("studio/files.html", status, differences=differences, **shown)
