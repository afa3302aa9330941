"""Mock exams. All their state is in the database, so a reload or a restart changes nothing."""

import random
import re
import secrets
from datetime import timedelta

from fastapi import APIRouter
from fastapi.responses import Response
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.assessment.grading import MAX_SHORT_ANSWER
from app.classes.membership import agenda_of
from app.core.clock import now
from app.core.errors import NotFound, Problem
from app.core.translations import Message
from app.demos.controls import Whole
from app.study import exams
from app.study.items import study_items
from app.study.models import Exam
from app.text.numbers import parse_number
from app.web.context import Context, Fields, RequestContext
from app.web.templating import macros

router = APIRouter(prefix="/exam")
_MINUTES = Whole(Message("Minutes"), 2, 240)


@router.get("/")
def choose(visit: Context) -> Response:
    with visit.site.database.reading() as session:
        learner_id = visit.identity.find(session) or 0
    exams.finish_abandoned(visit.site.database, learner_id, visit.site.secret)
    with visit.site.database.reading() as session:
        theirs = select(Exam).where(Exam.learner_id == learner_id)
        course = visit.site.course.current()
        scope = agenda_of(session, course, learner_id).scope
        past = session.scalars(theirs.order_by(Exam.started_at.desc()).limit(20)).all()
    return visit.page("study/exams.html", course=course, scope=scope, past=past, id=secrets.token_hex(12))


@router.post("/")
def start(visit: Context, fields: Fields) -> Response:
    form = dict(fields)
    exam_id, minutes = form.get("id", ""), _MINUTES.parse(form.get("minutes", ""))
    if not re.fullmatch("[0-9a-f]{24}", exam_id):
        raise Problem("This form is out of date. Reload the page and try again.")
    page_ids = {value for name, value in fields if name == "page"}
    paper = exams.set_paper(visit.site.course.current(), page_ids, minutes, exam_id, random.Random())
    # A paper that ran out of questions gets less time.
    ends_at = now() + timedelta(minutes=min(minutes, (len(paper) + 1) * exams.MINUTES_A_QUESTION))
    with visit.site.database.writing(visit.identity.work) as session:
        if session.get(Exam, exam_id) is None:
            learner_id, language = (
                visit.identity.find_or_create(session),
                "ar" if form.get("language") == "ar" else "en",
            )
            session.add(
                Exam(id=exam_id, learner_id=learner_id, language=language, paper=paper, ends_at=ends_at)
            )
    return visit.redirect(f"/{visit.language}/exam/{exam_id}")


@router.get("/{exam_id}")
def sit(exam_id: str, visit: Context) -> Response:
    """The paper while it runs, and afterwards the report."""
    site = visit.site
    with site.database.reading() as session:
        exam = _own(visit, session, exam_id)
        tasks = list(exams.tasks_of(session, exam, site.secret))
    if exams.takes_answers(exam):
        seconds = max((exam.ends_at - now()).total_seconds(), 0)
        return visit.page("study/paper.html", exam=exam, tasks=tasks, seconds_left=seconds)
    if exam.finished_at is None:
        with site.database.writing(visit.identity.work) as session:
            exams.finish(session, exam := _own(visit, session, exam_id), site.secret)
    course = site.course.current()
    by_page = {
        page_id: [task for task in tasks if task.page_id == page_id] for page_id in {t.page_id for t in tasks}
    }
    topics = sorted((exams.mean_score(found), page_id, found) for page_id, found in by_page.items())
    missed = [
        ("page", task.key) for task in tasks if not task.grade.right
    ]  # blanks too, which are no attempts
    return visit.page(
        "study/report.html", exam=exam, topics=topics, course=course, items=study_items(course), missed=missed
    )


@router.post("/{exam_id}/answer/{key}")
def answer(exam_id: str, key: str, visit: Context, fields: Fields) -> Response:
    """Says only that it is saved, or that a number cannot be read."""
    with visit.site.database.writing(visit.identity.work) as session:
        exam = _own(visit, session, exam_id)
        task = next(exams.tasks_of(session, exam, visit.site.secret, only=key), None)
        if task is None:
            raise NotFound
        if not exams.takes_answers(exam):
            return visit.redirect(f"/{visit.language}/exam/{exam_id}")
        response = task.asked.read(fields)
        response = response.model_copy(update={"typed": response.typed[:MAX_SHORT_ANSWER]})
        exam.responses = exam.responses | {key: response.model_dump(mode="json", exclude_defaults=True)}
    if task.asked.document.kind == "numeric" and response.typed:
        parse_number(response.typed)
    if visit.wants_fragment:
        return visit.html(macros(visit.language, "study/parts.html").saved(bool(exam.responses[key])))
    return visit.redirect(f"/{visit.language}/exam/{exam_id}#task-{task.number}")


@router.post("/{exam_id}/finish")
def finish(exam_id: str, visit: Context) -> Response:
    with visit.site.database.writing(visit.identity.work) as session:
        exams.finish(session, _own(visit, session, exam_id), visit.site.secret)
    return visit.redirect(f"/{visit.language}/exam/{exam_id}")


def _own(visit: RequestContext, session: Session, exam_id: str) -> Exam:
    exam = session.get(Exam, exam_id)
    if exam is None or exam.learner_id != visit.identity.find(session):
        raise NotFound
    return exam
