"""A student's side of a class."""

from dataclasses import replace

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy import delete
from sqlalchemy.orm import Session

from app.assessment.answering import wording_asked
from app.assessment.asking import Asked, Ticket
from app.classes import membership, quizzes
from app.classes.corrections import correct_class_quizzes
from app.classes.models import Assignment, Classroom, Member
from app.core.errors import NotFound, Problem
from app.course.published import Page
from app.web.context import Context, Fields, Form, RequestContext, RowId
from app.web.templating import macros
from app.web.views.pages import progress_for, render_block
from app.web.views.questions import Card, marked_card

router = APIRouter()


@router.get("/")
def mine(visit: Context) -> Response:
    return _overview(visit)


@router.get("/join")
def join_form(visit: Context, code: str = "") -> Response:
    if not code.strip():
        return _overview(visit)  # no guess was made
    try:
        with visit.site.database.reading() as session:
            classroom = _with_code(visit, session, code)
    except Problem as problem:
        return _overview(visit, code, problem)
    return visit.page("classes/join.html", classroom=classroom, form={}, problem=None)


@router.post("/join")
def join(visit: Context, form: Form) -> Response:
    with visit.site.database.reading() as session:
        classroom = _with_code(visit, session, form["code"])
    try:
        with visit.site.database.writing() as session:
            membership.join(
                session, classroom, visit.identity.find_or_create(session), form["name"], form["number"]
            )
    except Problem as problem:
        return visit.page(
            "classes/join.html", problem.status, classroom=classroom, form=form, problem=problem
        )
    return visit.redirect(f"/{visit.language}/classes/")


@router.post("/{classroom_id}/leave")
def leave(classroom_id: RowId, visit: Context) -> Response:
    with visit.site.database.writing() as session:
        session.execute(
            delete(Member).filter_by(classroom_id=classroom_id, learner_id=visit.identity.find(session) or 0)
        )
    return visit.redirect(f"/{visit.language}/classes/")


@router.get("/quiz/{assignment_id}")
def quiz(assignment_id: RowId, visit: Context) -> Response:
    site = visit.site
    correct_class_quizzes(site.database, site.course.current(), Assignment.id == assignment_id)
    return _quiz_page(visit, assignment_id)


@router.post("/quiz/{assignment_id}/{question_id}")
def answer(assignment_id: RowId, question_id: str, visit: Context, fields: Fields) -> Response:
    site, ticket = visit.site, Ticket.read(dict(fields).get("ticket", ""))
    with site.database.writing(visit.identity.work) as session:
        assignment, page, learner_id = _assigned(visit, session, assignment_id)
        question = next((found for found in page.questions if found.id == question_id), None)
        if question is None:
            raise NotFound
        asked = Asked(wording_asked(session, question, ticket), ticket, site.secret)
        card = marked_card(question, asked, [field for field in fields if field[0] != "marking"])
        try:
            if card.problem:
                raise card.problem
            submission = quizzes.submit(session, assignment, learner_id, card)
        except Problem as problem:
            if visit.wants_fragment:
                raise
            return _quiz_page(visit, assignment_id, replace(card, grade=None, problem=problem))
        card, tries = quizzes.card_of(session, assignment, question, submission, learner_id, site.secret)
        key_is_out = quizzes.key_is_out(session, assignment)
    if not visit.wants_fragment:
        return visit.redirect(f"/{visit.language}/classes/quiz/{assignment_id}#q-{question_id}")
    return visit.html(
        macros(visit.language, "classes/question.html").question(
            assignment, card, tries, key_is_out, visit.view_of_form, True
        )
    )


def _overview(visit: RequestContext, code: str = "", problem: Problem | None = None) -> Response:
    progress = progress_for(visit)
    with visit.site.database.reading() as session:
        learner_id = visit.identity.find(session)
        classrooms = membership.classes_of(session, learner_id)
        homework = membership.homework_of(session, progress.course, classrooms, learner_id)
    context = {"classrooms": classrooms, "homework": homework, "progress": progress, "code": code}
    return visit.page("classes/mine.html", problem.status if problem else 200, problem=problem, **context)


def _with_code(visit: RequestContext, session: Session, code: str) -> Classroom:
    with visit.site.rates.guessing(visit.address, f"class code of {visit.identity.guest_token}"):
        return membership.classroom_with_code(session, code)


def _assigned(visit: RequestContext, session: Session, assignment_id: int) -> tuple[Assignment, Page, int]:
    assignment, learner_id = session.get(Assignment, assignment_id), visit.identity.find(session)
    if assignment and learner_id and session.get(Member, (learner_id, assignment.classroom_id)):
        page = visit.site.course.current().class_quizzes.get(assignment.page_id)
        if page:
            return assignment, page, learner_id
    raise NotFound


def _quiz_page(visit: RequestContext, assignment_id: int, refused: Card | None = None) -> Response:
    """`refused` is for browsers without JavaScript, which get their message in the whole page."""
    with visit.site.database.reading() as session:
        assignment, page, learner_id = _assigned(visit, session, assignment_id)
        cards = quizzes.cards_of(session, assignment, page, learner_id, visit.site.secret)
        key_is_out = quizzes.key_is_out(session, assignment)
    for index, (card, tries) in enumerate(cards):
        if refused and refused.question is card.question:
            # Where nothing more can be sent, the answer on show must be the one that counts.
            is_open = assignment.takes_answer(tries)
            cards[index] = refused if is_open else replace(card, problem=refused.problem), tries
    blocks = [render_block(block, visit.view, visit.site.library.shelf()) for block in page.document.blocks]
    return visit.page(
        "classes/quiz.html",
        422 if refused else 200,
        assignment=assignment,
        page=page,
        blocks=blocks,
        cards=cards,
        key_is_out=key_is_out,
        mark=quizzes.mark_of([card for card, _ in cards]),
    )
