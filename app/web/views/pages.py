"""A page of the course as HTML: a body that all readers share, inside what is personal."""

from collections.abc import Hashable
from zlib import crc32

from fastapi.responses import Response
from markupsafe import Markup
from sqlalchemy import select

from app.course.documents import Block, Live, Practice
from app.course.published import Course, Page
from app.data.library import Shelf
from app.db.connections import is_sqlite
from app.exercises.registry import families
from app.search.glossary import TermMarker, glossary_mark
from app.study.exams import finish_abandoned
from app.study.models import Note
from app.study.progress import Progress, Ticks, progress_of, ticks_of
from app.text.bilingual import View
from app.web.context import RequestContext
from app.web.page_cache import filled
from app.web.templating import macros, render
from app.web.views.demos import render_embedded
from app.web.views.exercises import SEEDS, ExerciseCard
from app.web.views.questions import Card, card_with_holes, fillings_of, render_card


def render_block(block: Block, view: View, shelf: Shelf) -> Markup:
    live = render_embedded(block, view, shelf) if isinstance(block, Live) else Markup()
    if isinstance(block, Practice) and block.family in families():
        # Everyone opens on the same numbers, since the page's body is shared.
        live = ExerciseCard(
            families()[block.family], crc32(block.id.encode()) % SEEDS, view.language, block.id[:30]
        ).render(view)
    return Markup(macros(view.language, "reading/blocks.html").any_block(block, view, live))


def progress_for(visit: RequestContext) -> Progress:
    course = visit.site.course.current()
    with visit.site.database.reading() as session:
        return progress_of(session, course, visit.identity.find(session))


def settled_progress_for(visit: RequestContext) -> Progress:
    """For the pages that sum a student's work up."""
    with visit.site.database.reading() as session:
        learner_id = visit.identity.find(session)
    if learner_id:
        finish_abandoned(visit.site.database, learner_id, visit.site.secret)
    return progress_for(visit)


def ticks_for(visit: RequestContext, page: Page) -> tuple[Ticks, bool]:
    """And whether the reader has notes on the page."""
    engine = visit.site.database.engine
    if (learner_id := visit.identity.account_learner_id) is None:
        with engine.connect() as connection:
            learner_id = visit.identity.find(connection)
    return ticks_of(engine, learner_id, page) if learner_id else (Ticks(), False)


def page_from_memory(visit: RequestContext, lecture_slug: str, slug: str) -> Response | None:
    """None unless there is nothing to render, and the database is SQLite, where a read never waits."""
    site = visit.site
    course = site.course.if_unchanged() if is_sqlite(site.database.engine) else None
    page = course and course.page_at(lecture_slug, slug)
    if not (course and page):
        return None
    frame, body = map(site.html.find, _keys(visit, course, page, site.library.shelf()))
    return _personal(visit, page, frame, body) if frame is not None and body is not None else None


def page_response(
    visit: RequestContext, course: Course, page: Page, answered: Card | None = None
) -> Response:
    """`answered` is for browsers without JavaScript, which get their feedback in the whole page."""
    site, view, shelf = visit.site, visit.view, visit.site.library.shelf()

    def frame() -> str:
        cards = [
            render_card(site, answered, view, got_right=ticks_for(visit, page)[0].is_right(question))
            if answered and answered.question.id == question.id
            else card_with_holes(site, question, view)
            for question in page.questions
        ]
        context = {"visit": visit, "view": view, "course": course, "page": page, "cards": cards}
        return render(view.language, "reading/page.html", **context)

    frame_key, body_key = _keys(visit, course, page, shelf)
    return _personal(
        visit,
        page,
        frame().encode() if answered else site.html.encoded(frame_key, frame),
        site.html.encoded(body_key, lambda: _body(course, page, view, shelf, visit.is_instructor)),
        answered.problem.status if answered and answered.problem else 200,
    )


def _keys(visit: RequestContext, course: Course, page: Page, shelf: Shelf) -> tuple[Hashable, Hashable]:
    """The frame and the body are kept apart, so that publishing one page does not run every page's demos."""
    reader = visit.language, visit.view.both, visit.is_instructor
    return (
        ("frame", course.version, page.id, reader),
        ("body", page.revision, page.lecture.id, glossary_mark(course), shelf.version, reader),
    )


def _personal(visit: RequestContext, page: Page, frame: bytes, body: bytes, status: int = 200) -> Response:
    site, language = visit.site, visit.language
    ticks, has_notes = ticks_for(visit, page)
    tick = site.html.encoded(("tick", language), lambda: macros(language, "reading/parts.html").tick())
    fillings = {f"tick {other.id}".encode(): tick for other in page.lecture.pages if ticks.is_done(other)}
    fillings |= {b"body": body} | _header(visit, page) | fillings_of(site, page, visit.view, ticks)
    html = filled(frame, fillings)
    visit.remember("page", page.id)
    visit.remember("language", language)
    return visit.html(_with_notes(html, visit, page) if has_notes else html, status)


def _header(visit: RequestContext, page: Page) -> dict[bytes, bytes]:
    parts, account = macros(visit.language, "components/visitor.html"), visit.account
    who = ("who", visit.language, account.name) if account else ("guest", page.url(visit.language))
    header = {b"who": visit.site.html.encoded(who, lambda: parts.who(account, page.url(visit.language)))}
    if notices := visit.notices():
        header[b"notices"] = parts.notices(notices).encode()
    return header


def _body(course: Course, page: Page, view: View, shelf: Shelf, can_edit: bool) -> str:
    with_tools, marker = (
        macros(view.language, "components/block_tools.html").with_tools,
        TermMarker(course, page),
    )
    pieces = []
    for block in page.document.blocks:
        html = render_block(block, view, shelf)
        pieces.append(
            with_tools(
                page.id, can_edit, block.id, Markup(marker.mark(html)) if block.kind == "prose" else html
            )
        )
    return "".join(pieces) + str(render(view.language, "search/popovers.html", terms=marker.used, view=view))


def _with_notes(html: bytes, visit: RequestContext, page: Page) -> bytes:
    with visit.site.database.reading() as session:
        for note in session.scalars(
            select(Note).filter_by(learner_id=visit.identity.find(session), page_id=page.id)
        ):
            slot = Markup('<div class="note-slot" data-for="{}">').format(note.block_id)
            shown = slot + macros(visit.language, "study/note.html").shown(note)
            html = html.replace(slot.encode(), shown.encode(), 1)
    return html
