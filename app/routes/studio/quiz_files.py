"""A page's questions as a quiz file, in and out."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from cachetools.func import ttl_cache
from fastapi import APIRouter, Query
from fastapi.responses import Response
from sqlalchemy.orm import Session
from starlette.datastructures import FormData

from app.assessment.asking import Asked, QuestionState
from app.assessment.tickets import QuestionTicket
from app.classes.access import closed_quizzes
from app.core.addresses import Url
from app.core.errors import NotFound, Problem
from app.core.settings import Settings
from app.core.translations import LANGUAGES, Message
from app.course import media
from app.course.documents import QuestionDocument, media_in
from app.course.drafts import Working, lineage, live_children, working
from app.course.models import course_lock
from app.course.pictures import drawn_again
from app.data.incoming import put_aside, waiting_file
from app.importers.quizzes.importing import (
    Plan,
    apply_import,
    as_decided,
    mark_of_questions,
    new_pictures,
    plan_import,
)
from app.importers.quizzes.quiz import Question, Quiz
from app.importers.quizzes.reading import MAX_BYTES, read_quiz
from app.importers.quizzes.template import template
from app.importers.quizzes.writing import Format, grouped, sorted_out, write_quiz
from app.studio.differences import differences
from app.text.spreadsheets import CSV_TYPE, XLSX_TYPE
from app.web.context import RequestContext, as_attachment
from app.web.dependencies import (
    Context,
    Fields,
    Reading,
    SiteDatabase,
    SiteSettings,
)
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


@router.get(Url.QUIZ_TEMPLATE)
def download_template(context: Context) -> Response:
    return as_attachment(template(context.language), "quiz-template.xlsx", XLSX_TYPE)


@router.get(Url.IMPORT_QUIZ)
def choose_file(item_id: str, context: Context, session: Reading) -> Response:
    return _import_page(context, session, item_id)


@router.post(Url.IMPORT_QUIZ)
def propose(
    item_id: str,
    context: Context,
    session: Reading,
    settings: SiteSettings,
    form: Annotated[FormData, upload_form(2 * MAX_BYTES)],
) -> Response:
    try:
        upload = {
            "token": put_aside(settings, file_in(form)),
            "name": (getattr(form["file"], "filename", "") or "")[:200],
            "language": str(form.get("language", "")),
        }
        return _import_page(
            context, session, item_id, plan=_plan(context, session, settings, item_id, upload), upload=upload
        )
    except Problem as problem:
        return _import_page(context, session, item_id, problem.status, problem=problem)


@router.get(Url.QUIZ_IMPORT_STEPS)
def more_steps(
    item_id: str,
    context: Context,
    session: Reading,
    settings: SiteSettings,
    token: str,
    among: Literal["added", "updated"],
    start: Annotated[int, Query(ge=0)],
    name: str = "",
    language: str = "",
) -> Response:
    """The preview shows a long file's questions a stretch at a time."""
    upload = {"token": token, "name": name, "language": language}
    plan = _plan(context, session, settings, item_id, upload)
    return _import_page(context, session, item_id, plan=plan, upload=upload, among=among, start=start)


@router.get(Url.QUIZ_IMPORT_PICTURE)
def preview_picture(
    item_id: str, name: str, settings: SiteSettings, token: str, language: str = ""
) -> Response:
    for question in _read(waiting_file(settings, token), language).questions:
        if name in question.pictures:
            return Response(drawn_again(question.pictures[name]), media_type=media.WEBP)
    raise NotFound


