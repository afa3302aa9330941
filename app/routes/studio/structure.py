"""The course's outline: its items, their order, and whether readers see them."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import Response

from app.classes.access import require_open
from app.core.addresses import Url
from app.core.translations import Message
from app.course import store, structure
from app.course.drafts import pages_with_drafted_questions, working, working_where
from app.course.models import Item, course_lock
from app.demos.controls import Whole
from app.studio import dependents
from app.studio.editing import create_item
from app.studio.parts import OWN_FIELDS
from app.text.bilingual import Text
from app.web.dependencies import (
    Context,
    CurrentCourse,
    Form,
    Reading,
    SiteDatabase,
)
from app.web.guards import Instructor
from app.web.views.studio import confirmation, item_url, workbench

router = APIRouter()
_NUMBER = Whole(Message("Number"), 1, structure.MAX_NUMBER)


@router.get(Url.STUDIO)
def outline(context: Context, session: Reading, focus: str = "") -> Response:
    items = working_where(session, context.course_id, Item.kind != "question")
    drafted = pages_with_drafted_questions(session, context.course_id)
    return context.page("studio/outline.html", items=items, drafted=drafted, focus=focus)


@router.post(Url.NEW_ITEM)
def create(context: Context, author: Instructor, database: SiteDatabase, form: Form) -> Response:
    title = Text(en=form["title.en"][:300], ar=form["title.ar"][:300])
    with database.writing(course_lock(context.course_id)) as session:
        require_open(session, context.course_id, author.id, [form["parent"]])
        item = create_item(session, context.course_id, form["parent"], title, form["kind"], author.id)
    if item.kind == "lecture":
        return context.go_to(Url.STUDIO, focus=f"add-{item.id}")
    return context.go_to(Url.ITEM, item.id, edit=OWN_FIELDS)


@router.get(Url.PLACE_ITEM)
def ask_to_relocate(
    item_id: str, context: Context, course: CurrentCourse, session: Reading, form: Form
) -> Response:
    name, found = working(session, course.id, item_id).name, dependents.of_item(session, course, item_id)
    return confirmation(context, "move", name, found, item_url(context, item_id), fields=_place_in(form))


@router.post(Url.PLACE_ITEM)
def relocate(
    item_id: str,
    context: Context,
    author: Instructor,
    course: CurrentCourse,
    database: SiteDatabase,
    form: Form,
) -> Response:
    if (
        form["parent"]
        and not form["confirmed"]
        and course.shows(item_id)
        and not course.shows(form["parent"])
    ):
        return context.go_to(Url.PLACE_ITEM, item_id, **_place_in(form))
    with database.writing(course_lock(context.course_id)) as session:
        item = working(session, context.course_id, item_id).item
        require_open(session, context.course_id, author.id, [form["parent"]])
        number = _NUMBER.parse(form["number"]) if form["number"] else item.position
        structure.relocate(session, item, form["parent"] or item.parent_id, number, form["slug"])
        store.announce_change(session, item.course_id)
    return workbench(context, item_id, focus="place")


@router.get(Url.ITEM_ACTION)
def ask_to_act(
    item_id: str,
    action: Literal["unpublish", "delete"],
    context: Context,
    course: CurrentCourse,
    session: Reading,
) -> Response:
    name, found = working(session, course.id, item_id).name, dependents.of_item(session, course, item_id)
    return confirmation(context, action, name, found, item_url(context, item_id))


@router.post(Url.ITEM_ACTION)
def act(
    item_id: str,
    action: Literal["up", "down", "unpublish", "delete", "restore"],
    context: Context,
    course: CurrentCourse,
    database: SiteDatabase,
    form: Form,
) -> Response:
    if action in ("unpublish", "delete") and not form["confirmed"]:
        with database.reading() as session:
            if dependents.of_item(session, course, item_id):
                return context.go_to(Url.ITEM_ACTION, item_id, action)
    with database.writing(course_lock(context.course_id)) as session:
        item = working(session, context.course_id, item_id).item
        match action:
            case "up" | "down":
                structure.swap_with_neighbour(session, item, later=action == "down")
            case "unpublish":
                structure.unpublish(item)
            case "delete":
                structure.delete(item)
            case "restore":
                structure.restore(session, item)
        store.announce_change(session, item.course_id)
    focus = f"{action if action in ('up', 'down') else 'restore' if action == 'delete' else 'open'}-{item_id}"
    return context.redirect(
        item_url(context, item.parent_id if item.kind == "question" else None, focus=focus)
    )


def _place_in(form: dict[str, str]) -> dict[str, str]:
    return {name: form[name] for name in ("parent", "number", "slug")}
