"""An item's page in the studio, and the pieces of it that saving sends back."""

from urllib.parse import urlencode

from fastapi.responses import Response
from markupsafe import Markup
from sqlalchemy.orm import Session

from app.course.documents import Block, LectureDocument, PageDocument, QuestionDocument
from app.course.drafts import Working, children_around, lineage, working, working_where
from app.course.models import Item
from app.course.published import Lecture, Page, Question
from app.demos.registry import demos
from app.exercises.registry import families
from app.studio.parts import OWN_FIELDS, mark_of, part_of
from app.studio.publishing import count_going_out_with, hidden_by
from app.text.bilingual import Document, View
from app.web.context import RequestContext
from app.web.templating import macros, render
from app.web.views.pages import render_block
from app.web.views.questions import blank_card, render_card


def item_url(visit: RequestContext, item_id: str | None, **query: str) -> str:
    path = f"/{visit.language}/studio/{f'item/{item_id}' if item_id else ''}"
    return (
        path + "?" * any(query.values()) + urlencode({name: value for name, value in query.items() if value})
    )


def workbench(visit: RequestContext, item_id: str, edit: str = "", focus: str = "") -> Response:
    """`edit` is the part whose editor is open, and `focus` the id of the element that gets the focus."""
    if visit.request.method == "POST" and not visit.wants_fragment:
        return visit.redirect(item_url(visit, item_id, edit=edit, focus=focus))
    with visit.site.database.reading() as session:
        current = working(session, item_id)
        trail = lineage(session, current)
        edit = edit if current.item.kind == "page" else OWN_FIELDS
        part = part_of(current.document, edit)
        blocks = current.document.blocks if isinstance(current.document, PageDocument) else ()
        homes = (
            working_where(session, Item.kind == trail[-2].item.kind, Item.deleted_at.is_(None))
            if trail[1:]
            else []
        )
        children, stretches = children_around(session, item_id, focus.partition("-")[2])
        context = {
            "current": current,
            "trail": trail,
            "homes": homes,
            "children": children,
            "stretches": stretches,
            "edit": edit if part else "",
            "part": part,
            "mark": mark_of(part),
            "preview": part and preview(visit, session, current, part),
            "rendered": {block.id: _block_html(visit, block) for block in blocks if block.id != edit},
            "bar": status_bar(visit, session, current, edit),
            "address": item_url(visit, item_id, edit=edit if blocks else ""),
            "focus": focus,
            "catalogues": {"demos": demos(), "families": families()},
        }
    if visit.wants_fragment:
        html = render(visit.language, "studio/workbench.html", **context)
        return visit.html(html, headers={"HX-Retarget": "#workbench", "HX-Reswap": "outerHTML"})
    return visit.page("studio/item.html", **context)


def preview(visit: RequestContext, session: Session, current: Working, part: Document) -> Markup:
    """Made by the very code that readers' pages are made by."""
    view = View(visit.language, both=True)
    if isinstance(part, QuestionDocument):
        card = blank_card(visit.site, as_question(session, current), rehearsal=True)
        return render_card(visit.site, card, view, got_right=False)
    if isinstance(part, LectureDocument | PageDocument):
        return Markup(macros(visit.language, "reading/parts.html").opening(part, view, "h2"))
    return _block_html(visit, part)  # type: ignore[arg-type]


def status_bar(
    visit: RequestContext, session: Session, current: Working, edit: str, *, out_of_band: bool = False
) -> Markup:
    course = visit.site.course.current()
    shown = course.pages.get(current.item.id) or course.lecture_with_id(current.item.id)
    drafts, hider = count_going_out_with(session, current), hidden_by(session, current)
    bar = macros(visit.language, "studio/parts.html").status_bar
    return Markup(bar(current, drafts, hider, shown and shown.url(visit.language), edit, out_of_band))


def as_question(session: Session, current: Working) -> Question:
    """A draft, dressed as the published question that it would become."""
    lecture, page, _ = lineage(session, current)
    assert isinstance(lecture.document, LectureDocument)
    assert isinstance(page.document, PageDocument)
    assert isinstance(current.document, QuestionDocument)
    around = Lecture(lecture.item.id, lecture.item.position, lecture.item.slug, lecture.document)
    home = Page(page.item.id, "", page.item.slug, page.revision.id, page.document, around)
    return Question(current.item.id, current.revision.id, current.document, home, current.item.position)


def _block_html(visit: RequestContext, block: Block) -> Markup:
    view, shelf = View(visit.language, both=True), visit.site.library.shelf()
    key = ("block", mark_of(block), view, shelf.version)
    return visit.site.html.get(key, lambda: render_block(block, view, shelf))
