"""The catalogue of data sets, and adding to it."""

from typing import Annotated, Any, get_args

from fastapi import APIRouter
from fastapi.responses import Response
from starlette.datastructures import FormData

from app.core.errors import NotFound, Problem
from app.core.translations import LANGUAGES
from app.data.build import describe_upload, remove_upload
from app.data.catalogue import UploadKind, shipped_data_sets
from app.data.incoming import put_aside
from app.data.jobs import job_key, request_build, status_of
from app.data.upload_jobs import forget_upload, request_upload, uploads_under_way
from app.web.context import Context
from app.web.templating import macros
from app.web.uploads import file_in, upload_form

router = APIRouter(prefix="/data")
MAX_UPLOAD_BYTES = 2_000_000_000


@router.get("")
def catalogue(visit: Context) -> Response:
    site, shelf = visit.site, visit.site.library.shelf()
    data_sets = {data_set.name: data_set for data_set in uploads_under_way(site.jobs)} | shelf.data_sets
    own_first = sorted(
        data_sets.values(), key=lambda found: (found.origin != "upload", found.origin == "teaching")
    )
    rows = [(data_set, status_of(data_set, site.settings, shelf, site.jobs)) for data_set in own_first]
    if visit.wants_fragment:
        return visit.html(macros(visit.language, "studio/data_sets.html").data_sets(rows))
    return visit.page("studio/data.html", rows=rows)


@router.post("")
def upload(visit: Context, form: Annotated[FormData, upload_form(MAX_UPLOAD_BYTES)]) -> Response:
    site, name = visit.site, "-".join(str(form.get("name", "")).lower().split())
    kind: Any = form.get("kind")
    language: Any = form.get("language")
    if kind not in get_args(UploadKind) or language not in LANGUAGES:
        raise NotFound
    data_set = describe_upload(name, kind, language, tokenized="tokenized" in form and kind == "corpus")
    job = site.jobs.find(job_key(name))
    if name in site.library.shelf().data_sets or (job and job.active):
        raise Problem("The name “%(name)s” is in use. Choose another.", name=name).at("name")
    request_upload(site.jobs, data_set, put_aside(site.settings, file_in(form)))
    return visit.redirect(f"/{visit.language}/studio/data")


@router.post("/{name}/fetch")
def fetch(name: str, visit: Context) -> Response:
    if name not in visit.site.library.shelf().data_sets:
        raise NotFound
    request_build(visit.site.jobs, name)
    return visit.redirect(f"/{visit.language}/studio/data")


@router.post("/{name}/cancel")
def cancel(name: str, visit: Context) -> Response:
    """The download or the build of one of the catalogue's data sets."""
    if name not in shipped_data_sets():
        raise NotFound
    visit.site.jobs.cancel(job_key(name))
    return visit.redirect(f"/{visit.language}/studio/data")


@router.post("/{name}/remove")
def remove(name: str, visit: Context) -> Response:
    """One of the site's own data sets, or the record of an upload that failed."""
    site = visit.site
    if name not in shipped_data_sets():
        forget_upload(site.jobs, name)
    if (data_set := site.library.shelf().data_sets.get(name)) and data_set.origin == "upload":
        remove_upload(site.settings, data_set)
    return visit.redirect(f"/{visit.language}/studio/data")
