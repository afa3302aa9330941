"""The catalogue of data sets, and adding to it."""

from typing import Annotated, Any, get_args

from fastapi import APIRouter
from fastapi.responses import Response
from starlette.datastructures import FormData

from app.core.addresses import Url
from app.core.errors import NotFound, Problem
from app.core.translations import LANGUAGES
from app.data.build import describe_upload, remove_upload
from app.data.catalogue import UploadKind, shipped_data_sets
from app.data.incoming import put_aside
from app.data.jobs import job_key, request_build, status_of
from app.data.upload_jobs import forget_upload, request_upload, uploads_under_way
from app.studio import dependents
from app.web.dependencies import (
    Context,
    DataLibrary,
    Form,
    Jobs,
    SiteSettings,
)
from app.web.uploads import file_in, upload_form
from app.web.views.studio import confirmation

router = APIRouter()
MAX_UPLOAD_BYTES = 2_000_000_000


@router.get(Url.DATA_SETS)
def catalogue(context: Context, library: DataLibrary, jobs: Jobs, settings: SiteSettings) -> Response:
    shelf = library.shelf()
    data_sets = {data_set.name: data_set for data_set in uploads_under_way(jobs)} | shelf.data_sets
    own_first = sorted(
        data_sets.values(), key=lambda found: (found.origin != "upload", found.origin == "teaching")
    )
    rows = [(data_set, status_of(data_set, settings, shelf, jobs)) for data_set in own_first]
    if context.wants_fragment:
        return context.html(context.macros("studio/data_sets.html").data_sets(rows))
    return context.page("studio/data.html", rows=rows)


@router.post(Url.DATA_SETS)
def upload(
    context: Context,
    library: DataLibrary,
    jobs: Jobs,
    settings: SiteSettings,
    form: Annotated[FormData, upload_form(MAX_UPLOAD_BYTES)],
) -> Response:
    name = "-".join(str(form.get("name", "")).lower().split())
    kind: Any = form.get("kind")
    language: Any = form.get("language")
    if kind not in get_args(UploadKind) or language not in LANGUAGES:
        raise NotFound
    data_set = describe_upload(name, kind, language, tokenized="tokenized" in form and kind == "corpus")
    job = jobs.find(job_key(name))
    if name in library.shelf().data_sets or (job and job.active):
        raise Problem("The name “%(name)s” is in use. Choose another.", name=name).at("name")
    request_upload(jobs, data_set, put_aside(settings, file_in(form)))
    return context.go_to(Url.DATA_SETS)


@router.post(Url.FETCH_DATA_SET)
def fetch(name: str, context: Context, library: DataLibrary, jobs: Jobs) -> Response:
    if name not in library.shelf().data_sets:
        raise NotFound
    request_build(jobs, name)
    return context.go_to(Url.DATA_SETS)


@router.post(Url.CANCEL_DATA_SET)
def cancel(name: str, context: Context, jobs: Jobs) -> Response:
    """The download or the build of one of the catalogue's data sets."""
    if name not in shipped_data_sets():
        raise NotFound
    jobs.cancel(job_key(name))
    return context.go_to(Url.DATA_SETS)


@router.get(Url.REMOVE_DATA_SET)
def ask_to_remove(name: str, context: Context, library: DataLibrary) -> Response:
    if (data_set := library.shelf().data_sets.get(name)) is None or data_set.origin != "upload":
        return context.go_to(Url.DATA_SETS)
    found = dependents.of_data_set(context.state.courses.all(), name)
    return confirmation(context, "data", data_set.title, found, context.url(Url.DATA_SETS))


@router.post(Url.REMOVE_DATA_SET)
def remove(
    name: str, context: Context, library: DataLibrary, jobs: Jobs, settings: SiteSettings, form: Form
) -> Response:
    """One of the site's own data sets, or the record of an upload that failed."""
    is_built = name in library.shelf().data_sets
    if is_built and not form["confirmed"] and dependents.of_data_set(context.state.courses.all(), name):
        return context.go_to(Url.REMOVE_DATA_SET, name)
    if name not in shipped_data_sets():
        forget_upload(jobs, name)
    if (data_set := library.shelf().data_sets.get(name)) and data_set.origin == "upload":
        remove_upload(settings, data_set)
    return context.go_to(Url.DATA_SETS)
