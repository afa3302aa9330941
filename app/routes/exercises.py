import random
import secrets
from collections import defaultdict
from dataclasses import replace

from fastapi import APIRouter
from fastapi.responses import Response

from app.assessment import grading
from app.assessment.answering import record_exercise
from app.assessment.asking import Ticket
from app.core.errors import NotFound, Problem
from app.exercises.family import Family
from app.exercises.registry import families
from app.web.context import IN_A_LANGUAGE, Context, Form, RequestContext
from app.web.views.exercises import SEEDS, ExerciseCard
from app.web.views.pages import progress_for

router = APIRouter(prefix=IN_A_LANGUAGE + "/practice")


@router.get("/")
def practice(visit: Context) -> Response:
    """Each family is listed under the first page that has it."""
    homes = visit.site.course.current().exercise_homes
    groups = defaultdict(list)
    for name in filter(families().get, homes | families()):
        page = homes[name][0] if name in homes else None
        groups[page.lecture if page else None].append((page, families()[name]))
    return visit.page("exercises/index.html", groups=groups.items(), progress=progress_for(visit))


@router.get("/{name}")
def fresh(name: str, visit: Context) -> Response:
    return _shown(
        visit, ExerciseCard(_family(name), random.randrange(SEEDS), visit.language, secrets.token_hex(8))
    )


@router.post("/{name}")
def answer(name: str, visit: Context, form: Form) -> Response:
    """Or, with `hint`, one more step of the solution."""
    card = ExerciseCard.from_ticket(_family(name), Ticket.read(form["ticket"]), visit.language)
    hints = (int(form["hints"]) if form["hints"] in list("0123456789") else 0) + bool(form["hint"])
    response = grading.Response(typed=form["typed"])
    card = replace(card, hints=min(hints, len(card.exercise.steps) - 1), response=response)
    if form["hint"]:
        return _shown(visit, card)
    try:
        grade = grading.grade(card.exercise.as_question, response)
    except Problem as problem:
        if visit.wants_fragment:
            raise
        return _shown(visit, replace(card, problem=problem))
    with visit.site.database.writing(visit.identity.work) as session:
        learner_id = visit.identity.find_or_create(session)
        record_exercise(
            session, learner_id, name, card.ticket, response, grade, visit.language, helped=bool(hints)
        )
    return _shown(visit, replace(card, grade=grade))


def _family(name: str) -> Family:
    if name not in families():
        raise NotFound
    return families()[name]


def _shown(visit: RequestContext, card: ExerciseCard) -> Response:
    reread = visit.site.course.current().exercise_url(card.family.name, visit.language)
    if visit.wants_fragment:
        return visit.html(card.render(visit.view_of_form, reread, focus=True))
    status = card.problem.status if card.problem else 200
    html = card.render(visit.view, reread)
    return visit.page("exercises/exercise.html", status, family=card.family, card=html, reread=reread)
