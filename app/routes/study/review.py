"""The daily queue and drills. Questions and exercises are answered at their own addresses, as on any page."""

import random
import secrets
from datetime import UTC, datetime
from typing import Annotated
from urllib.parse import urlencode

import fsrs
from fastapi import APIRouter, Query
from fastapi.responses import Response
from markupsafe import Markup

from app.assessment.grading import Grade
from app.core.clock import now
from app.core.errors import NotFound, Problem
from app.course.published import Question
from app.exercises.family import Family
from app.study.anki import anki_package
from app.study.items import StudyItem, study_items
from app.study.queue import drill, todays_queue
from app.study.schedule import remember
from app.web.context import Context, Form, RequestContext, as_attachment
from app.web.views.exercises import SEEDS, ExerciseCard
from app.web.views.pages import progress_for, settled_progress_for
from app.web.views.questions import blank_card, render_card

router = APIRouter(prefix="/review")
Pages = Annotated[list[str], Query(default_factory=list, max_length=1_000)]
Since = Annotated[float, Query(ge=0, lt=4e9)]


@router.get("/")
def overview(visit: Context) -> Response:
    progress = settled_progress_for(visit)
    coming = [
        standing.due for key, standing in progress.standings.items() if key in study_items(progress.course)
    ]
    queue = todays_queue(progress, visit.zone)
    return visit.page(
        "study/review.html", progress=progress, due=len(queue), next_due=min(coming, default=None)
    )


@router.get("/drill")
def start_drill(visit: Context, page: Pages, missed: bool = False) -> Response:
    if not page and not missed:
        raise Problem("Choose at least one page that has questions.")
    return visit.redirect(
        f"/{visit.language}/review/next?{urlencode({'page': page, 'since': now().timestamp()}, True)}"
    )


@router.get("/next")
def next_item(visit: Context, page: Pages, since: Since = 0, after: str = "") -> Response:
    """With `since` this is a drill that began then. `after` is the item that was on screen last."""
    progress = progress_for(visit)
    queue = (
        drill(progress, set(page), datetime.fromtimestamp(since, UTC))
        if since
        else todays_queue(progress, visit.zone)
    )
    keys = [item.key for item in queue]
    item = queue[(keys.index(after) + 1) % len(keys) if after in keys else 0] if queue else None
    scope = {"page": page, "since": since} if since else {}
    return visit.page(
        "study/next.html",
        item=item,
        left=len(queue),
        is_drill=bool(since),
        card=item and _card(visit, item),
        scope=urlencode(scope, True),
        occasion=secrets.token_hex(8),
    )


@router.post("/rate/{key}")
def rate(key: str, visit: Context, form: Form) -> Response:
    item = study_items(visit.site.course.current()).get(key)
    if item is None or not item.is_card or form["rating"] not in list("1234"):
        raise NotFound
    rating = fsrs.Rating(int(form["rating"]))
    with visit.site.database.writing(visit.identity.work) as session:
        learner_id = visit.identity.find_or_create(session)
        remember(
            session, learner_id, key, form["occasion"][:40], Grade(float(rating != fsrs.Rating.Again)), rating
        )
    return visit.redirect(f"/{visit.language}/review/next?{visit.request.url.query}")


@router.get("/sullam.apkg")
def anki(visit: Context, page: Pages) -> Response:
    pages = [found for found in visit.site.course.current().pages.values() if found.id in page or not page]
    if not pages:
        raise NotFound
    return as_attachment(
        anki_package(pages, visit.view, visit.base_url), "sullam.apkg", "application/octet-stream"
    )


def _card(visit: RequestContext, item: StudyItem) -> Markup | None:
    if isinstance(item.thing, Question):
        return render_card(visit.site, blank_card(visit.site, item.thing), visit.view, got_right=False)
    if isinstance(item.thing, Family):
        return ExerciseCard(item.thing, random.randrange(SEEDS), visit.language, secrets.token_hex(8)).render(
            visit.view
        )
    return None
