"""A question's draft, tried out in the editor or put on the projector. Nothing is recorded."""

from dataclasses import replace

from fastapi import APIRouter
from fastapi.responses import Response

from app.assessment.asking import Asked, Ticket
from app.core.errors import NotFound
from app.course.drafts import working
from app.web.context import Context, Fields
from app.web.views.questions import blank_card, marked_card, render_card
from app.web.views.studio import as_question

router = APIRouter()


@router.api_route("/try/{question_id}", methods=["GET", "POST"])
def rehearse(question_id: str, visit: Context, fields: Fields) -> Response:
    with visit.site.database.reading() as session:
        current = working(session, question_id)
        if current.item.kind != "question":
            raise NotFound
        question = as_question(session, current)
    card, form = blank_card(visit.site, question, rehearsal=True), dict(fields)
    if visit.request.method == "POST":
        asked = Asked(question.document, Ticket.read(form.get("ticket", "")), visit.site.secret)
        card = replace(marked_card(question, asked, fields), rehearsal=True)
        if card.problem and visit.wants_fragment:
            raise card.problem
    view = visit.view_of_form
    html = render_card(visit.site, card, view, got_right=False, focus=visit.wants_fragment)
    return visit.html(html) if visit.wants_fragment else visit.page("studio/projector.html", card=html)
