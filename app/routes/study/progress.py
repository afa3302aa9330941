"""Mastery, recurring mistakes, a plan, and the revision sheets."""

from fastapi import APIRouter
from fastapi.responses import Response

from app.classes.membership import agenda_of
from app.core.errors import NotFound, Problem
from app.core.translations import Message
from app.demos.controls import Whole
from app.study.mistakes import commonest_mistakes
from app.study.plan import make_plan
from app.study.queue import todays_queue
from app.web.context import Context
from app.web.templating import render
from app.web.views.pages import settled_progress_for

router = APIRouter()
_MINUTES = Whole(Message("Minutes"), 5, 3_000)


@router.get("/progress")
def overview(visit: Context) -> Response:
    progress = settled_progress_for(visit)
    with visit.site.database.reading() as session:
        mistakes = commonest_mistakes(session, progress.course, visit.identity.find(session))
    return visit.page("study/progress.html", progress=progress, mistakes=mistakes)


@router.get("/plan")
def plan(visit: Context, minutes: str = "90") -> Response:
    progress = settled_progress_for(visit)
    with visit.site.database.reading() as session:
        agenda = agenda_of(session, progress.course, visit.identity.find(session))
    try:
        tasks = make_plan(
            progress,
            _MINUTES.parse(minutes),
            len(todays_queue(progress, visit.zone)),
            agenda.scope,
            {work.page.id for work in agenda.homework},
        )
    except Problem as problem:
        return visit.page(
            "study/plan.html", problem.status, minutes=minutes, tasks=None, problem=problem, agenda=agenda
        )
    return visit.page(
        "study/plan.html", minutes=minutes, tasks=tasks, problem=None, progress=progress, agenda=agenda
    )


@router.get("/sheet/{lecture_id}")
def sheet(lecture_id: str, visit: Context) -> Response:
    course, view = visit.site.course.current(), visit.view
    if (lecture := course.lecture_with_id(lecture_id)) is None:
        raise NotFound
    body = visit.site.html.get(
        ("sheet", lecture_id, course.version, view),
        lambda: render(view.language, "study/sheet_body.html", lecture=lecture, view=view),
    )
    return visit.page("study/sheet.html", lecture=lecture, body=body)
