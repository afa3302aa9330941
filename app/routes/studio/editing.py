"""Changing an item's draft."""

import json
from typing import Annotated, Literal

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy.orm import Session
from starlette.datastructures import FormData

from app.core.errors import NotFound
from app.course import media, store
from app.course.documents import LectureDocument, PageDocument, Picture
from app.course.drafts import Working, save_draft, working
from app.course.texts import with_flags
from app.studio import blocks, parts
from app.studio.differences import differences
from app.text.bilingual import Document
from app.web.context import Context, Fields, Form, RequestContext
from app.web.guards import Instructor
from app.web.templating import macros
from app.web.uploads import file_in, upload_form
from app.web.views.studio import preview, status_bar, workbench

router = APIRouter(prefix="/item/{item_id}")


@router.get("")
def open_item(item_id: str, visit: Context, edit: str = "", focus: str = "") -> Response:
    return workbench(visit, item_id, edit, focus)


@router.post("/save/{part}")
def save(item_id: str, part: str, visit: Context, author: Instructor, sent: Fields) -> Response:
    """With no `_do` this is an automatic save, and the answer is the preview."""
    form = dict(sent)
    command = form.get("_do", "")
    with visit.site.database.writing() as session:
        current = working(session, item_id)
        mine = _edited_part(current, part, form, confirmed=[path for name, path in sent if name == "_agrees"])
        theirs = parts.part_of(current.document, part)
        document = parts.with_part(current.document, part, mine)
        if command == "theirs":
            store.add_revision(session, current.item, document, author.id)  # kept in the history
        elif parts.mark_of(theirs) not in (form.get("_mark"), parts.mark_of(mine)) and command != "mine":
            return _conflict(visit, session, current, form, theirs, mine)
        else:
            current = save_draft(session, current, document, author.id, typing=command in ("", "done"))
        if command == "split":
            save_draft(session, current, blocks.split(_page(current), part), author.id)
    if command or not visit.wants_fragment:
        closes = command in ("done", "split")
        return workbench(
            visit, item_id, "" if closes else part, f"edit-{part}" if closes else _focus_after(command, mine)
        )
    with visit.site.database.reading() as session:
        shown = preview(visit, session, current, mine)
        bar = status_bar(visit, session, current, part, out_of_band=True)
    return visit.html(shown + bar, headers={"Sullam-Mark": parts.mark_of(mine)})


@router.post("/blocks")
def add_block(item_id: str, visit: Context, author: Instructor, form: Form) -> Response:
    with visit.site.database.writing() as session:
        current = working(session, item_id)
        block = blocks.new_block(page := _page(current), form["kind"])
        save_draft(session, current, blocks.inserted(page, block, form["after"]), author.id)
    return workbench(visit, item_id, block.id)


@router.post("/blocks/{block_id}/{action}")
def arrange_block(
    item_id: str,
    block_id: str,
    action: Literal["up", "down", "place", "remove"],
    visit: Context,
    author: Instructor,
    form: Form,
) -> Response:
    with visit.site.database.writing() as session:
        current = working(session, item_id)
        before = [parts.OWN_FIELDS, *(block.id for block in _page(current).blocks)]
        save_draft(
            session, current, blocks.rearranged(_page(current), block_id, action, form["after"]), author.id
        )
    if action == "remove":
        return workbench(visit, item_id, focus=f"edit-{before[before.index(block_id) - 1]}")
    return workbench(visit, item_id, focus=f"{'edit' if action == 'place' else action}-{block_id}")


@router.post("/upload/{part}")
def upload(
    item_id: str,
    part: str,
    visit: Context,
    author: Instructor,
    form: Annotated[FormData, upload_form(media.MAX_BYTES)],
) -> Response:
    """An image block's image, or a lecture's PDF."""
    is_pdf = part == parts.OWN_FIELDS
    file = media.uploaded(file_in(form).read(), is_pdf=is_pdf)
    with visit.site.database.writing() as session:
        current = working(session, item_id)
        holder = parts.part_of(current.document, part)
        if not isinstance(holder, LectureDocument | Picture):
            raise NotFound
        session.merge(file)
        changed = holder.model_copy(update={"pdf" if is_pdf else "image": file.name})
        save_draft(session, current, parts.with_part(current.document, part, changed), author.id)
    return workbench(visit, item_id, part)


def _edited_part(current: Working, part: str, form: dict[str, str], confirmed: list[str]) -> Document:
    mine = parts.validated(current.document, part, parts.fields_from(form))
    opened, command = _opened(current, part, form), form.get("_do", "")
    if getattr(mine, "demo", "") != getattr(opened, "demo", "") and command == "demo":
        mine = mine.model_copy(update={"inputs": {}, "presets": ()})
    # Against the text as the editor opened, or each pause in translating would flag the original.
    # And before rows move, since steps and presets are known only by their place.
    fields = store.stored_form(with_flags(mine, opened, confirmed))
    parts.change_rows(fields, command)
    return parts.validated(current.document, part, fields)


def _opened(current: Working, part: str, form: dict[str, str]) -> Document:
    try:
        opened = json.loads(form.get("_opened", ""))
    except (ValueError, RecursionError):
        opened = None
    return parts.validated(current.document, part, opened)


def _conflict(
    visit: RequestContext,
    session: Session,
    current: Working,
    form: dict[str, str],
    theirs: Document | None,
    mine: Document,
) -> Response:
    author = store.author_name(session, current.revision)
    message = macros(visit.language, "studio/changes.html").conflict(
        author, theirs, differences(theirs, mine)
    )
    if visit.wants_fragment:
        return visit.html(message, 409, {"Sullam-Message": "true"})
    return visit.page("studio/conflict.html", 409, message=message, form=form)


def _focus_after(command: str, part: Document) -> str:
    if not (match := parts.ROW_COMMAND.fullmatch(command)):
        return ""
    action, name, _ = match.groups()
    return f"row-{name}-{len(getattr(part, name)) - 1}" if action == "add" else f"add-{name}"


def _page(current: Working) -> PageDocument:
    if not isinstance(current.document, PageDocument):
        raise NotFound
    return current.document
