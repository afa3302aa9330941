"""The course's outline: its items, their order, and whether readers see them."""

from typing import Literal, get_args

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy import select

from app.core.errors import NotFound, Problem
from app.core.translations import Message
from app.course import store, structure
from app.course.documents import AnyDocument, LectureDocument, PageDocument, QuestionKind
from app.course.drafts import working, working_where
from app.course.models import Item
from app.demos.controls import Whole
from app.studio.parts import OWN_FIELDS
from app.text.bilingual import Text
from app.web.context import Context, Form
from app.web.guards import Instructor
from app.web.views.studio import item_url, workbench

router = APIRouter()
_NUMBER = Whole(Message("Number"), 1, structure.MAX_NUMBER)


@router.get("/")
def outline(visit: Context, focus: str = "") -> Response:
    drafted = (
        (Item.kind == "question") & Item.draft_id.is_not(None) & Item.deleted_at.is_(None) & ~Item.withheld
    )
    with visit.site.database.reading() as session:
        items = working_where(session, Item.kind != "question")
        with_drafted_questions = set(session.scalars(select(Item.parent_id).where(drafted)))
    return visit.page("studio/outline.html", items=items, drafted=with_drafted_questions, focus=focus)


@router.post("/new")
def create(visit: Context, author: Instructor, form: Form) -> Response:
    title = Text(en=form["title.en"][:300], ar=form["title.ar"][:300])
    with visit.site.database.writing() as session:
        parent = working(session, form["parent"]).item if form["parent"] else None
        document: AnyDocument
        if parent is None or parent.kind == "lecture":
            if not title:
                raise Problem("The title is missing.")
            document = PageDocument(title=title) if parent else LectureDocument(title=title)
        elif parent.kind == "page" and form["kind"] in get_args(QuestionKind):
            document = structure.blank_question(form["kind"])  # type: ignore[arg-type]
        else:
            raise NotFound
        item = structure.create(session, parent, document, author.id)
    if item.kind == "lecture":
        return visit.redirect(item_url(visit, None, focus=f"add-{item.id}"))
    return visit.redirect(item_url(visit, item.id, edit=OWN_FIELDS))


@router.post("/item/{item_id}/place")
def relocate(item_id: str, visit: Context, form: Form) -> Response:
    with visit.site.database.writing() as session:
        item = working(session, item_id).item
        number = _NUMBER.parse(form["number"]) if form["number"] else item.position
        structure.relocate(session, item, form["parent"] or item.parent_id, number, form["slug"])
        store.announce_change(session)
    return workbench(visit, item_id, focus="place")


@router.post("/item/{item_id}/do/{action}")
def act(
    item_id: str, action: Literal["up", "down", "unpublish", "delete", "restore"], visit: Context
) -> Response:
    with visit.site.database.writing() as session:
        item = working(session, item_id).item
        match action:
            case "up" | "down":
                structure.swap_with_neighbour(session, item, later=action == "down")
            case "unpublish":
                structure.unpublish(item)
            case "delete":
                structure.delete(item)
            case "restore":
                structure.restore(session, item)
        store.announce_change(session)
    focus = f"{action if action in ('up', 'down') else 'restore' if action == 'delete' else 'open'}-{item_id}"
    return visit.redirect(item_url(visit, item.parent_id if item.kind == "question" else None, focus=focus))
