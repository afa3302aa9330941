"""The course as a zip, out and in."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import Response
from starlette.datastructures import FormData

from app.core.errors import Problem
from app.core.translations import Message
from app.course.files import CourseFaults
from app.data.incoming import put_aside, waiting_file
from app.demos.training.requests import request_pretraining
from app.studio import archives
from app.studio.differences import differences
from app.studio.exporting import export_course
from app.studio.importing import Plan, apply_import, plan_import
from app.web.context import Context, Form, RequestContext, as_attachment
from app.web.guards import Instructor
from app.web.uploads import file_in, upload_form

router = APIRouter(prefix="/files")


@router.get("")
def overview(visit: Context) -> Response:
    return _page(visit)


@router.get("/course.zip")
def download(visit: Context) -> Response:
    with visit.site.database.reading() as session:
        files = export_course(session, visit.site.course.current())
    return as_attachment(archives.zipped(files), "course.zip", "application/zip")


@router.post("")
def propose(visit: Context, form: Annotated[FormData, upload_form(archives.MAX_BYTES)]) -> Response:
    try:
        token = put_aside(visit.site.settings, file_in(form))
        return _page(visit, plan=_plan(visit, token), token=token)
    except CourseFaults as error:
        return _page(visit, 422, faults=error.faults)
    except Problem as problem:
        return _page(visit, problem.status, problem=problem)


@router.post("/apply")
def apply(visit: Context, author: Instructor, form: Form) -> Response:
    try:
        plan = _plan(visit, form["token"])
    except CourseFaults as error:
        return _page(visit, 422, faults=error.faults)
    if form["version"] != str(plan.course_version):
        problem = Problem("The course has changed since you looked. This is what the import would do now.")
        return _page(visit, 409, plan=plan, token=form["token"], problem=problem)
    with visit.site.database.writing() as session:
        apply_import(session, plan, author.id)
    waiting_file(visit.site.settings, form["token"]).unlink()
    request_pretraining(visit.site.jobs, visit.site.settings)
    return _page(visit, done=Message("The import is done, and readers see it now."))


def _plan(visit: RequestContext, token: str) -> Plan:
    site = visit.site
    files = archives.unzipped(waiting_file(site.settings, token))
    with site.database.reading() as session:
        return plan_import(session, site.course.current(), files, site.library.shelf())


def _page(visit: RequestContext, status: int = 200, **given: object) -> Response:
    context = dict.fromkeys(("plan", "faults", "problem", "done", "token")) | given
    return visit.page("studio/files.html", status, differences=differences, **context)
