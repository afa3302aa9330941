"""Private bookmarks and notes. A bookmark is a note with no text."""

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.core.errors import NotFound, Problem
from app.course.published import Page
from app.course.texts import texts_of
from app.study.models import Note
from app.text.bilingual import Document
from app.text.markdown import plain_text
from app.web.context import Context, Form, RequestContext
from app.web.templating import macros

router = APIRouter(prefix="/notes")
MAX_LENGTH = 10_000


@router.get("")
def all_notes(visit: Context) -> Response:
    with visit.site.database.reading() as session:
        theirs = select(Note).where(Note.learner_id == (visit.identity.find(session) or 0))
        notes = session.scalars(theirs.order_by(Note.updated_at.desc())).all()
    return visit.page("study/notes.html", notes=notes, course=visit.site.course.current())


@router.get("/{page_id}/{block_id}")
def note_form(page_id: str, block_id: str, visit: Context) -> Response:
    with visit.site.database.reading() as session:
        note, _ = _find(visit, session, page_id, block_id)
    return _panel(visit, page_id, block_id, note.text if note else "", exists=note is not None)


@router.post("/{page_id}/{block_id}")
def save(page_id: str, block_id: str, visit: Context, form: Form) -> Response:
    text = form["text"].replace("\r\n", "\n").strip()
    if len(text) > MAX_LENGTH and not (form["remove"] or form["cancel"]):
        problem = Problem("One text holds at most %(limit)s characters.", limit=f"{MAX_LENGTH:,}").at("text")
        if visit.wants_fragment:
            raise problem
        return _panel(visit, page_id, block_id, text, problem)
    with visit.site.database.writing(visit.identity.work) as session:
        note, page = _find(visit, session, page_id, block_id)
        if form["remove"]:
            if note:
                session.delete(note)
            note = None
        elif form["cancel"]:
            pass  # another tab may have made a note here meanwhile
        elif note:
            note.text = text
        else:
            assert page
            place = {
                "learner_id": visit.identity.find_or_create(session),
                "page_id": page_id,
                "block_id": block_id,
            }
            session.add(note := Note(**place, text=text, excerpt=_excerpt(visit, page, block_id)))
    if visit.wants_fragment:
        return visit.html(macros(visit.language, "study/note.html").shown(note) if note else "")
    return visit.redirect(f"{page.url(visit.language)}#{block_id}" if page else f"/{visit.language}/notes")


def _find(
    visit: RequestContext, session: Session, page_id: str, block_id: str
) -> tuple[Note | None, Page | None]:
    """A note can still be read and changed after its block has gone."""
    note = session.get(Note, (visit.identity.find(session) or 0, page_id, block_id))
    page = visit.site.course.current().pages.get(page_id)
    page = page if page and block_id in page.anchors else None
    if note is None and page is None:
        raise NotFound
    return note, page


def _excerpt(visit: RequestContext, page: Page, block_id: str) -> str:
    parts: dict[str, Document] = {f"q-{question.id}": question.document for question in page.questions}
    parts |= {block.id: block for block in page.document.blocks}
    text = next(filter(None, texts_of(parts[block_id]).values()), page.document.title)
    return plain_text(text.best(visit.language))[:200]


def _panel(
    visit: RequestContext,
    page_id: str,
    block_id: str,
    text: str,
    problem: Problem | None = None,
    *,
    exists: bool = False,
) -> Response:
    panel = macros(visit.language, "study/note.html").editor(page_id, block_id, text, exists, problem)
    if visit.wants_fragment:
        return visit.html(panel)
    return visit.page("study/note_page.html", problem.status if problem else 200, panel=panel)
