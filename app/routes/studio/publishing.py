"""Reviewing and publishing drafts, and what that does to students' marks."""

from fastapi import APIRouter
from fastapi.responses import Response

from app.core.addresses import Url
from app.core.errors import NotFound
from app.course.drafts import lineage, page_around, working
from app.demos.training.requests import request_pretraining
from app.studio import dependents, marking, reviewing
from app.studio.differences import differences
from app.studio.parts import OWN_FIELDS
from app.web.dependencies import (
    Context,
    CurrentCourse,
    DataLibrary,
    Fields,
    Form,
    Jobs,
    Reading,
    SiteDatabase,
    SiteSettings,
)
from app.web.guards import Instructor
from app.web.views.studio import item_url

router = APIRouter()


@router.get(Url.CHANGES)
def changes(
    item_id: str,
    context: Context,
    author: Instructor,
    course: CurrentCourse,
    session: Reading,
    library: DataLibrary,
) -> Response:
    current = working(session, course.id, item_id)
    review = reviewing.review_of(session, current, author.id)
    return context.page(
        "studio/review.html",
        current=current,
        trail=lineage(session, current),
        review=review,
        changes=reviewing.changes_in(session, review, page_around(session, current)),
        findings=reviewing.findings_in(review.drafts, course, library.shelf()),
        dependents=dependents.of_drafts(session, course, review.drafts),
        own_fields=OWN_FIELDS,
        differences=differences,
    )


@router.post(Url.PUBLISH)
def publish(
    item_id: str,
    context: Context,
    author: Instructor,
    course: CurrentCourse,
    database: SiteDatabase,
    library: DataLibrary,
    jobs: Jobs,
    settings: SiteSettings,
    fields: Fields,
    form: Form,
) -> Response:
    """Goes by way of the review if anything would break, a colleague wrote in it, or marks change."""
    with database.reading() as session:
        current = working(session, course.id, item_id)
        review = reviewing.review_of(session, current, author.id)
        broken = dependents.of_drafts(session, course, review.drafts)
    needs_a_look = form["seen"] != review.fingerprint and (
        form["seen"]  # what was reviewed has changed, or a colleague has published it
        or review.colleagues
        or review.marks
        or broken
        or reviewing.findings_in(review.drafts, course, library.shelf())
    )
    if needs_a_look or not reviewing.publish(
        database, course.id, item_id, review, marking.decisions_in(fields)
    ):
        return context.go_to(Url.CHANGES, item_id)
    request_pretraining(jobs, settings)
    if page := context.course.pages.get(item_id):
        return context.redirect(
            page.url(context.language, form["block"] if form["block"] in page.anchors else None)
        )
    return context.redirect(item_url(context, current.item.parent_id, focus=f"open-{item_id}"))


@router.get(Url.MARK_AGAIN)
def marks(item_id: str, context: Context, session: Reading, done: bool = False) -> Response:
    current = working(session, context.course_id, item_id)
    return context.page(
        "studio/mark_again.html",
        current=current,
        trail=lineage(session, current),
        marks=reviewing.marks_out_of_step(session, current),
        differences=differences,
        done=done,
    )


@router.post(Url.MARK_AGAIN)
def mark_again(
    item_id: str, context: Context, database: SiteDatabase, fields: Fields, form: Form
) -> Response:
    with marking.publishing_to(database, context.course_id) as session:
        item = working(session, context.course_id, item_id).item
        if item.kind != "question":
            raise NotFound
        if is_as_seen := form["seen"] == str(item.published_id):
            marking.follow_keys(
                session, item.course_id, [item.id], marking.decisions_in(fields), declined_too=True
            )
    return context.go_to(Url.MARK_AGAIN, item_id, done=is_as_seen or None)
