from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response

from app.classes.membership import agenda_of
from app.classes.quizzes import may_fetch
from app.core.errors import NotFound
from app.core.translations import LANGUAGES
from app.course.media import PDF
from app.course.models import Address, Media
from app.demos.registry import demos
from app.exercises.registry import families
from app.study.queue import todays_queue
from app.web.context import IN_A_LANGUAGE, Context, RequestContext, as_attachment
from app.web.templating import render
from app.web.views.pages import page_from_memory, page_response, progress_for

router = APIRouter()


@router.get("/")
async def front_door(visit: Context) -> Response:
    return visit.redirect(f"/{visit.language}/", 302)


@router.get(IN_A_LANGUAGE + "/")
def home(visit: Context) -> Response:
    progress = progress_for(visit)
    course = progress.course
    last = course.pages.get(visit.request.cookies.get("sullam_page", "")) or progress.last_page()
    context = {
        "last": last,
        "next_page": progress.next_page(last),
        "due": len(todays_queue(progress, visit.zone)),
    }
    with visit.site.database.reading() as session:
        agenda = agenda_of(session, course, visit.identity.find(session))
    return visit.page("reading/home.html", agenda=agenda, course=course, progress=progress, **context)


@router.get(IN_A_LANGUAGE + "/course/{lecture_slug}/")
def lecture(lecture_slug: str, visit: Context) -> Response:
    found = visit.site.course.current().lecture_at(lecture_slug)
    if found is None:
        return _moved(visit, lecture_slug)
    return visit.page("reading/lecture.html", lecture=found, progress=progress_for(visit))


@router.get(IN_A_LANGUAGE + "/course/{lecture_slug}/{slug}")
async def page(request: Request) -> Response:
    """The busiest route. A hop to a thread, or a dependency, would add a third to its time."""
    asked = RequestContext(request), request.path_params["lecture_slug"], request.path_params["slug"]
    return page_from_memory(*asked) or await run_in_threadpool(_page, *asked)


def _page(visit: RequestContext, lecture_slug: str, slug: str) -> Response:
    course = visit.site.course.current()
    found = course.page_at(lecture_slug, slug)
    if found is None:
        return _moved(visit, f"{lecture_slug}/{slug}")
    return page_response(visit, course, found)


@router.get(IN_A_LANGUAGE + "/page/{page_id}")
def page_by_id(page_id: str, visit: Context) -> Response:
    found = visit.site.course.current().pages.get(page_id)
    if found is None:
        raise NotFound
    return visit.redirect(found.url(visit.language), 302)


@router.get(IN_A_LANGUAGE + "/about")
def about(visit: Context) -> Response:
    return visit.page("reading/about.html", data_sets=visit.site.library.shelf().data_sets.values())


@router.get("/sitemap.xml")
def sitemap(visit: Context) -> Response:
    course = visit.site.course.current()
    paths = []
    for language in LANGUAGES:
        paths += [
            f"/{language}/{path}"
            for path in ("", "about", "glossary", "practice/", "lab/", *(f"lab/{name}" for name in demos()))
        ]
        paths += [f"/{language}/practice/{name}" for name in families()]
        paths += [f"/{language}/sheet/{lecture.id}" for lecture in course.lectures]
        paths += [lecture.url(language) for lecture in course.lectures]
        paths += [page.url(language) for page in course.pages.values()]
    return Response(
        render("en", "sitemap.xml", base=visit.base_url, paths=paths), media_type="application/xml"
    )


@router.get("/media/{name}")
def media(name: str, visit: Context) -> Response:
    """What only a draft uses is as private as the draft."""
    with visit.site.database.reading() as session:
        if not (visit.is_instructor or may_fetch(session, visit.site.course.current(), name, visit.identity)):
            raise NotFound
        found = session.get(Media, name)
    if found is None:
        raise NotFound
    if found.media_type == PDF:
        return as_attachment(found.content, name, PDF)  # a PDF can hold script, so it never opens as our page
    return Response(
        found.content, media_type=found.media_type, headers={"Cache-Control": "private, max-age=86400"}
    )


def _moved(visit: RequestContext, path: str) -> Response:
    """Not a permanent redirect, since the old address may be given out again."""
    course = visit.site.course.current()
    with visit.site.database.reading() as session:
        address = session.get(Address, path)
    found = (
        (course.pages.get(address.item_id) or course.lecture_with_id(address.item_id)) if address else None
    )
    if found is None:
        raise NotFound
    return visit.redirect(found.url(visit.language), 302)
