"""An item's earlier versions, and the translation board."""

from fastapi import APIRouter
from fastapi.responses import Response

from app.classes.access import closed_quizzes
from app.core.addresses import Url
from app.course import history
from app.course.drafts import editing, lineage, page_around, working
from app.course.models import course_lock
from app.studio import translation
from app.studio.differences import differences
from app.studio.parts import fingerprint
from app.web.dependencies import (
    Context,
    Form,
    Reading,
    RowId,
    SiteDatabase,
)
from app.web.guards import Instructor

router = APIRouter()
LISTED = 100


@router.get(Url.HISTORY)
def versions(item_id: str, context: Context, session: Reading, revision: RowId = 0) -> Response:
    current = working(session, context.course_id, item_id)
    found = history.history_of(session, current.item, revision)
    return context.page(
        "studio/history.html",
        current=current,
        trail=lineage(session, current),
        rows=found.rows,
        chosen=found.chosen,
        before=found.before,
        changes=differences(found.before, found.document, page_around(session, current)),
    )


@router.post(Url.RESTORE_REVISION)
def restore(
    item_id: str, revision_id: RowId, context: Context, author: Instructor, database: SiteDatabase
) -> Response:
    with editing(database, context.course_id, item_id) as (session, current):
        history.restore(session, current, revision_id, author.id)
    return context.go_to(Url.ITEM, item_id)


@router.get(Url.TRANSLATION)
def board(context: Context, author: Instructor, session: Reading) -> Response:
    closed = closed_quizzes(session, context.course_id, author.id)
    tasks = [
        task for task in translation.tasks(session, context.course_id) if task.home.item.id not in closed
    ]
    return context.page(
        "studio/translation.html", tasks=tasks[:LISTED], total=len(tasks), fingerprint=fingerprint
    )


@router.post(Url.CONFIRM_TRANSLATION)
def confirm_translation(
    item_id: str, context: Context, author: Instructor, database: SiteDatabase, form: Form
) -> Response:
    with database.writing(course_lock(context.course_id)) as session:
        current = working(session, context.course_id, item_id)
        translation.confirm(session, current, form["path"], form["seen"], author.id)
    return context.go_to(Url.TRANSLATION)