@router.post(Url.APPLY_QUIZ_IMPORT)
def apply(
    item_id: str,
    context: Context,
    author: Instructor,
    database: SiteDatabase,
    session: Reading,
    settings: SiteSettings,
    sent: Fields,
) -> Response:
    form = dict(sent)
    upload = {name: form.get(name, "") for name in ("token", "name", "language")}
    try:
        plan = _plan(context, session, settings, item_id, upload)
    except Problem as problem:
        return _import_page(context, session, item_id, problem.status, problem=problem)
    apart, replacing = ({index for name, index in sent if name == it} for it in ("apart", "replacing"))
    pictures = new_pictures(session, plan)
    with database.writing(course_lock(context.course_id)) as writing:
        if is_as_seen := form.get("mark") == plan.mark == mark_of_questions(writing, plan.page):
            apply_import(writing, as_decided(plan, apart, replacing), author.id, pictures)
    if not is_as_seen:
        changed = Problem("The course has changed since you looked. This is what the import would do now.")
        return _import_page(context, session, item_id, 409, plan=plan, upload=upload, problem=changed)
    waiting_file(settings, upload["token"]).unlink(missing_ok=True)
    return context.redirect(item_url(context, item_id, focus="import"))


@router.get(Url.EXPORT_QUIZ)
def choose_format(
    item_id: str, context: Context, author: Instructor, session: Reading, to: Format = "xlsx"
) -> Response:
    """Says what the format cannot hold, before the download."""
    current = working(session, context.course_id, item_id)
    trail, questions = lineage(session, current), _questions(session, current, author.id)
    kept, skipped, notes = sorted_out(questions, to)
    shown = {"to": to, "count": len(kept), "skipped": skipped, "notes": grouped(notes)}
    return context.page("studio/quiz_export.html", current=current, trail=trail, **shown)


@router.get(Url.QUIZ_FILE)
def download(item_id: str, to: Format, context: Context, author: Instructor, session: Reading) -> Response:
    current = working(session, context.course_id, item_id)
    listed = _questions(session, current, author.id)
    questions = [_with_pictures(session, context.course_id, question) for question in listed]
    ending, media_type = _FILES[to]
    content = write_quiz(questions, to, right_to_left=context.language == "ar").content
    return as_attachment(content, f"{current.item.slug}.{ending}", media_type)


def _questions(session: Session, current: Working, account_id: int) -> list[Question]:
    """As the studio has them, drafts included."""
    if current.item.kind == "question":
        raise NotFound
    questions = []
    is_page = current.item.kind == "page"
    closed = closed_quizzes(session, current.item.course_id, account_id)
    for page in [current] if is_page else live_children(session, current.item):
        if page.item.id in closed:
            continue
        for found in live_children(session, page.item):
            assert isinstance(found.document, QuestionDocument)
            number = found.item.position if is_page else f"{page.item.position}.{found.item.position}"
            questions.append(
                Question(Message("question %(number)s", number=number), found.document, found.item.id)
            )
    return questions


def _with_pictures(session: Session, course_id: int, question: Question) -> Question:
    found = {name: media.exported(session, course_id, name) for name in media_in(question.document)}
    return replace(question, pictures={name: content for name, content in found.items() if content})


def _as_asked(document: QuestionDocument, index: int) -> QuestionState:
    return QuestionState(Asked("", document, QuestionTicket(index, 0, "")))


@ttl_cache(maxsize=1, ttl=600)
def _read(file: Path, language: str) -> Quiz:
    """Confirming need not read again what the preview has just read."""
    return read_quiz(file.read_bytes(), next((it for it in LANGUAGES if it == language), None))


def _plan(
    context: RequestContext, session: Session, settings: Settings, item_id: str, upload: dict[str, str]
) -> Plan:
    quiz = _read(waiting_file(settings, upload["token"]), upload["language"])
    return plan_import(session, working(session, context.course_id, item_id), quiz, upload["name"])


def _import_page(
    context: RequestContext, session: Session, item_id: str, status: int = 200, **given: object
) -> Response:
    current = working(session, context.course_id, item_id)
    trail = lineage(session, current)
    if current.item.kind != "page":
        raise NotFound
    shown = (
        dict.fromkeys(("plan", "problem", "upload", "among", "start"))
        | given
        | {"differences": differences, "grouped": grouped, "as_asked": _as_asked}
    )
    return context.page("studio/quiz_import.html", status, current=current, trail=trail, **shown)
