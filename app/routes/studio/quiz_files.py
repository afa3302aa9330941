"""A page's questions as a quiz file, in and out."""

from pathlib import Path
from typing import Annotated

from cachetools.func import ttl_cache
from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy.orm import Session
from starlette.datastructures import FormData

from app.core.errors import NotFound, Problem
from app.core.translations import LANGUAGES, Language, Message
from app.course.documents import QuestionDocument
from app.course.drafts import Working, lineage, working, working_where
from app.course.models import Item
from app.data.incoming import put_aside, waiting_file
from app.importers.quizzes.importing import Plan, apply_import, mark_of_questions, plan_import
from app.importers.quizzes.quiz import Question, Quiz
from app.importers.quizzes.reading import MAX_BYTES, read_quiz
from app.importers.quizzes.template import template
from app.importers.quizzes.writing import Format, grouped, sorted_out, write_quiz
from app.studio.differences import differences
from app.text.spreadsheets import CSV_TYPE, XLSX_TYPE
from app.web.context import Context, Fields, RequestContext, as_attachment
from app.web.guards import Instructor
from app.web.uploads import file_in, upload_form
from app.web.views.studio import item_url

router = APIRouter()
_FILES: dict[Format, tuple[str, str]] = {
    "gift": ("gift.txt", "text/plain; charset=utf-8"),
    "xml": ("xml", "application/xml"),
    "csv": ("csv", CSV_TYPE),
    "xlsx": ("xlsx", XLSX_TYPE),
}


@router.get("/quiz-template.xlsx")
def download_template(visit: Context) -> Response:
    return as_attachment(template(visit.language), "quiz-template.xlsx", XLSX_TYPE)


@router.get("/item/{item_id}/import")
def choose_file(item_id: str, visit: Context) -> Response:
    return _import_page(visit, item_id)


@router.post("/item/{item_id}/import")
def propose(item_id: str, visit: Context, form: Annotated[FormData, upload_form(2 * MAX_BYTES)]) -> Response:
    try:
        upload = {
            "token": put_aside(visit.site.settings, file_in(form)),
            "name": (getattr(form["file"], "filename", "") or "")[:200],
            "language": str(form.get("language", "")),
        }
        return _import_page(visit, item_id, plan=_plan(visit, item_id, upload), upload=upload)
    except Problem as problem:
        return _import_page(visit, item_id, problem.status, problem=problem)


@router.post("/item/{item_id}/import/apply")
def apply(item_id: str, visit: Context, author: Instructor, sent: Fields) -> Response:
    form = dict(sent)
    upload = {name: form.get(name, "") for name in ("token", "name", "language")}
    try:
        plan = _plan(visit, item_id, upload)
    except Problem as problem:
        return _import_page(visit, item_id, problem.status, problem=problem)
    with visit.site.database.writing() as session:
        if is_as_seen := form.get("mark") == plan.mark == mark_of_questions(session, plan.page):
            apply_import(session, plan, author.id, {index for name, index in sent if name == "apart"})
    if not is_as_seen:
        changed = Problem("The course has changed since you looked. This is what the import would do now.")
        return _import_page(visit, item_id, 409, plan=plan, upload=upload, problem=changed)
    waiting_file(visit.site.settings, upload["token"]).unlink(missing_ok=True)
    return visit.redirect(item_url(visit, item_id, focus="import"))


@router.get("/item/{item_id}/export")
def choose_format(item_id: str, visit: Context, to: Format = "xlsx") -> Response:
    """Says what the format cannot hold, before the download."""
    with visit.site.database.reading() as session:
        current = working(session, item_id)
        trail, questions = lineage(session, current), _questions(session, current)
    kept, skipped, notes = sorted_out(questions, to)
    context = {"to": to, "count": len(kept), "skipped": skipped, "notes": grouped(notes)}
    return visit.page("studio/quiz_export.html", current=current, trail=trail, **context)


@router.get("/item/{item_id}/export/{to}")
def download(item_id: str, to: Format, visit: Context) -> Response:
    with visit.site.database.reading() as session:
        current = working(session, item_id)
        questions = _questions(session, current)
    ending, media_type = _FILES[to]
    content = write_quiz(questions, to, right_to_left=visit.language == "ar").content
    return as_attachment(content, f"{current.item.slug}.{ending}", media_type)


def _questions(session: Session, current: Working) -> list[Question]:
    """As the studio has them, drafts included."""
    if current.item.kind == "question":
        raise NotFound
    is_live, questions = Item.deleted_at.is_(None), []
    is_page = current.item.kind == "page"
    for page in [current] if is_page else working_where(session, Item.parent_id == current.item.id, is_live):
        for found in working_where(session, Item.parent_id == page.item.id, is_live):
            assert isinstance(found.document, QuestionDocument)
            number = found.item.position if is_page else f"{page.item.position}.{found.item.position}"
            questions.append(
                Question(Message("question %(number)s", number=number), found.document, found.item.id)
            )
    return questions


@ttl_cache(maxsize=1, ttl=600)
def _read(file: Path, language: Language | None) -> Quiz:
    """Confirming need not read again what the preview has just read."""
    return read_quiz(file.read_bytes(), language)


def _plan(visit: RequestContext, item_id: str, upload: dict[str, str]) -> Plan:
    language = next((language for language in LANGUAGES if language == upload["language"]), None)
    quiz = _read(waiting_file(visit.site.settings, upload["token"]), language)
    with visit.site.database.reading() as session:
        return plan_import(session, working(session, item_id), quiz, upload["name"])


def _import_page(visit: RequestContext, item_id: str, status: int = 200, **given: object) -> Response:
    with visit.site.database.reading() as session:
        current = working(session, item_id)
        trail = lineage(session, current)
    if current.item.kind != "page":
        raise NotFound
    context = (
        dict.fromkeys(("plan", "problem", "upload"))
        | given
        | {"differences": differences, "grouped": grouped}
    )
    return visit.page("studio/quiz_import.html", status, current=current, trail=trail, **context)
