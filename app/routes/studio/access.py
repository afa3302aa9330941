"""No route of the studio that names an item opens another class's quiz."""

from fastapi import Depends

from app.classes.access import require_open
from app.web.dependencies import Context, SiteDatabase
from app.web.guards import Instructor


def _named_item_is_open(context: Context, author: Instructor, database: SiteDatabase) -> None:
    path = context.request.path_params
    if item_id := path.get("item_id") or path.get("question_id"):
        with database.reading() as session:
            hides_pages = path.get("action") in ("delete", "unpublish")
            require_open(session, context.course_id, author.id, [item_id], and_pages=hides_pages)


OPEN_ITEMS_ONLY = [Depends(_named_item_is_open)]
