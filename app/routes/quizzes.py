from fastapi import APIRouter
from fastapi.responses import Response

from app.assessment.answering import record, wording_asked
from app.assessment.asking import Asked, Ticket
from app.core.errors import NotFound
from app.course.published import Course, Question
from app.web.context import IN_A_LANGUAGE, Context, Fields, RequestContext
from app.web.templating import macros
from app.web.views.pages import page_response, ticks_for
from app.web.views.questions import Card, blank_card, marked_card, render_card

router = APIRouter()


@router.get(IN_A_LANGUAGE + "/quiz/{question_id}")
def ask_again(question_id: str, visit: Context) -> Response:
    _, question = _published(visit, question_id)
    if not visit.wants_fragment:
        return visit.redirect(f"{question.page.url(visit.language)}#q-{question.id}", 302)
    return _fragment(visit, blank_card(visit.site, question))


@router.post(IN_A_LANGUAGE + "/quiz/{question_id}")
def answer(question_id: str, visit: Context, fields: Fields) -> Response:
    course, question = _published(visit, question_id)
    form, database = dict(fields), visit.site.database
    ticket = Ticket.read(form.get("ticket", ""))
    with database.reading() as session:
        asked = Asked(wording_asked(session, question, ticket), ticket, visit.site.secret)
    card = marked_card(question, asked, fields)
    if card.problem and visit.wants_fragment:
        raise card.problem
    if card.grade:
        with database.writing(visit.identity.work) as session:
            learner_id = visit.identity.find_or_create(session)
            record(session, learner_id, question.id, asked, card.response, card.grade, visit.language)
    return (
        _fragment(visit, card) if visit.wants_fragment else page_response(visit, course, question.page, card)
    )


def _published(visit: RequestContext, question_id: str) -> tuple[Course, Question]:
    course = visit.site.course.current()
    if question_id not in course.questions:
        raise NotFound
    return course, course.questions[question_id]


def _fragment(visit: RequestContext, card: Card) -> Response:
    view = visit.view_of_form
    page = card.question.page
    ticks, _ = ticks_for(visit, page)
    html = render_card(visit.site, card, view, got_right=ticks.is_right(card.question), focus=True)
    if "/course/" in visit.request.headers.get("hx-current-url", ""):  # a review has no tally to update
        html += macros(visit.language, "quizzes/card.html").tally(
            ticks.right_on(page), len(page.questions), True
        )
    return visit.html(html)
