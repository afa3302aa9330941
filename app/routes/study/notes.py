"""Private bookmarks and notes."""

from fastapi import APIRouter
from fastapi.responses import Response

from app.core.addresses import Url
from app.core.errors import Problem
from app.study import notes
from app.web.context import RequestContext
from app.web.dependencies import (
    Context,
    CurrentCourse,
    Form,
    LearnerId,
    Reading,
    SiteDatabase,
)

router = APIRouter()


@router.get(Url.NOTES)
def all_notes(context: Context, course: CurrentCourse, session: Reading, learner_id: LearnerId) -> Response:
    return context.page(
        "study/notes.html", notes=notes.notes_of(session, course.id, learner_id), course=course
    )


@router.get(Url.NOTE)
def note_form(
    page_id: str,
    block_id: str,
    context: Context,
    course: CurrentCourse,
    session: Reading,
    learner_id: LearnerId,
) -> Response:
    note = notes.find_note(session, course, learner_id, page_id, block_id)
    return _panel(context, page_id, block_id, note.text if note else "", exists=note is not None)


@router.post(Url.NOTE)
def save(
    page_id: str, block_id: str, context: Context, course: CurrentCourse, database: SiteDatabase, form: Form
) -> Response:
    """Cancel changes nothing, since another tab may have made a note here meanwhile."""
    identity, is_saving = context.identity, not (form["remove"] or form["cancel"])
    try:
        text = notes.checked_text(form["text"]) if is_saving else ""
    except Problem as problem:
        if context.wants_fragment:
            raise
        return _panel(context, page_id, block_id, form["text"], problem)
    with database.writing(identity.lock) as session:
        note = notes.find_note(session, course, identity.find(session), page_id, block_id)
        if is_saving:
            note = notes.save_note(session, course, identity, page_id, block_id, text, context.language)
        elif note and form["remove"]:
            session.delete(note)
            note = None
    if context.wants_fragment:
        return context.html(context.macros("study/note.html").shown(note) if note else "")
    page = notes.page_with(course, page_id, block_id)
    return context.redirect(page.url(context.language, block_id)) if page else context.go_to(Url.NOTES)


def _panel(
    context: RequestContext,
    page_id: str,
    block_id: str,
    text: str,
    problem: Problem | None = None,
    *,
    exists: bool = False,
) -> Response:
    panel = context.macros("study/note.html").editor(page_id, block_id, text, exists, problem)
    if context.wants_fragment:
        return context.html(panel)
    return context.page("study/note_page.html", problem.status if problem else 200, panel=panel)
